"""Expectation-maximisation from one start, accelerated by SQUAREM (Varadhan and Roland, 2008)."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from cdcat_desktop.calibration.expectation import Counts, Sample
from cdcat_desktop.models.arrays import Floats, Indices
from cdcat_desktop.models.binomial import bounded, success_rate
from cdcat_desktop.models.groups import LatentGroups
from cdcat_desktop.models.item_models import ItemModel

TOLERANCE = 1e-6
MAX_CYCLES = 2000

_SMALLEST_PROPORTION = 1e-15


@dataclass(frozen=True)
class Parameters:
    probabilities: Floats  # per latent group, flat
    proportions: Floats  # per profile


@dataclass(frozen=True)
class Fit:
    models: tuple[ItemModel, ...]
    estimates: Parameters
    counts: Counts  # expected under the estimates
    converged: bool

    @property
    def log_likelihood(self) -> float:
        return self.counts.log_likelihood


def run_em(
    sample: Sample,
    models: Sequence[ItemModel],
    start: Parameters,
    on_cycle: Callable[[], None],
    max_cycles: int = MAX_CYCLES,
) -> Fit:
    """`start` need not obey the models: the first M-step makes it."""
    batches = _batches(sample.groups, models)

    def expect(parameters: Parameters) -> Counts:
        return sample.expect(parameters.probabilities, parameters.proportions)

    def maximise(counts: Counts, current: Parameters, steps: int = 1) -> Parameters:
        probabilities = success_rate(counts.right, counts.total, current.probabilities)
        for model, slots in batches:
            assert model.fit
            probabilities[slots] = model.fit(
                counts.right[slots], counts.total[slots], current.probabilities[slots], monotone=False, steps=steps
            )
        return Parameters(probabilities, np.maximum(counts.people / sample.size, _SMALLEST_PROPORTION))

    current = maximise(expect(start), start, steps=20)
    counts = expect(current)
    longest, quiet_cycles = 4.0, 0
    for _ in range(max_cycles):
        on_cycle()
        once = maximise(counts, current)
        counts_once = expect(once)
        twice = maximise(counts_once, once)
        leap, length = _extrapolate(current, once, twice, counts, longest)
        previous = counts.log_likelihood
        current = maximise(expect(leap), leap)
        counts = expect(current)
        if counts.log_likelihood < counts_once.log_likelihood:
            current, counts, longest = twice, expect(twice), max(2.0, length / 4)
        elif length == longest:
            longest *= 4
        quiet_cycles = quiet_cycles + 1 if counts.log_likelihood - previous < TOLERANCE else 0
        if quiet_cycles == 3:
            break
    return Fit(tuple(models), current, counts, converged=quiet_cycles == 3)


def _batches(groups: LatentGroups, models: Sequence[ItemModel]) -> list[tuple[ItemModel, Indices]]:
    """Constrained items that share a model and a size. On one attribute, no model constrains anything."""
    items = defaultdict(list)
    for item, (model, size) in enumerate(zip(models, groups.sizes, strict=True)):
        if model.fit and size > 1:
            items[model, size].append(item)
    return [(model, groups.slots(batch)) for (model, _), batch in items.items()]


def _extrapolate(
    first: Parameters, second: Parameters, third: Parameters, counts: Counts, longest: float
) -> tuple[Parameters, float]:
    """Leap along two EM steps, on scales where any point is valid and distance is Fisher information."""
    a, b, c = (
        np.concatenate([np.arcsin(np.sqrt(point.probabilities)), np.sqrt(point.proportions)])
        for point in (first, second, third)
    )
    weights = np.concatenate([counts.total, np.full_like(counts.people, counts.people.sum())])
    step, bend = b - a, c - 2 * b + a
    length = min(max(float(np.sqrt(weights @ step**2 / max(weights @ bend**2, 1e-300))), 1.0), longest)
    angles, roots = np.split(a + 2 * length * step + length**2 * bend, [len(counts.total)])
    proportions = np.maximum(roots**2, _SMALLEST_PROPORTION)
    return Parameters(bounded(np.sin(angles) ** 2), proportions / proportions.sum()), length
