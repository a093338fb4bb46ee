"""The table of ways to choose the first item."""

from collections.abc import Callable

import numpy as np

from cdcat_desktop.models.arrays import Flags, Floats, Indices, first_largest

# Takes each item's worth under the prior, the items open to each person, and a uniform draw per person.
Start = Callable[[Floats, Flags, Floats], Indices]


def _best(worth: Floats, available: Flags, draws: Floats) -> Indices:
    return first_largest(np.where(available, worth, -np.inf))


def _medium(worth: Floats, available: Flags, draws: Floats) -> Indices:
    return _draw_between_ranks(worth, available, draws, 1 / 3)


def _random(worth: Floats, available: Flags, draws: Floats) -> Indices:
    return _draw_between_ranks(worth, available, draws, 0)


def _draw_between_ranks(worth: Floats, available: Flags, draws: Floats, trimmed: float) -> Indices:
    """Draw from each person's open items, leaving out a share of the least and of the most worth."""
    order = np.argsort(worth, kind="stable")
    ranks = available[:, order].cumsum(axis=1)
    skipped = np.floor(ranks[:, -1] * trimmed)
    drawn = skipped + np.floor(draws * (ranks[:, -1] - 2 * skipped))
    return np.asarray(order[(ranks > drawn[:, None]).argmax(axis=1)])


STARTS: dict[str, Start] = {"best": _best, "medium": _medium, "random": _random}
