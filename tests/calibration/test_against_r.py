import numpy as np
import pytest

from cdcat_desktop import calibrate, score
from cdcat_desktop.tables.parameters import parameters_frame
from tests import reference


@pytest.mark.parametrize("name", ["ecpe", "dtmr"])
def test_gdina_matches(name):
    (responses, q), wanted = reference.frames(name), reference.expected(name)
    bank = calibrate(responses, q, "gdina")
    for figure, value in wanted["fits"]["gdina"].items():
        assert getattr(bank.calibration, figure) == pytest.approx(value, abs=0.01)
    ours = parameters_frame(bank)
    assert ours["group"].tolist() == [row["group"] for row in wanted["gdina_probabilities"]]
    assert ours["probability"].tolist() == pytest.approx(
        [row["probability"] for row in wanted["gdina_probabilities"]], abs=0.002
    )
    mastery = score(bank, responses[:20], prior="bank").filter(like="_probability")
    assert mastery.to_numpy() == pytest.approx(np.array(wanted["mastery_probabilities_first_20"]), abs=0.02)


@pytest.mark.parametrize("name", ["ecpe", "dtmr", "sim-500x165"])
def test_2lr_matches(name):
    bank = calibrate(*reference.frames(name), "2lr")
    wanted = {row["item"]: row for row in reference.expected(name)["two_step_lr"]}
    chosen = {item.id: item.model.upper() for item in bank.items if len(item.needs) > 1}
    assert chosen == {item: row["chosen"] for item, row in wanted.items()}
    for test in bank.calibration.tests:
        row, model = wanted[test.item], test.model.upper()
        assert test.statistic == pytest.approx(row[f"statistic.{model}"], abs=0.03)
        assert test.df == row[f"df.{model}"]
        assert test.p == pytest.approx(row[f"p.{model}"], abs=0.005)
        assert test.adjusted_p == pytest.approx(row[f"holm.{model}"], abs=0.005)


@pytest.mark.parametrize("method", ["gdina", "dina", "dino", "acdm"])
@pytest.mark.parametrize("name", ["ecpe", "dtmr", "sim-250x165", "sim-500x165"])
def test_each_model_reaches_the_likelihood_that_r_does(name, method):
    record = calibrate(*reference.frames(name), method).calibration
    wanted = reference.expected(name)["fits"][method]
    assert record.converged
    assert record.parameters == wanted["parameters"]
    assert record.log_likelihood > wanted["log_likelihood"] - 0.1


def test_gdina_escapes_the_local_optimum_that_r_ends_in():
    best_of_r = max(fit["log_likelihood"] for fit in reference.expected("fractions15")["fits"].values())
    assert calibrate(*reference.frames("fractions15"), "gdina").calibration.log_likelihood > best_of_r
