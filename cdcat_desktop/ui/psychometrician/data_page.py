"""Choosing the data and the method, and running the calibration."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QProgressBar, QWidget

from cdcat_desktop.banks.bank import Bank
from cdcat_desktop.banks.file import SUFFIX
from cdcat_desktop.calibration.methods import DEFAULT_METHOD, METHODS
from cdcat_desktop.errors import counted
from cdcat_desktop.jobs.calibrating import CalibrationData, calibrate_checked
from cdcat_desktop.jobs.inspection import Inspection, inspect_files
from cdcat_desktop.reports.calibration import bank_size
from cdcat_desktop.resources import EXAMPLE_BANK, EXAMPLE_RESPONSES
from cdcat_desktop.tables.workbooks import WORKBOOK_SUFFIXES
from cdcat_desktop.ui.background import Task
from cdcat_desktop.ui.pages import start_keyboard_at
from cdcat_desktop.ui.psychometrician.file_card import FileCard
from cdcat_desktop.ui.shell import Shell
from cdcat_desktop.ui.widgets import PAGE_MARGINS, STRETCH, Notice, button, column, frame, label, row

_TABLES = " ".join(f"*{suffix}" for suffix in (".csv", ".tsv", ".txt", *WORKBOOK_SUFFIXES))


class DataPage(QWidget):
    def __init__(self, shell: Shell, calibrated: Callable[[Bank, str], None]) -> None:
        super().__init__()
        self._shell = shell
        self._calibrated = calibrated
        self._data: CalibrationData | None = None
        self._task: Task | None = None

        self.example_button = button("Use the example (simulated students)", self._use_example)
        self.responses = FileCard(
            "Responses",
            f"Tables ({_TABLES})",
            "A column called id, then one column per item:\n1 for right, 0 for wrong, empty for not given.",
            self._inspect,
        )
        self.q = FileCard(
            "Q-matrix",
            f"Tables and banks ({_TABLES} *{SUFFIX})",
            "A column called item, then one column per attribute: 1 or 0.\n"
            "A bank works too, and its questions carry over.",
            self._inspect,
        )
        self.recheck_button = button("Read the files again", self._inspect, "quiet")
        self.recheck_button.hide()
        self.status = Notice(self.recheck_button)
        self.status.say("info", "Choose both files, or use the example.")

        self.method = QComboBox()
        self.method.setAccessibleName("Method")
        for method in METHODS.values():
            self.method.addItem(method.label, method.name)
        self.method.setCurrentIndex(self.method.findData(DEFAULT_METHOD))
        self.holm = QCheckBox("Holm's correction")
        self.holm.setChecked(True)
        self.method.currentIndexChanged.connect(
            lambda: self.holm.setEnabled(METHODS[self.method.currentData()].select is not None)
        )
        self.calibrate_button = button("Calibrate", self._calibrate, "primary")
        self.calibrate_button.setEnabled(False)
        self._options = frame(
            row(label("Method", "strong", wrap=False), self.method, self.holm, STRETCH, self.calibrate_button)
        )

        self.stage = label()
        self._bar = QProgressBar()
        self._bar.setRange(0, 0)  # nobody can know how many cycles EM will need
        self.cancel_button = button("Cancel", self._cancel)
        self._running = frame(row((column(self.stage, self._bar, spacing=6), 1), self.cancel_button, spacing=24))
        self._running.hide()

        heading = row((label("Calibrate a bank", "title"), 1), self.example_button)
        self._inputs = frame(
            column(heading, (row((self.responses, 1), (self.q, 1), spacing=16), 1), self.status, spacing=14)
        )
        self.setLayout(column((self._inputs, 1), self._options, self._running, spacing=14, margins=PAGE_MARGINS))
        start_keyboard_at(self, self.responses.choose_button)

    def _use_example(self) -> None:
        self.responses.path, self.q.path = EXAMPLE_RESPONSES, EXAMPLE_BANK
        self._inspect()

    def _inspect(self) -> None:
        if self._task:
            self._task.cancel()
        self._data = None
        self.calibrate_button.setEnabled(False)
        self.status.say("info", "Reading…")
        paths = self.responses.path, self.q.path
        self._task = self._shell.run(lambda _: inspect_files(*paths), self._show_inspection)

    def _show_inspection(self, found: Inspection) -> None:
        self._data = found.data
        self.responses.show_table(found.responses)
        self.q.show_table(found.q)
        self.recheck_button.setVisible(bool(found.problems))
        if found.problems:
            self.status.say("problem", *found.problems)
        elif found.data:
            notes = found.data.responses.notes
            self.status.say("caution" if notes else "good", _summary(found.data), *notes)
            self.calibrate_button.setEnabled(True)
            self.calibrate_button.setFocus()
        else:
            self.status.say("info", f"Now choose the {'Q-matrix' if found.responses else 'responses'}.")

    def _calibrate(self) -> None:
        assert self._data and self.q.path
        self._shell.clear_problem()
        work = partial(calibrate_checked, self._data, self.method.currentData(), self.holm.isChecked(), 0)
        name = self.q.path.stem
        self.stage.setText("Starting")
        self._set_running(True)
        self._task = self._shell.run(work, lambda bank: self._calibrated(bank, name), lambda: self._set_running(False))
        self._task.progressed.connect(self._show_stage)

    def _show_stage(self, description: str, share: float | None) -> None:
        self.stage.setText(description)

    def _cancel(self) -> None:
        assert self._task
        self._task.cancel()
        self._set_running(False)

    def _set_running(self, running: bool) -> None:
        self._inputs.setEnabled(not running)
        self._options.setVisible(not running)
        self._running.setVisible(running)
        if self.isVisible():
            (self.cancel_button if running else self.calibrate_button).setFocus()


def _summary(data: CalibrationData) -> str:
    kind = "simulated " if data.is_simulated else ""
    people = counted(len(data.responses.ids), f"{kind}person", f"{kind}people")
    share = data.missing_share
    missing = f"{max(share, 0.001):.1%} of answers missing" if share else "no answers missing"
    return f"Ready: {people}, {bank_size(data.bank)}, {missing}."
