"""The choices that define an adaptive test, and what they come to on one bank."""

from dataclasses import dataclass, field

from cdcat_desktop.adaptive.priors import DEFAULT_PRIOR, make_prior
from cdcat_desktop.adaptive.rules import RULES
from cdcat_desktop.adaptive.starts import STARTS
from cdcat_desktop.adaptive.stopping import Stopping
from cdcat_desktop.errors import check_seed, look_up
from cdcat_desktop.models.arrays import Floats
from cdcat_desktop.models.posterior import AnswerModel


@dataclass(frozen=True)
class Design:
    stopping: Stopping = field(default_factory=Stopping.from_options)
    rule: str = "gdi"
    start: str = "best"
    prior: str = DEFAULT_PRIOR
    seed: int = 0


class Plan:
    """A design prepared for a bank, once for any number of batches."""

    def __init__(self, design: Design, model: AnswerModel, proportions: Floats | None) -> None:
        check_seed(design.seed)
        self.design = design
        self.model = model
        self.prior = make_prior(design.prior, model.success.shape[1], proportions)
        self.start = look_up(STARTS, design.start, "start")
        self.index = look_up(RULES, design.rule, "rule").prepare(model.success)
        self.first_worth = self.index(self.prior[None])[0]
