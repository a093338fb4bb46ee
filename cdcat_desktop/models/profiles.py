"""Attribute profiles. Profile number l has attribute k where bit k of l is set."""

from functools import cache

import numpy as np

from cdcat_desktop.models.arrays import Floats


@cache
def profiles(attributes: int) -> Floats:
    """All profiles as 0 and 1, shape (2^attributes, attributes). An item's latent groups are numbered alike."""
    table: Floats = ((np.arange(2**attributes)[:, None] >> np.arange(attributes)) & 1).astype(np.float64)
    table.flags.writeable = False
    return table


@cache
def group_labels(attributes: int) -> dict[str, int]:
    """Each latent group's label, such as `P(10)`, and its number, from fewest attributes to most."""
    digits = ["".join(str(int(bit)) for bit in row) for row in profiles(attributes)]
    order = sorted(range(len(digits)), key=lambda group: (group.bit_count(), -int(digits[group], 2)))
    return {f"P({digits[group]})": group for group in order}
