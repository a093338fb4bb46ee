"""A bank: attributes, items with their content and parameters, and how it was calibrated.

These classes are also the schema of the bank file, so a change here is a change of format.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Self

import numpy as np
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from cdcat_desktop.errors import UserError, listing
from cdcat_desktop.limits import MAX_ATTRIBUTES, MAX_ATTRIBUTES_PER_ITEM
from cdcat_desktop.models.arrays import Flags, Floats
from cdcat_desktop.models.binomial import HIGHEST, LOWEST
from cdcat_desktop.models.groups import LatentGroups
from cdcat_desktop.models.item_models import MODELS
from cdcat_desktop.models.posterior import AnswerModel


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)


def _require_distinct(names: Iterable[str], kind: str) -> None:
    repeated = [name for name, count in Counter(names).items() if count > 1]
    _require(not repeated, f"the {kind} {listing(repeated)} is listed twice")


def _known_model(name: str) -> str:
    _require(name in MODELS, f'the model "{name}" is unknown')
    return name


Name = Annotated[str, Field(min_length=1)]
ModelName = Annotated[str, AfterValidator(_known_model)]


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Option(_Stored):
    id: Name
    text: Name


class Question(_Stored):
    text: Name
    options: tuple[Option, ...] = Field(min_length=2)
    key: str  # the id of the right option
    explanation: str = ""

    @model_validator(mode="after")
    def _check(self) -> Self:
        _require_distinct((option.id for option in self.options), "option")
        _require(any(option.id == self.key for option in self.options), "the key is not one of the options")
        return self

    def option_text(self, option_id: str) -> str:
        return next(option.text for option in self.options if option.id == option_id)


class Attribute(_Stored):
    name: Name


class Item(_Stored):
    id: Name
    # Positions in the bank's attributes, ascending.
    needs: tuple[int, ...] = Field(min_length=1, max_length=MAX_ATTRIBUTES_PER_ITEM)
    question: Question | None = None
    model: ModelName | None = None  # None until calibrated, and when imported
    # What tests are given with, one per latent group.
    probabilities: tuple[Annotated[float, Field(ge=LOWEST, le=HIGHEST)], ...] | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        _require(list(self.needs) == sorted(set(self.needs)), "its attributes are out of order")
        if self.probabilities is not None:
            _require(len(self.probabilities) == 2 ** len(self.needs), "it has the wrong number of probabilities")
        return self


class RecordedTest(_Stored):
    item: str
    model: ModelName
    statistic: float
    df: int
    p: float
    adjusted_p: float


class CalibrationRecord(_Stored):
    app_version: str
    method: str
    holm: bool
    seed: int
    people: int
    simulated: bool
    log_likelihood: float
    parameters: int
    aic: float
    bic: float
    converged: bool
    tests: tuple[RecordedTest, ...]


class Bank(_Stored):
    attributes: tuple[Attribute, ...] = Field(min_length=1, max_length=MAX_ATTRIBUTES)
    items: tuple[Item, ...] = Field(min_length=1)
    # Smoothed, one per profile. None until calibrated, and when imported.
    proportions: tuple[Annotated[float, Field(gt=0)], ...] | None = None
    calibration: CalibrationRecord | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        _require_distinct(self.attribute_names, "attribute")
        _require_distinct(self.item_ids, "item")
        needed = {attribute for item in self.items for attribute in item.needs}
        _require(needed == set(range(len(self.attributes))), "its items and attributes do not match")
        if self.proportions is not None:
            _require(len(self.proportions) == 2 ** len(self.attributes), "it has the wrong number of proportions")
            _require(abs(sum(self.proportions) - 1) < 1e-6, "its class proportions do not sum to 1")
        return self

    def __repr__(self) -> str:
        state = "calibrated" if self.is_calibrated else "not calibrated"
        return f"<Bank of {len(self.items)} items on {len(self.attributes)} attributes, {state}>"

    __str__ = __repr__

    @property
    def attribute_names(self) -> list[str]:
        return [attribute.name for attribute in self.attributes]

    @property
    def item_ids(self) -> list[str]:
        return [item.id for item in self.items]

    @property
    def is_calibrated(self) -> bool:
        return all(item.probabilities for item in self.items)

    @property
    def is_simulated(self) -> bool:
        return self.calibration is not None and self.calibration.simulated

    def names_needed_by(self, item: Item) -> list[str]:
        return [self.attributes[position].name for position in item.needs]

    def q_matrix(self) -> Flags:
        q = np.zeros((len(self.items), len(self.attributes)), np.bool_)
        for row, item in zip(q, self.items, strict=True):
            row[list(item.needs)] = True
        return q

    def class_proportions(self) -> Floats | None:
        return None if self.proportions is None else np.array(self.proportions)

    def require_calibrated(self, name: str = "the bank") -> None:
        if not self.is_calibrated:
            raise UserError(f"A calibrated bank is needed, and {name} is not calibrated yet. Calibrate it first.")

    def answer_model(self, places: list[int] | None = None) -> AnswerModel:
        """Of every item, or only of the items at `places`."""
        self.require_calibrated()
        places = list(range(len(self.items))) if places is None else places
        q = self.q_matrix()[places]
        flat = np.array([value for place in places for value in self.items[place].probabilities or ()])
        return AnswerModel(q, LatentGroups(q).expand(flat))
