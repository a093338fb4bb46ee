"""The table of item response models."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

import numpy as np

from cdcat_desktop.models.additive import fit_additive
from cdcat_desktop.models.arrays import Floats
from cdcat_desktop.models.binomial import success_rate


class Fitter(Protocol):
    def __call__(self, right: Floats, total: Floats, current: Floats, *, monotone: bool, steps: int) -> Floats:
        """Group probabilities for expected counts, all of shape (items, groups).

        `monotone` rules out negative effects. A model with no closed form takes `steps` steps from `current`.
        """


@dataclass(frozen=True)
class ItemModel:
    name: str
    label: str
    parameters: Callable[[int], int]  # for an item on that many attributes
    fit: Fitter | None  # None leaves every group free


def _fit_two_levels(
    right: Floats, total: Floats, current: Floats, *, monotone: bool, steps: int, first_high_group: int
) -> Floats:
    groups = right.shape[1]
    level_of_group = (np.arange(groups) >= first_high_group % groups).astype(np.intp)
    membership = np.eye(2)[level_of_group]
    right, total, current = right @ membership, total @ membership, current[:, [0, -1]]
    levels = success_rate(right, total, current)
    if monotone:
        pooled = success_rate(right.sum(axis=1), total.sum(axis=1), current.mean(axis=1))
        levels = np.where(levels[:, :1] > levels[:, 1:], pooled[:, None], levels)
    return levels[:, level_of_group]


GDINA = ItemModel("gdina", "G-DINA", lambda size: int(2**size), None)
DINA = ItemModel("dina", "DINA", lambda size: 2, partial(_fit_two_levels, first_high_group=-1))
DINO = ItemModel("dino", "DINO", lambda size: 2, partial(_fit_two_levels, first_high_group=1))
ACDM = ItemModel("acdm", "A-CDM", lambda size: size + 1, fit_additive)

MODELS = {model.name: model for model in (GDINA, DINA, DINO, ACDM)}
