"""From answers to a posterior over profiles, and what is read from it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cdcat_desktop.models.arrays import Flags, Floats, Scores, first_largest
from cdcat_desktop.models.profiles import profiles


class AnswerModel:
    """A calibrated bank as the mathematics sees it."""

    def __init__(self, q: Flags, success: Floats) -> None:
        self.q = q  # (items, attributes)
        self.success = success  # (items, profiles)

    def posterior(self, scores: Scores, prior: Floats) -> Floats:
        """Use every answer in `scores`, (people, items), to give (people, profiles)."""
        log_right, log_wrong = self._logs
        joint = (scores == 1).astype(np.float64) @ log_right + (scores == 0).astype(np.float64) @ log_wrong
        joint = np.exp(joint - joint.max(axis=1, keepdims=True)) * prior
        return np.asarray(joint / joint.sum(axis=1, keepdims=True))

    @cached_property
    def _logs(self) -> tuple[Floats, Floats]:
        return np.log(self.success), np.log1p(-self.success)


@dataclass(frozen=True)
class Classification:
    confidence: Floats  # (people,): the posterior of the most probable profile
    mastered: Flags  # (people, attributes): that profile
    probabilities: Floats  # (people, attributes): marginal


def marginals(posterior: Floats) -> Floats:
    return np.minimum(posterior @ profiles(posterior.shape[1].bit_length() - 1), 1)


def classify(posterior: Floats) -> Classification:
    """A tie between profiles goes to the lower number, so no evidence never reads as mastery."""
    probabilities = marginals(posterior)
    mastered = profiles(probabilities.shape[1])[first_largest(posterior)] == 1
    return Classification(posterior.max(axis=1), mastered, probabilities)
