"""The table of modes. Their screens are imported on demand, so that the window opens at once."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from cdcat_desktop.progress import Progress
from cdcat_desktop.ui.shell import Shell


@dataclass(frozen=True)
class Mode:
    name: str
    job: str
    description: str
    icon: str
    build: Callable[[Shell], QWidget]


def load_libraries(progress: Progress) -> None:
    """The slow imports behind the modes. They use no Qt, so a background thread can make them."""
    import cdcat_desktop.jobs.examining
    import cdcat_desktop.jobs.inspection
    import cdcat_desktop.reports.figures  # noqa: F401


def _examiner(shell: Shell) -> QWidget:
    from cdcat_desktop.ui.examiner.mode import ExaminerMode

    return ExaminerMode(shell)


def _psychometrician(shell: Shell) -> QWidget:
    from cdcat_desktop.ui.psychometrician.mode import PsychometricianMode

    return PsychometricianMode(shell)


MODES = (
    Mode(
        "Examiner",
        "Give a test and read the report",
        "For teachers. Pick a question bank and a student. No statistics needed.",
        "examiner.svg",
        _examiner,
    ),
    Mode(
        "Psychometrician",
        "Calibrate a bank",
        "Import responses and a Q-matrix, choose item models, and export a bank.",
        "psychometrician.svg",
        _psychometrician,
    ),
)
