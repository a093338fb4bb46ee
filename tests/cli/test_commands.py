import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from cdcat_desktop import load_bank, replay, save_bank, score
from cdcat_desktop.cli.main import main
from tests.simulated import q_frame


@pytest.fixture()
def cdcat(tmp_path, monkeypatch, capsys, bank, responses):
    monkeypatch.chdir(tmp_path)
    responses.to_csv("r.csv")
    q_frame(bank).to_csv("q.csv")
    save_bank(bank, "b.cdbank")

    def run(line):
        monkeypatch.setattr(sys, "argv", ["cdcat", *line.split()])
        with pytest.raises(SystemExit) as finished:
            main()
        return finished.value.code, *capsys.readouterr()

    return run


def test_calibrate_prints_one_json_object_and_nothing_else(cdcat):
    status, out, err = cdcat("calibrate r.csv q.csv --out new.cdbank --method 2lr --no-holm --seed 3 --json")
    summary, bank = json.loads(out), load_bank("new.cdbank")
    assert (status, err, summary["converged"], summary["holm"], summary["seed"]) == (0, "", True, False, 3)
    assert summary["aic"] == pytest.approx(-2 * summary["log_likelihood"] + 2 * summary["parameters"])
    assert summary["bic"] > summary["aic"]
    assert summary["models"] == {item.id: item.model for item in bank.items}
    assert list(summary["tests"][0]) == ["item", "model", "statistic", "df", "p", "adjusted_p"]


def test_score_and_replay_write_what_python_returns(cdcat, bank, responses):
    assert cdcat("score b.cdbank r.csv --out s.csv --prior uniform")[0] == 0
    pd.testing.assert_frame_equal(pd.read_csv("s.csv", index_col="id"), score(bank, responses, prior="uniform"))
    options = "--confidence 0.7 --runner-up 0.1 --attribute-confidence 0.85 --min-items 5 --max-items 9"
    assert cdcat(f"replay b.cdbank r.csv --out a.xlsx {options} --start medium --seed 4")[0] == 0
    wanted = replay(
        bank,
        responses,
        confidence=0.7,
        runner_up=0.1,
        attribute_confidence=0.85,
        min_items=5,
        max_items=9,
        start="medium",
        seed=4,
    )
    pd.testing.assert_frame_equal(pd.read_excel("a.xlsx", index_col="id"), wanted)


def test_from_questions_to_results_with_the_example(cdcat):
    for line in [
        "example",
        "export fractions.cdbank --questions questions.xlsx",
        "new questions.xlsx --out mine.cdbank",
        "calibrate simulated-responses.csv mine.cdbank --out mine.cdbank",
        "export mine.cdbank --parameters p.csv --q mine.csv",
        "import p.csv mine.csv --out imported.cdbank",
    ]:
        assert cdcat(line)[::2] == (0, ""), line
    assert "simulated students" in cdcat("replay mine.cdbank simulated-responses.csv --out out.csv --length 5")[1]
    assert load_bank("mine.cdbank").items[0].question.text.startswith("Write 6/8")
    assert load_bank("imported.cdbank").items[-1].probabilities == load_bank("mine.cdbank").items[-1].probabilities


def test_a_short_form_is_scored_with_a_note(cdcat, responses):
    responses.iloc[:1, :20].to_csv("short.csv")
    status, _, err = cdcat("score b.cdbank short.csv --out s.csv")
    assert (status, len(pd.read_csv("s.csv"))) == (0, 1)
    assert err.startswith("Note: short.csv has no column for 4 items")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("calibrate other.csv q.csv --out b.cdbank", "share no item names"),
        ("calibrate empty.csv q.csv --out b.cdbank", "empty.csv is empty"),
        ("calibrate twos.csv q.csv --out b.cdbank", '"2" is not a score'),
        ("calibrate nowhere.csv q.csv --out b.cdbank", "nowhere.csv cannot be read"),
        ("calibrate r.csv damaged.cdbank --out b.cdbank", "damaged.cdbank is damaged"),
        ("calibrate r.csv q.csv --out b.cdbank --method magic", 'no method "magic"'),
        ("calibrate r.csv q.csv --out r.csv", "ends in .cdbank"),
        ("score damaged.cdbank r.csv --out other.csv", "damaged.cdbank is damaged"),
        ("score new.cdbank r.csv --out s.csv", "new.cdbank is not calibrated"),
        ("score b.cdbank r.csv --out r.csv", "also an input"),
        ("replay b.cdbank r.csv --out b.cdbank", "ends in .csv or .xlsx"),
        ("replay b.cdbank r.csv --out nowhere/s.csv", "cannot be written"),
        ("export new.cdbank --parameters p.csv --questions t.csv", "not calibrated"),
        ("export b.cdbank --parameters p.csv --q p.csv", "same file"),
        ("export b.cdbank", "Say what to export"),
        ("example", "fractions.cdbank already exists"),
    ],
)
def test_an_error_is_one_sentence_and_changes_no_file(cdcat, write, responses, line, cause):
    responses.add_prefix("x").to_csv("other.csv")
    (responses * 2).to_csv("twos.csv")
    write("", "empty.csv")
    write("mine", "fractions.cdbank")
    write(Path("b.cdbank").read_bytes()[:200], "damaged.cdbank")
    write("item,question,A,B,answer,skills\nI1,Yes?,yes,no,A,S\n", "one.csv")
    cdcat("new one.csv --out new.cdbank")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    status, out, err = cdcat(line)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_the_self_test_passes_and_leaves_the_users_data_alone(tmp_path):
    command = [sys.executable, "-m", "cdcat_desktop", "self-test", "--screenshots", "shots"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["shots"]
    assert {"report.png", "report-dark.png"} <= {path.name for path in (tmp_path / "shots").iterdir()}
