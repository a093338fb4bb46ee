"""The form that starts a test."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QCompleter, QFrame

from cdcat_desktop.adaptive.design import Design
from cdcat_desktop.banks.bank import Bank
from cdcat_desktop.classroom.store import Store
from cdcat_desktop.errors import counted
from cdcat_desktop.jobs.examining import add_bank_file
from cdcat_desktop.reports.calibration import trust_cautions
from cdcat_desktop.reports.formats import bank_title, local_time
from cdcat_desktop.ui.background import Task
from cdcat_desktop.ui.dialogs import BANK_FILES, ask_to_open
from cdcat_desktop.ui.examiner.stopping_fields import StoppingFields
from cdcat_desktop.ui.shell import Shell
from cdcat_desktop.ui.widgets import STRETCH, Notice, button, column, frame, label, row, scrolling, set_role


class NewTestForm(QFrame):
    def __init__(self, shell: Shell, store: Store, start: Callable[[str, str, Design], None]) -> None:
        super().__init__()
        self._shell, self._store = shell, store
        self._loading: Task | None = None

        self.bank = _narrow_box("Question bank")
        self.open_button = button("Open…", lambda: ask_to_open(self, "Open a bank", BANK_FILES, self._add_bank))
        self.open_button.setAccessibleName("Open a bank file")
        self.about_bank, self.cautions = label(role="muted"), Notice()
        self.student = _narrow_box("Student")
        self.student.setEditable(True)
        self.student.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        # Inline completion would turn a new "Ann" into the known "Anna", and file her test under it.
        self.student.completer().setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        self.student.lineEdit().setPlaceholderText("Type a name, or pick one")
        self.stopping = StoppingFields()
        self.start_button = button(
            "Start the test",
            lambda: start(self.student.currentText(), self.bank.currentData(), Design(self.stopping.stopping())),
            "primary",
        )

        fields = column(
            column(
                label("1. Question bank", "strong"),
                row((self.bank, 1), self.open_button, spacing=8),
                self.about_bank,
                self.cautions,
                spacing=8,
            ),
            column(label("2. Student", "strong"), self.student, spacing=8),
            column(label("3. When should the test stop?", "strong"), self.stopping, spacing=8),
            STRETCH,
            spacing=18,
        )
        self.setLayout(
            column(label("Give a test", "title"), (scrolling(frame(fields)), 1), self.start_button, margins=22)
        )
        self.setFixedWidth(500)
        set_role(self, "card")

        self.bank.activated.connect(self._describe_bank)
        self._list_banks(store.usual_bank_id())

    def refresh_students(self) -> None:
        self.student.clear()
        self.student.addItems(self._store.student_names())
        self.student.setCurrentIndex(-1)

    def _add_bank(self, path: Path) -> None:
        self._shell.clear_problem()
        self._shell.run(lambda _: add_bank_file(self._store, path), self._list_banks)

    def _list_banks(self, selected_id: str) -> None:
        banks = self._store.banks()
        versions = Counter(bank.name for bank in banks)
        self.bank.clear()
        for bank in banks:
            opened = f", opened {local_time(bank.added_at)}" if versions[bank.name] > 1 else ""
            self.bank.addItem(bank_title(bank) + opened, bank.id)
        self.bank.setCurrentIndex(self.bank.findData(selected_id))
        self._describe_bank()

    def _describe_bank(self) -> None:
        if self._loading:
            self._loading.cancel()
        bank_id = self.bank.currentData()
        self._loading = self._shell.run(lambda _: self._store.bank(bank_id), self._show_bank)

    def _show_bank(self, bank: Bank) -> None:
        text = f"{counted(len(bank.items), 'question')} on {counted(len(bank.attributes), 'skill')}."
        if any(item.question is None for item in bank.items):
            text += " They are on paper: the screen names each one, and you mark the answer right or wrong."
        self.about_bank.setText(text)
        self.cautions.say("caution", *trust_cautions(bank))


def _narrow_box(name: str) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box
