"""The likelihood of an item's group probabilities, given expected counts."""

import numpy as np

from cdcat_desktop.models.arrays import Floats

# No answer may rule a profile out for good. R's GDINA uses the same bounds.
LOWEST = 1e-4
HIGHEST = 1 - LOWEST

_NOBODY = 1e-12


def bounded(probabilities: Floats) -> Floats:
    return np.minimum(np.maximum(probabilities, LOWEST), HIGHEST)


def success_rate(right: Floats, total: Floats, current: Floats) -> Floats:
    """The maximum-likelihood probability. An empty group keeps its current one."""
    return bounded((right + _NOBODY * current) / (total + _NOBODY))


def log_likelihood(right: Floats, total: Floats, probabilities: Floats) -> Floats:
    """Summed over the last axis, which holds the groups."""
    return np.asarray((right * np.log(probabilities) + (total - right) * np.log1p(-probabilities)).sum(axis=-1))
