"""Array types, and the splitting of large batches."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]
Scores = NDArray[np.int8]  # 1 right, 0 wrong, or MISSING

MISSING = -1

_CACHED_CELLS = 2**16
_FEWEST_ROWS = 128  # below this, matrix products stop being efficient


def blocks(rows: int, width: int) -> Iterator[slice]:
    """Split rows so that a block of this width stays in the processor's cache."""
    size = max(_FEWEST_ROWS, _CACHED_CELLS // width)
    return (slice(start, min(start + size, rows)) for start in range(0, rows, size))


def first_largest(values: Floats) -> Indices:
    """Each row's argmax, with rounding error counted as a tie, so that batch size cannot change it."""
    largest = values.max(axis=1, keepdims=True)
    return np.asarray((values >= largest - 1e-12).argmax(axis=1))
