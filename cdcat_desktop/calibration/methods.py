"""The table of calibration methods, and the run from scores to a calibration."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass

from cdcat_desktop.calibration.em import Fit
from cdcat_desktop.calibration.expectation import Sample
from cdcat_desktop.calibration.selection import ModelTest, Selection, select_by_2lr
from cdcat_desktop.calibration.starts import fit_from_several_starts, fit_oriented
from cdcat_desktop.models.arrays import MISSING, Flags, Floats, Scores
from cdcat_desktop.models.groups import LatentGroups
from cdcat_desktop.models.item_models import GDINA, MODELS, ItemModel
from cdcat_desktop.models.threads import one_blas_thread
from cdcat_desktop.progress import Progress, no_progress


@dataclass(frozen=True)
class Method:
    name: str
    label: str
    first_model: ItemModel
    select: Callable[[LatentGroups, Fit, bool], Selection] | None = None


METHODS = {
    "2lr": Method("2lr", "G-DINA, then a model per item by 2LR", GDINA, select_by_2lr),
    **{name: Method(name, f"{model.label} for every item", model) for name, model in MODELS.items()},
}
DEFAULT_METHOD = "2lr"


@dataclass(frozen=True)
class Calibration:
    groups: LatentGroups
    people: int
    fit: Fit
    converged: bool  # in every stage
    tests: tuple[ModelTest, ...] = ()

    @property
    def parameters(self) -> int:
        per_item = (model.parameters(int(size)) for model, size in zip(self.fit.models, self.groups.sizes, strict=True))
        return sum(per_item) + self.groups.profiles - 1

    @property
    def aic(self) -> float:
        return -2 * self.fit.log_likelihood + 2 * self.parameters

    @property
    def bic(self) -> float:
        return -2 * self.fit.log_likelihood + math.log(self.people) * self.parameters

    @property
    def smoothed_proportions(self) -> Floats:
        """Half a person is added to every profile, so that one the sample lacks stays possible."""
        people = self.fit.counts.people + 0.5
        return people / float(people.sum())


@one_blas_thread()
def run_calibration(
    scores: Scores, q: Flags, method: Method, holm: bool = True, seed: int = 0, progress: Progress = no_progress
) -> Calibration:
    """People with no answers carry no information, and are not counted."""
    groups = LatentGroups(q)
    sample = Sample(scores[(scores != MISSING).any(axis=1)], groups)
    models = [method.first_model] * groups.items
    fit = fit_from_several_starts(sample, models, seed, _cycle_counter(progress, f"Fitting {models[0].label}"))
    if not method.select:
        return Calibration(groups, sample.size, fit, fit.converged)
    progress("Choosing item models", None)
    selection = method.select(groups, fit, holm)
    refit = fit
    if selection.models != fit.models:
        on_cycle = _cycle_counter(progress, "Refitting with the chosen models")
        refit = fit_oriented(sample, selection.models, fit.estimates, on_cycle)
    return Calibration(groups, sample.size, refit, fit.converged and refit.converged, selection.tests)


def _cycle_counter(progress: Progress, stage: str) -> Callable[[], None]:
    cycles = itertools.count(1)
    return lambda: progress(f"{stage}, cycle {next(cycles)}", None)
