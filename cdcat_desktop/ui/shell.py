"""What every screen may ask of the window around it."""

import traceback
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cdcat_desktop.errors import UserError
from cdcat_desktop.progress import Progress
from cdcat_desktop.ui.background import Task
from cdcat_desktop.ui.theme import Theme

T = TypeVar("T")


class Shell(QObject):
    problem_changed = Signal(str)  # empty when there is none
    student_present = Signal(bool)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.theme = Theme(window)

    def show_problem(self, error: BaseException) -> None:
        if isinstance(error, UserError):
            self.problem_changed.emit(str(error))
            return
        traceback.print_exception(error)
        self.problem_changed.emit(f"The app ran into a fault of its own ({type(error).__name__}: {error}).")

    def clear_problem(self) -> None:
        self.problem_changed.emit("")

    def run(
        self, work: Callable[[Progress], T], done: Callable[[T], object], always: Callable[[], object] = lambda: None
    ) -> Task:
        """Run `work` in the background. Then call `always`, and either call `done` or show the problem."""

        def succeeded(result: T) -> None:
            always()
            done(result)

        def failed(error: Exception) -> None:
            always()
            self.show_problem(error)

        return Task(self, work, succeeded, failed)

    def stop_tasks(self) -> None:
        for task in self.findChildren(Task):
            task.cancel()
            task.wait()
