import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cdcat_desktop.calibration.em import Parameters, run_em
from cdcat_desktop.calibration.expectation import Sample
from cdcat_desktop.calibration.starts import fit_oriented
from cdcat_desktop.models.groups import LatentGroups
from cdcat_desktop.models.item_models import GDINA, MODELS
from tests.simulated import random_bank, random_responses


def sample_and_truth(seed, people, missing=0.0):
    bank = random_bank(12, 3, seed)
    scores = random_responses(bank, people, seed, missing).fillna(-1).to_numpy(np.int8)
    truth = Parameters(np.concatenate([item.probabilities for item in bank.items]), np.full(8, 1 / 8))
    return scores, Sample(scores, LatentGroups(bank.q_matrix())), truth


@given(st.integers(0, 1000), st.sampled_from([0, 0.05, 0.6]))
def test_the_e_step_equals_brute_force(seed, missing):
    scores, sample, truth = sample_and_truth(seed, 30, missing)
    proportions = np.random.default_rng(seed).dirichlet(np.ones(8))
    success = sample.groups.expand(truth.probabilities)
    right, total, log_likelihood = np.zeros_like(success), np.zeros_like(success), 0
    for answers in scores:
        joint = proportions.copy()
        for item in np.flatnonzero(answers >= 0):
            joint *= success[item] if answers[item] else 1 - success[item]
        log_likelihood += np.log(joint.sum())
        right[answers == 1] += joint / joint.sum()
        total[answers >= 0] += joint / joint.sum()

    counts = sample.expect(truth.probabilities, proportions)
    assert counts.log_likelihood == pytest.approx(log_likelihood)
    assert counts.right == pytest.approx(sample.groups.collapse(right))
    assert counts.total == pytest.approx(sample.groups.collapse(total))


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_no_cycle_lowers_the_likelihood(model):
    _, sample, truth = sample_and_truth(1, 80, missing=0.2)
    fits = [run_em(sample, [model] * 12, truth, lambda: None, max_cycles=cycles) for cycles in range(15)]
    assert np.diff([fit.log_likelihood for fit in fits]).min() > -1e-8
    assert not fits[1].converged


def test_one_means_mastered_even_from_a_start_that_says_otherwise():
    _, sample, truth = sample_and_truth(2, 3000)
    reversed_start = Parameters(
        np.concatenate([p[::-1] for p in sample.groups.split(truth.probabilities)]), truth.proportions
    )
    fit = fit_oriented(sample, [GDINA] * 12, reversed_start, lambda: None)
    assert fit.estimates.probabilities == pytest.approx(truth.probabilities, abs=0.1)
