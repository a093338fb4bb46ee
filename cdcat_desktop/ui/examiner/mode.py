"""Examiner mode: setting up a test, giving it, and reading its report."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent

from cdcat_desktop.adaptive.design import Design
from cdcat_desktop.classroom.live import LiveTest
from cdcat_desktop.jobs.examining import open_classroom
from cdcat_desktop.reports.mastery import MasteryReport, mastery_report
from cdcat_desktop.ui.examiner.new_test import NewTestForm
from cdcat_desktop.ui.examiner.past_tests import PastTests
from cdcat_desktop.ui.examiner.report_page import ReportPage
from cdcat_desktop.ui.pages import Pages, start_keyboard_at
from cdcat_desktop.ui.shell import Shell, T
from cdcat_desktop.ui.student.hand_over_page import HandOverPage
from cdcat_desktop.ui.student.question_page import QuestionPage
from cdcat_desktop.ui.widgets import PAGE_MARGINS, button, frame, row


class ExaminerMode(Pages):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._store = open_classroom()
        self._preparing = False
        self.form = NewTestForm(shell, self._store, self._start)
        self.past = PastTests(self._open_report, self._resume)
        self.overview = frame(row(self.form, (self.past, 1), spacing=16, margins=PAGE_MARGINS))
        start_keyboard_at(self.overview, self.form.student)
        self.report = ReportPage(shell.theme, self._show_overview)

        self.question = QuestionPage(shell, lambda: self.turn_to(self.finished), lambda: self.turn_to(self.paused))
        self.report_button = button(
            "Teacher: open the report", lambda: self._open_report(self.question.test.sitting.id)
        )
        self.finished = HandOverPage("All done. Thank you!", self.report_button)
        self.carry_on_button = button("Carry on", lambda: self.turn_to(self.question), "primary")
        self.leave_button = button("Teacher: finish it another time", self._show_overview)
        self.paused = HandOverPage("The test is paused", self.carry_on_button, self.leave_button)

        for page in (self.overview, self.report, self.question, self.finished, self.paused):
            self.addWidget(page)
        self.currentChanged.connect(self._announce_audience)
        self._show_overview()

    def showEvent(self, event: QShowEvent) -> None:
        self._announce_audience()

    def _announce_audience(self) -> None:
        if self.isVisible():
            self.shell.student_present.emit(self.currentWidget() not in (self.overview, self.report))

    def _show_overview(self) -> None:
        self.turn_to(self.overview)
        self.shell.run(lambda _: self._store.sittings(), self.past.show_sittings)
        self.form.refresh_students()

    def _start(self, student: str, bank_id: str, design: Design) -> None:
        self._prepare(lambda: LiveTest(self._store, self._store.start_sitting(student, bank_id, design)), self._give)

    def _resume(self, sitting_id: str) -> None:
        self._prepare(lambda: LiveTest(self._store, sitting_id), self._give)

    def _open_report(self, sitting_id: str) -> None:
        self._prepare(lambda: mastery_report(self._store, sitting_id), self._show_report)

    def _prepare(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """One at a time, so that a double click cannot start two tests."""
        if not self._preparing:
            self._preparing = True
            self.shell.run(lambda _: work(), done, self._end_preparing)

    def _end_preparing(self) -> None:
        self._preparing = False

    def _give(self, test: LiveTest) -> None:
        self.turn_to(self.question)
        self.question.begin(test)

    def _show_report(self, report: MasteryReport) -> None:
        self.report.show_report(report)
        self.turn_to(self.report)
