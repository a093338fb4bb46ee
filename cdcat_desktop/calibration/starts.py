"""Finding a good optimum: where EM starts, how often, and which way each attribute points."""

from collections.abc import Callable, Sequence

import numpy as np

from cdcat_desktop.calibration.em import Fit, Parameters, run_em
from cdcat_desktop.calibration.expectation import Counts, Sample
from cdcat_desktop.models.arrays import Flags, Floats
from cdcat_desktop.models.groups import LatentGroups
from cdcat_desktop.models.item_models import ItemModel
from cdcat_desktop.models.profiles import profiles

MOST_STARTS = 6

_SAME_OPTIMUM = 0.01
_SEARCH_BUDGET = 10**8  # people × items × profiles × starts


def fit_from_several_starts(
    sample: Sample, models: Sequence[ItemModel], seed: int, on_cycle: Callable[[], None]
) -> Fit:
    """Keep starting afresh until the best optimum has been reached twice, or the budget is spent."""
    groups, rng = sample.groups, np.random.default_rng(seed)
    affordable = _SEARCH_BUDGET // (sample.size * groups.items * groups.profiles)
    best = fit_oriented(sample, models, _rising_start(groups), on_cycle)
    for _ in range(min(MOST_STARTS, affordable) - 1):
        other = fit_oriented(sample, models, _random_start(groups, rng), on_cycle)
        if abs(other.log_likelihood - best.log_likelihood) < _SAME_OPTIMUM:
            break
        best = max(best, other, key=lambda fit: fit.log_likelihood)
    return best


def fit_oriented(sample: Sample, models: Sequence[ItemModel], start: Parameters, on_cycle: Callable[[], None]) -> Fit:
    """Run EM, and run it on from swapped labels if 1 has come to mean "not mastered"."""
    fit = run_em(sample, models, start, on_cycle)
    swapped = _reversed_attributes(sample.groups, fit.counts)
    if not swapped.any():
        return fit
    return run_em(sample, models, _swap_labels(sample.groups, fit.estimates, swapped), on_cycle)


def _rising_start(groups: LatentGroups) -> Parameters:
    return _with_equal_proportions(groups, [0.2 + 0.6 * profiles(size).mean(axis=1) for size in groups.sizes])


def _random_start(groups: LatentGroups, rng: np.random.Generator) -> Parameters:
    floors, rises = rng.uniform(0.05, 0.35, groups.items), rng.uniform(0.45, 0.6, groups.items)
    items = [
        floor + rise * profiles(size) @ rng.dirichlet(np.full(size, 3))
        for floor, rise, size in zip(floors, rises, groups.sizes, strict=True)
    ]
    return _with_equal_proportions(groups, items)


def _with_equal_proportions(groups: LatentGroups, items: list[Floats]) -> Parameters:
    return Parameters(np.concatenate(items), np.full(groups.profiles, 1 / groups.profiles))


def _reversed_attributes(groups: LatentGroups, counts: Counts) -> Flags:
    """Attributes whose masters do worse than the rest on the items that need them."""
    advantage = np.zeros(groups.attributes)
    for needs, right, total in zip(groups.q, groups.split(counts.right), groups.split(counts.total), strict=True):
        advantage[needs] += (right - total * right.sum() / total.sum()) @ profiles(needs.sum())
    return advantage < -1e-6


def _swap_labels(groups: LatentGroups, parameters: Parameters, swapped: Flags) -> Parameters:
    partner = np.arange(groups.profiles) ^ (swapped @ 2 ** np.arange(groups.attributes))
    probabilities = np.empty(groups.total)
    probabilities[groups.positions] = groups.expand(parameters.probabilities)[:, partner]
    return Parameters(probabilities, parameters.proportions[partner])
