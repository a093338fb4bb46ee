"""Drawing profiles and answers."""

import numpy as np

from cdcat_desktop.models.arrays import Floats, Indices, Scores


def draw_profiles(people: int, attributes: int, rng: np.random.Generator, correlation: float = 0.0) -> Indices:
    """Profile numbers. Each attribute is mastered by half, above a threshold on correlated normal traits."""
    shared, own = rng.normal(size=(people, 1)), rng.normal(size=(people, attributes))
    mastered = np.sqrt(correlation) * shared + np.sqrt(1 - correlation) * own > 0
    return np.asarray(mastered @ 2 ** np.arange(attributes))


def draw_scores(success: Floats, profiles: Indices, rng: np.random.Generator) -> Scores:
    """Answers to every item, (people, items), from success probabilities, (items, profiles)."""
    chances = success.T[profiles]
    return (rng.random(chances.shape) < chances).astype(np.int8)
