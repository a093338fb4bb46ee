"""The one helper that runs long work off the window's thread."""

import threading
import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal, Slot

from cdcat_desktop.progress import Progress

_SECONDS_BETWEEN_REPORTS = 0.05


class _CancelledError(Exception):
    pass


class Task(QObject):
    """Exactly one of `done` and `failed` is called, on the window's thread, unless the task is cancelled."""

    progressed = Signal(str, object)
    _ended = Signal(object)

    def __init__(
        self,
        parent: QObject,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object],
        failed: Callable[[Exception], object],
    ) -> None:
        super().__init__(parent)
        self._cancelled = threading.Event()
        self._last_report = 0.0
        self._ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._run, args=(work, done, failed))
        self._thread.start()

    def cancel(self) -> None:
        """The work stops at its next report of progress."""
        self._cancelled.set()

    def wait(self) -> None:
        self._thread.join()

    def _run(
        self, work: Callable[[Progress], Any], done: Callable[[Any], object], failed: Callable[[Exception], object]
    ) -> None:
        try:
            outcome = (done, work(self._report))
        except Exception as error:
            outcome = (failed, error)
        self._ended.emit(outcome)

    def _report(self, description: str, share: float | None) -> None:
        if self._cancelled.is_set():
            raise _CancelledError
        if time.monotonic() - self._last_report > _SECONDS_BETWEEN_REPORTS:
            self._last_report = time.monotonic()
            self.progressed.emit(description, share)

    @Slot(object)
    def _finish(self, outcome: tuple[Callable[[Any], object], Any]) -> None:
        self.wait()
        self.deleteLater()
        callback, value = outcome
        if not self._cancelled.is_set():
            callback(value)
