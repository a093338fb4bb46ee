"""The list of sittings, from which a report reopens or a paused test continues."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from cdcat_desktop.classroom.records import Sitting
from cdcat_desktop.names import name_key
from cdcat_desktop.reports.formats import bank_title, local_time
from cdcat_desktop.ui.table_view import Column, TableView
from cdcat_desktop.ui.widgets import STRETCH, button, column, frame, label, row, set_role

_COLUMNS = [
    Column("Student", lambda sitting: sitting.student, lambda sitting: name_key(sitting.student), stretch=True),
    Column("Question bank", lambda sitting: bank_title(sitting.bank)),
    Column("Started", lambda sitting: local_time(sitting.started_at), lambda sitting: sitting.started_at),
    Column("Answers", lambda sitting: str(sitting.answered), lambda sitting: sitting.answered, numeric=True),
    Column("Status", lambda sitting: "Finished" if sitting.is_finished else "Paused"),
]


class PastTests(QFrame):
    def __init__(self, open_report: Callable[[str], None], resume: Callable[[str], None]) -> None:
        super().__init__()
        self.table = TableView("Past tests", sortable=True)
        self.resume_button = button("Continue the test", lambda: resume(self.table.current().id))
        self.report_button = button("Open the report", lambda: open_report(self.table.current().id))
        self.table.chosen.connect(self.report_button.click)
        self.table.current_changed.connect(self._offer_actions)
        self._list = frame(column((self.table, 1), row(STRETCH, self.resume_button, self.report_button)))
        self._list.hide()
        self._empty = label(
            "No tests yet.\n\nType a student's name and start one. Its report will be kept here.", "empty", centred=True
        )
        self.setLayout(column(label("Past tests", "title"), (self._empty, 1), (self._list, 1), margins=22))
        set_role(self, "card")

    def show_sittings(self, sittings: list[Sitting]) -> None:
        self._empty.setVisible(not sittings)
        self._list.setVisible(bool(sittings))
        self.table.show_rows(_COLUMNS, sittings)
        self.table.selectRow(0)

    def _offer_actions(self) -> None:
        sitting: Sitting | None = self.table.current()
        self.report_button.setEnabled(sitting is not None)
        self.resume_button.setVisible(sitting is not None and not sitting.is_finished)
