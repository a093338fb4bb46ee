import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog

from cdcat_desktop.models.binomial import HIGHEST, LOWEST, bounded
from cdcat_desktop.models.item_models import ACDM, DINA, DINO
from cdcat_desktop.models.profiles import profiles

RIGHT, TOTAL, HALF = np.array([[2.0, 3, 4, 9]]), np.full((1, 4), 10.0), np.full((1, 4), 0.5)


@pytest.mark.parametrize(("model", "wanted"), [(DINA, [0.3, 0.3, 0.3, 0.9]), (DINO, [0.2, *[16 / 30] * 3])])
def test_two_level_models_pool_their_groups(model, wanted):
    assert model.fit(RIGHT, TOTAL, HALF, monotone=True, steps=1)[0] == pytest.approx(wanted)


def test_a_negative_effect_is_kept_in_a_plain_fit_and_flattened_in_a_monotone_one():
    assert DINA.fit(10 - RIGHT, TOTAL, HALF, monotone=False, steps=1)[0] == pytest.approx([0.7, 0.7, 0.7, 0.1])
    assert DINA.fit(10 - RIGHT, TOTAL, HALF, monotone=True, steps=1)[0] == pytest.approx([0.55] * 4)


@given(st.integers(0, 10_000), st.integers(2, 5), st.booleans())
def test_the_additive_fit_is_the_constrained_maximum(seed, size, monotone):
    """The likelihood is concave, so its slope towards the best feasible point bounds what is left to gain."""
    rng = np.random.default_rng(seed)
    shape = (4, 2**size)
    total = rng.gamma(0.5, 60, shape) * (rng.random(shape) > 0.15)  # some groups are empty
    rates = rng.beta(0.3, 0.3, shape)  # and many near 0 or 1
    fitted = ACDM.fit(total * rates, total, bounded(rates), monotone=monotone, steps=200)

    design = np.column_stack([np.ones(2**size), profiles(size)])
    limits = np.vstack([design, -design]), np.repeat([HIGHEST, -LOWEST], 2**size)
    for people, rate, p in zip(total, rates, fitted, strict=True):
        effects = np.linalg.lstsq(design, p, rcond=None)[0]
        assert design @ effects == pytest.approx(p, abs=1e-9)
        assert not monotone or effects.min() > -1e-9
        slope = people * (rate - p) / (p * (1 - p)) @ design
        best = linprog(-slope, *limits, bounds=(0 if monotone else None, None))
        assert -best.fun - slope @ effects < 1e-3
