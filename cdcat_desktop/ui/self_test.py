"""`cdcat self-test`: the main job through the real window, on scratch data."""

import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

from cdcat_desktop.banks.file import load_bank
from cdcat_desktop.classroom.store import Store
from cdcat_desktop.errors import UserError
from cdcat_desktop.reports.mastery import Verdict, mastery_report
from cdcat_desktop.ui.app import application, has_screen
from cdcat_desktop.ui.driver import Driver, StepFailedError, expect
from cdcat_desktop.ui.examiner.mode import ExaminerMode
from cdcat_desktop.ui.psychometrician.mode import PsychometricianMode
from cdcat_desktop.ui.window import MainWindow

_STUDENT = "Simulated student"
_MASTERED = {0, 1, 2}  # the skills that this student has


def run_self_test(screenshots: Path | None, say: Callable[[str], object]) -> None:
    faults: list[str] = []
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        patch.dict(os.environ, {"CDCAT_HOME": scratch} | ({} if has_screen() else {"QT_QPA_PLATFORM": "offscreen"})),
        patch.object(sys, "excepthook", lambda kind, error, trace: faults.append(repr(error))),
    ):
        application()
        window = MainWindow()
        window.shell.problem_changed.connect(lambda message: faults.extend(filter(None, [message])))
        tour = _Tour(Driver(window), Path(scratch), screenshots)
        try:
            for name, step in tour.steps().items():
                try:
                    step()
                except StepFailedError as failure:
                    faults.append(str(failure))
                if faults:
                    raise UserError(f'The self-test failed at "{name}": {"; ".join(faults)}.')
                say(f"ok  {name}")
        finally:
            window.close()
    say("The self-test passed.")


class _Tour:
    def __init__(self, driver: Driver, scratch: Path, screenshots: Path | None) -> None:
        self._driver, self._screenshots = driver, screenshots
        self._bank_path = scratch / "Fractions.cdbank"

    def steps(self) -> dict[str, Callable[[], None]]:
        return {
            "Open the window": lambda: self._photograph("home"),
            "Calibrate the example": self._calibrate,
            "Export the bank": self._export,
            "Give a whole test": self._give_test,
            "Read its report": self._read_report,
            "Reopen it from the past tests": self._reopen,
        }

    def _calibrate(self) -> None:
        mode = self._driver.open_mode("Psychometrician")
        assert isinstance(mode, PsychometricianMode)
        self._psychometrician = mode
        self._driver.click(mode.data.example_button)
        self._photograph("data")
        self._driver.click(mode.data.calibrate_button)
        expect(mode.results.isVisible() and mode.results.table.model().rowCount() >= 100, "a table of items")
        mode.results.table.selectRow(108)
        expect(mode.results.plot.figure.axes, "a plot of the selected item")
        self._photograph("calibration")

    def _export(self) -> None:
        self._driver.pick_file(self._psychometrician.results.export_button, self._bank_path)
        expect(self._bank_path.exists() and load_bank(self._bank_path).is_calibrated, "a calibrated bank on disk")

    def _give_test(self) -> None:
        mode = self._driver.open_mode("Examiner")
        assert isinstance(mode, ExaminerMode)
        self._examiner = mode
        self._driver.pick_file(mode.form.open_button, self._bank_path)
        self._driver.type_into(mode.form.student.lineEdit(), _STUDENT)
        self._photograph("new-test")
        self._driver.click(mode.form.start_button)
        page = mode.question
        while page.isVisible() and (item := page.test.item) and item.question:
            knows, before = set(item.needs) <= _MASTERED, page.test.answered
            self._driver.click(next(option for option in page.options if (option.letter == item.question.key) == knows))
            if before == 1:
                self._photograph("question")
            self._driver.click(page.confirm_button)
            expect(len(Store().answers(page.test.sitting.id)) == before + 1, "each answer to be stored")
        expect(mode.finished.isVisible(), "the test to finish")
        self._photograph("finished")

    def _read_report(self) -> None:
        self._driver.click(self._examiner.report_button)
        self._expect_report()
        skills = mastery_report(Store(), self._examiner.question.test.sitting.id).skills
        wanted = [Verdict.MASTERED if at in _MASTERED else Verdict.NOT_YET for at in range(len(skills))]
        expect([skill.verdict for skill in skills] == wanted, "the report to find the skills that the student has")
        self._photograph("report")

    def _reopen(self) -> None:
        self._driver.click(self._examiner.report.back_button)
        self._photograph("past-tests")
        self._driver.click(self._examiner.past.report_button)
        self._expect_report()

    def _expect_report(self) -> None:
        report = self._examiner.report
        expect(report.isVisible() and report.student.text() == _STUDENT, "the student's report")

    def _photograph(self, name: str) -> None:
        if self._screenshots is None:
            return
        window = self._driver.window
        for _ in range(2):
            self._driver.settle()
            path = self._screenshots / f"{name}{'-dark' if window.shell.theme.is_dark else ''}.png"
            with suppress(OSError):  # saving then fails, and says so
                self._screenshots.mkdir(parents=True, exist_ok=True)
            expect(window.grab().save(str(path)), f"to be able to write {path}")
            window.shell.theme.toggle()
