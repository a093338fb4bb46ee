"""Fitting the A-CDM to many items of one size at once.

An additive item is a mixture of simple ones: always right, never right, and right just when one
attribute is (or, for a negative effect, is not) mastered. Every constraint on the probabilities then
becomes "no weight is negative", which a projected Newton step handles for the whole batch.
"""

from functools import cache

import numpy as np

from cdcat_desktop.models.arrays import Floats
from cdcat_desktop.models.binomial import HIGHEST, LOWEST, bounded
from cdcat_desktop.models.profiles import profiles

_SPAN = HIGHEST - LOWEST
_STEP_LENGTHS = np.array([1, 0.5, 0.2, 0.05, 0.01])[:, None]
_ZERO = 1e-12


def fit_additive(right: Floats, total: Floats, current: Floats, *, monotone: bool, steps: int) -> Floats:
    """Take up to `steps` steps uphill from `current`. All arrays have shape (items, groups)."""
    size = right.shape[1].bit_length() - 1
    outcomes = _components(size, monotone)
    counts = np.hstack([right, np.maximum(total - right, 0)]) + _ZERO
    people = counts.sum(axis=1, keepdims=True)
    shares = counts / people
    fitted = current.copy()
    moving = np.arange(len(fitted))
    for _ in range(steps):
        weights, gain = _step(_weights(fitted[moving], size, monotone), shares[moving], outcomes)
        fitted[moving] = weights @ outcomes[:, : 2**size]
        moving = moving[gain * people[moving, 0] > 1e-10]
        if not moving.size:
            break
    return bounded(fitted)


@cache
def _components(size: int, monotone: bool) -> Floats:
    """Each component's chance of a right answer per group, then of a wrong one."""
    mastered = profiles(size).T
    ones = np.ones((1, 2**size))
    right = LOWEST + _SPAN * np.vstack([ones, 0 * ones, mastered, *([] if monotone else [1 - mastered])])
    return np.hstack([right, 1 - right])


def _weights(probabilities: Floats, size: int, monotone: bool) -> Floats:
    """Mixture weights for additive probabilities, or for an additive item near them."""
    levels = (probabilities - LOWEST) / _SPAN
    effects = levels @ (profiles(size) - 0.5) * (4 / 2**size)
    rises = np.maximum(effects if monotone else np.hstack([effects, -effects]), 0)
    middle, reach = levels.mean(axis=1, keepdims=True), rises.sum(axis=1, keepdims=True) / 2
    weights = np.hstack([middle - reach, 1 - middle - reach, rises])
    weights[weights < _ZERO] = 0
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def _step(weights: Floats, shares: Floats, outcomes: Floats) -> tuple[Floats, Floats]:
    """The best of several points along the Newton direction, and how much each item gained."""
    chances = weights @ outcomes
    # Subtracting the weights' sum from the objective lets them go unnormalised: it peaks where they sum to 1.
    gradient = (shares / chances) @ outcomes.T - 1
    curvature = (outcomes * (shares / chances**2)[:, None, :]) @ outcomes.T
    direction = _newton_direction(weights, gradient, curvature)

    along = np.maximum(weights[:, None] + _STEP_LENGTHS * direction[:, None], 0)
    # These two never go downhill, and rescue items at which the quadratic approximation is poor.
    rescaled = weights * (gradient + 1)
    steepest = np.maximum(weights + gradient / curvature.sum(axis=2), 0)
    candidates = np.concatenate([along, rescaled[:, None], steepest[:, None]], axis=1) + 1e-300
    candidates /= candidates.sum(axis=2, keepdims=True)
    gains = (np.log(candidates @ outcomes / chances[:, None]) @ shares[:, :, None])[:, :, 0]
    items, best = np.arange(len(weights)), gains.argmax(axis=1)
    return candidates[items, best], gains[items, best]


def _newton_direction(weights: Floats, gradient: Floats, curvature: Floats) -> Floats:
    """Newton's step, with the weights that it would take below zero held at zero."""
    identity = np.eye(weights.shape[1])
    curvature = curvature * (1 + 1e-10 * identity)  # empty groups and opposed components make it singular
    held = (weights == 0) & (gradient <= 1e-9)
    while True:
        system = np.where(held[:, :, None], identity, curvature)
        direction = np.linalg.solve(system, np.where(held, -weights, gradient)[:, :, None])[:, :, 0]
        crossing = (weights + direction < 0) & ~held
        if not crossing.any():
            return np.asarray(direction)
        # Hold only the first to reach zero: the others may stay inside once it is held.
        reached = np.where(crossing, weights / np.maximum(-direction, 1e-300), np.inf)
        held |= crossing & (reached == reached.min(axis=1, keepdims=True))
