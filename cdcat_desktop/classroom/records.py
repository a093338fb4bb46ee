"""What the classroom keeps."""

from dataclasses import dataclass
from datetime import datetime

from cdcat_desktop.adaptive.design import Design
from cdcat_desktop.adaptive.stopping import StopReason


@dataclass(frozen=True)
class StoredBank:
    id: str
    name: str
    simulated: bool
    added_at: datetime


@dataclass(frozen=True)
class Sitting:
    id: str
    student: str
    bank: StoredBank
    design: Design
    started_at: datetime
    stop_reason: StopReason
    answered: int

    @property
    def is_finished(self) -> bool:
        return self.stop_reason != StopReason.RUNNING


@dataclass(frozen=True)
class Answer:
    item: str
    choice: str | None  # the option's id, or None when the examiner marked it
    is_right: bool
