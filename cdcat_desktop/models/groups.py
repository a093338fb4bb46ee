"""How a Q-matrix sorts profiles into each item's latent groups."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from cdcat_desktop.models.arrays import Flags, Floats, Indices


class LatentGroups:
    """Lays out one value per group of every item in a flat vector, item after item."""

    def __init__(self, q: Flags) -> None:
        self.q = q
        self.items, self.attributes = q.shape
        self.profiles: int = 2**self.attributes
        self.sizes: Indices = q.sum(axis=1)  # attributes per item
        self.starts: Indices = np.concatenate([[0], np.cumsum(2**self.sizes)])
        self.total = int(self.starts[-1])

    @cached_property
    def positions(self) -> Indices:
        """Where each item and profile is in the flat vector, shape (items, profiles)."""
        bit_values = self.q * 2 ** np.cumsum(self.q, axis=1) // 2
        positions = self.starts[:-1, None]
        for attribute in range(self.attributes):
            positions = np.hstack([positions, positions + bit_values[:, [attribute]]])
        return positions

    def expand(self, flat: Floats) -> Floats:
        """Give each profile its group's value, shape (items, profiles)."""
        return flat[self.positions]

    def collapse(self, by_profile: Floats) -> Floats:
        """Sum an (items, profiles) array within each group."""
        return np.asarray(np.bincount(self.positions.ravel(), by_profile.ravel(), self.total), np.float64)

    def split(self, flat: Floats) -> list[Floats]:
        return np.split(flat, self.starts[1:-1])

    def slots(self, items: Iterable[int]) -> Indices:
        """The flat positions of items of one size, shape (items, groups)."""
        return np.array([np.arange(self.starts[item], self.starts[item + 1]) for item in items])
