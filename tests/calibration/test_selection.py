import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cdcat_desktop import calibrate
from cdcat_desktop.calibration.selection import holm_adjusted
from tests.simulated import q_frame, random_bank, random_responses


@given(st.lists(st.floats(0, 1), min_size=1, max_size=12))
def test_holm_equals_its_definition(p):
    ranked = sorted(p)
    wanted = [min(1, max(q * (len(p) - at) for at, q in enumerate(ranked) if q <= own)) for own in p]
    assert holm_adjusted(np.array(p)) == pytest.approx(wanted)


def test_the_generating_models_and_parameters_are_recovered_despite_missing_answers():
    truth = random_bank(40, 4, seed=5)
    found = calibrate(random_responses(truth, 6000, missing=0.3), q_frame(truth), "2lr")
    for wanted, item in zip(truth.items, found.items, strict=True):
        assert item.model == (wanted.model if len(item.needs) > 1 else "gdina")
        assert item.probabilities == pytest.approx(wanted.probabilities, abs=0.05)


def test_without_holm_more_items_keep_gdina():
    truth = random_bank(120, 4, seed=1)
    data = random_responses(truth, 200), q_frame(truth)
    corrected, raw = calibrate(*data, "2lr"), calibrate(*data, "2lr", holm=False)
    assert all(test.adjusted_p == test.p for test in raw.calibration.tests)
    assert sum(item.model == "gdina" for item in raw.items) > sum(item.model == "gdina" for item in corrected.items)
