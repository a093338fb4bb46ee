"""When a test ends, and why."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from cdcat_desktop.errors import UserError
from cdcat_desktop.models.arrays import Flags, Floats, Indices
from cdcat_desktop.models.posterior import marginals

DEFAULT_CONFIDENCE = 0.8
DEFAULT_MAX_ITEMS = 30


class StopReason(IntEnum):
    RUNNING = 0
    CONFIDENCE = 1
    LENGTH = 2
    MAX_ITEMS = 3
    OUT_OF_ITEMS = 4


@dataclass(frozen=True)
class Stopping:
    """With no threshold, a fixed length of `max_items`. With several, all must be met."""

    max_items: int
    min_items: int = 1
    confidence: float | None = None  # the most probable profile reaches this
    runner_up: float | None = None  # the second most probable is under this
    attribute_confidence: float | None = None  # every marginal reaches this, one way or the other

    def __post_init__(self) -> None:
        for length in (self.max_items, self.min_items):
            if length < 1 or length != int(length):
                raise UserError(f"A test's length must be a whole number, 1 or more, not {length}.")
        if self.min_items > self.max_items:
            raise UserError(
                f"The least number of items, {self.min_items}, is above the most, {self.max_items}. "
                "Change one of them."
            )
        for name, value, floor in (
            ("confidence", self.confidence, 0),
            ("runner-up limit", self.runner_up, 0),
            ("attribute confidence", self.attribute_confidence, 0.5),
        ):
            if value is not None and not floor < value < 1:
                raise UserError(f"The {name} must be a probability between {floor} and 1, not {value:g}.")

    @classmethod
    def from_options(
        cls,
        length: int | None = None,
        confidence: float | None = None,
        max_items: int | None = None,
        min_items: int | None = None,
        runner_up: float | None = None,
        attribute_confidence: float | None = None,
    ) -> "Stopping":
        if length is not None:
            if any(value is not None for value in (confidence, max_items, min_items, runner_up, attribute_confidence)):
                raise UserError("A fixed length cannot be combined with other stopping options. Give one or the other.")
            return cls(length)
        if confidence is None and attribute_confidence is None:
            confidence = DEFAULT_CONFIDENCE
        return cls(
            DEFAULT_MAX_ITEMS if max_items is None else max_items,
            1 if min_items is None else min_items,
            confidence,
            runner_up,
            attribute_confidence,
        )

    @property
    def is_fixed_length(self) -> bool:
        return self.confidence is None and self.attribute_confidence is None

    def reasons(self, posterior: Floats, given: int, all_asked: Flags, exhausted: Flags) -> Indices:
        """Each person's StopReason after `given` items. `all_asked`: every attribute has been asked about."""
        reasons = np.where(exhausted, StopReason.OUT_OF_ITEMS, StopReason.RUNNING).astype(np.intp)
        if given >= self.max_items:
            reasons[:] = StopReason.LENGTH if self.is_fixed_length else StopReason.MAX_ITEMS
        if not self.is_fixed_length and given >= self.min_items:
            reasons[all_asked & self._sure(posterior)] = StopReason.CONFIDENCE
        return reasons

    def _sure(self, posterior: Floats) -> Flags:
        sure = np.ones(len(posterior), np.bool_)
        if self.confidence is not None:
            sure &= posterior.max(axis=1) >= self.confidence
        if self.runner_up is not None:
            sure &= np.partition(posterior, -2, axis=1)[:, -2] < self.runner_up
        if self.attribute_confidence is not None:
            mastery = marginals(posterior)
            sure &= (np.maximum(mastery, 1 - mastery) >= self.attribute_confidence).all(axis=1)
        return sure
