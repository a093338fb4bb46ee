"""Choosing each item's model by the two-step likelihood ratio test (2LR)."""

from dataclasses import dataclass

import numpy as np

from cdcat_desktop.calibration.em import Fit
from cdcat_desktop.models.arrays import Floats
from cdcat_desktop.models.binomial import log_likelihood
from cdcat_desktop.models.groups import LatentGroups
from cdcat_desktop.models.item_models import ACDM, DINA, DINO, GDINA, ItemModel

ALPHA = 0.05
CANDIDATES = (DINA, DINO, ACDM)


@dataclass(frozen=True)
class ModelTest:
    item: int
    model: ItemModel
    statistic: float
    df: int
    p: float
    adjusted_p: float


@dataclass(frozen=True)
class Selection:
    models: tuple[ItemModel, ...]
    tests: tuple[ModelTest, ...]


def holm_adjusted(p: Floats) -> Floats:
    order = np.argsort(p)
    adjusted = np.empty_like(p)
    adjusted[order] = np.maximum.accumulate(p[order] * np.arange(len(p), 0, -1))
    return np.minimum(adjusted, 1)


def select_by_2lr(groups: LatentGroups, saturated: Fit, holm: bool) -> Selection:
    from scipy.special import chdtrc  # every command lists the methods, and few need scipy

    tested = np.flatnonzero(groups.sizes > 1)
    statistics = np.zeros((len(tested), len(CANDIDATES)))
    df = np.zeros_like(statistics)
    for size in np.unique(groups.sizes[tested]):
        rows = groups.sizes[tested] == size
        statistics[rows] = _statistics(groups, saturated, tested[rows].tolist())
        df[rows] = [GDINA.parameters(size) - model.parameters(size) for model in CANDIDATES]
    p = chdtrc(df, statistics)
    adjusted = holm_adjusted(p.ravel()).reshape(p.shape) if holm else p

    models = [GDINA] * groups.items
    for row, item in enumerate(tested):
        best = p[row].argmax()
        if adjusted[row, best] > ALPHA:
            models[item] = CANDIDATES[best]
    tests = tuple(
        ModelTest(int(tested[at[0]]), CANDIDATES[at[1]], statistics[at], int(df[at]), p[at], adjusted[at])
        for at in np.ndindex(p.shape)
    )
    return Selection(tuple(models), tests)


def _statistics(groups: LatentGroups, saturated: Fit, items: list[int]) -> Floats:
    """Twice the drop in expected log-likelihood, shape (items of one size, candidates)."""
    slots = groups.slots(items)
    right, total = saturated.counts.right[slots], saturated.counts.total[slots]
    free = saturated.estimates.probabilities[slots]
    drops = []
    for model in CANDIDATES:
        assert model.fit
        reduced = model.fit(right, total, free, monotone=True, steps=200)
        drops.append(log_likelihood(right, total, free) - log_likelihood(right, total, reduced))
    return np.maximum(2 * np.column_stack(drops), 0)
