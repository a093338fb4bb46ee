import datetime

import pandas as pd
import pytest
from openpyxl import load_workbook

from cdcat_desktop import DataNote, UserError, load_bank, save_bank
from cdcat_desktop.jobs.exchange import export_tables, import_bank, new_bank
from cdcat_desktop.jobs.inputs import open_q
from cdcat_desktop.resources import EXAMPLE_BANK

Q = "item,A,B\nE1,1,0\nE2,1,1\n"
PARAMETERS = "item,group,probability\nE2,P(01),.4\nE2,P(11),.9\nE2,P(00),.1\nE2,P(10),.3\nE1,P(0),.2\nE1,P(1),.8\n"
QUESTIONS = "item,question,A,B,C,answer,skills\nQ1,Two and two?,3,4,,b,Adding\nQ2,Twice two?,4,2,22,A,adding; Times\n"
WIDE_Q = "item," + ",".join(f"A{at}" for at in range(40)) + "\nE1" + ",1" * 40


def test_a_q_matrix_may_use_crosses_and_blanks(write):
    assert open_q(write("Item;A;B\nE1;x;\nE2;X;1\n")).bank == open_q(write(Q)).bank


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (Q.replace("1,0", "2,0"), 'row 2, column "A": "2" is not 1 or 0'),
        (Q.replace("1,0", "0,0"), 'item "E1" needs no attribute'),
        (Q.replace("1,1", "1,0"), 'no item needs "B"'),
        (Q.replace("E2", "e1"), 'item "e1" is also in row 2'),
        ("E1,1,0\nE2,1,1\n", "has no header"),
        (WIDE_Q, "40 attributes, and the limit is 15"),
        ("item,a,b,c,d,e,f,g,h,i,j,k\nE1" + ",1" * 11, "11 attributes, and the limit is 10"),
    ],
)
def test_a_bad_q_matrix_is_explained(write, content, cause):
    with pytest.raises(UserError, match=cause):
        open_q(write(content))


def test_an_excel_error_is_not_taken_for_a_blank(tmp_path):
    pd.DataFrame({"item": ["E1", "E2"], "A": [1, "#REF!"], "B": [0, 1]}).to_excel(tmp_path / "q.xlsx", index=False)
    with pytest.raises(UserError, match='row 3, column "A": "#REF!" is not 1 or 0'):
        open_q(tmp_path / "q.xlsx")


def test_parameters_are_placed_by_their_labels(write):
    bank = import_bank(write(PARAMETERS), write(Q, "q.csv"))
    assert bank.answer_model().success.tolist() == [[0.2, 0.8, 0.2, 0.8], [0.1, 0.3, 0.4, 0.9]]


def test_certainties_are_moved_inside_with_a_note(write):
    with pytest.warns(DataNote, match="2 probabilities"):
        bank = import_bank(write(PARAMETERS.replace(".2", "0").replace(".8", "1")), write(Q, "q.csv"))
    assert bank.items[0].probabilities == (0.0001, 0.9999)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (".4", "40", "not a probability"),
        (".4", "NaN", "not a probability"),
        ("P(01)", "P(1)", "not a group"),
        ("P(01)", "P(10)", "listed twice"),
        ("E1,P(1),.8\n", "", r'no probability for "P\(1\)" of item "E1"'),
        ("E1", "E9", '"E9" is not in q.csv'),
        ("group", "class", 'no column called "group"'),
    ],
)
def test_bad_parameters_are_explained(write, old, new, cause):
    with pytest.raises(UserError, match=cause):
        import_bank(write(PARAMETERS.replace(old, new)), write(Q, "q.csv"))


def test_questions_become_a_bank_that_is_not_calibrated(write):
    bank = new_bank(write(QUESTIONS))
    assert not bank.is_calibrated
    assert bank.attribute_names == ["Adding", "Times"]
    assert [(item.needs, item.question.key, len(item.question.options)) for item in bank.items] == [
        ((0,), "B", 2),
        ((0, 1), "A", 3),
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (",b,", ",C,", "not an option's letter"),
        ("3,4,", ",4,", "at least two options"),
        ("Two and two?", "", "no text"),
        (",Adding", ",", "needs no attribute"),
    ],
)
def test_a_bad_question_is_explained(write, old, new, cause):
    with pytest.raises(UserError, match=f"row 2.*{cause}"):
        new_bank(write(QUESTIONS.replace(old, new)))


def test_a_fraction_that_excel_made_a_date_is_refused(write, tmp_path):
    frame = pd.read_csv(write(QUESTIONS)).assign(B=datetime.date(2024, 1, 2))
    frame.to_excel(tmp_path / "questions.xlsx", index=False)
    with pytest.raises(UserError, match='column "B": the spreadsheet has stored a date'):
        new_bank(tmp_path / "questions.xlsx")


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_exported_tables_rebuild_the_bank(tmp_path, suffix):
    bank = load_bank(EXAMPLE_BANK)
    parameters, questions, q = (tmp_path / f"{name}{suffix}" for name in ("parameters", "questions", "q"))
    export_tables(EXAMPLE_BANK, parameters, questions, q)
    assert import_bank(parameters, q).answer_model().success == pytest.approx(bank.answer_model().success, abs=1e-15)
    save_bank(new_bank(questions), tmp_path / "new.cdbank")
    rebuilt = import_bank(parameters, tmp_path / "new.cdbank")
    assert [item.question for item in rebuilt.items] == [item.question for item in bank.items]
    for ours, original in zip(rebuilt.items, bank.items, strict=True):
        assert rebuilt.names_needed_by(ours) == bank.names_needed_by(original)
        assert ours.probabilities == pytest.approx(original.probabilities, abs=1e-15)


def test_text_stays_text_in_a_spreadsheet_and_comes_back_as_typed(write, tmp_path):
    typed = ["=1+1", "-3", "007", "NA", "0.50", "@x", "+é"]
    save_bank(
        new_bank(write(f"item,question,A,B,C,D,E,F,G,answer,skills\nQ,<b>?,{','.join(typed)},A,S\n")),
        tmp_path / "b.cdbank",
    )
    for name in ("out.csv", "out.xlsx"):
        export_tables(tmp_path / "b.cdbank", None, tmp_path / name, None)
        assert [option.text for option in new_bank(tmp_path / name).items[0].question.options] == typed
    assert "'=1+1,-3,007,NA,0.50,'@x,'+é" in (tmp_path / "out.csv").read_text(encoding="utf-8-sig")
    assert {cell.data_type for cell in load_workbook(tmp_path / "out.xlsx").active[2][:9]} == {"s"}
