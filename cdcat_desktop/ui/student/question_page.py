"""One question at a time. It never shows a key or an estimate."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cdcat_desktop.classroom.live import LiveTest
from cdcat_desktop.errors import UserError
from cdcat_desktop.ui.shell import Shell
from cdcat_desktop.ui.student.option_button import OptionButton
from cdcat_desktop.ui.widgets import PAGE_MARGINS, STRETCH, button, column, frame, label, row, scrolling

_MARKS = {"R": "Right", "W": "Wrong"}
_WIDTH = 780


class QuestionPage(QWidget):
    test: LiveTest

    def __init__(self, shell: Shell, finished: Callable[[], None], paused: Callable[[], None]) -> None:
        super().__init__()
        self._shell, self._finished = shell, finished
        self.options: list[OptionButton] = []
        self._student = label(role="strong")
        self.counter = label(role="muted")
        self._sheet = scrolling()
        self._sheet.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._hint = label(role="muted")
        self.confirm_button = button("Confirm answer", self._confirm, "primary")
        self.confirm_button.setMinimumSize(200, 46)
        self.pause_button = button("Pause the test", paused, "quiet")

        middle = frame(column(self.counter, (self._sheet, 1), row((self._hint, 1), self.confirm_button)))
        middle.setMaximumWidth(_WIDTH)
        top = row((self._student, 1), self.pause_button)
        self.setLayout(
            column(top, (row(STRETCH, (middle, 100), STRETCH, margins=(0, 20, 0, 24)), 1), margins=PAGE_MARGINS)
        )
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def begin(self, test: LiveTest) -> None:
        self.test = test
        self._student.setText(test.sitting.student)
        self._show_next()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        by_letter = {option.letter: option for option in self.options}
        arrows = {Qt.Key.Key_Down: 0, Qt.Key.Key_Up: -1}  # once an option has the focus, it handles these itself
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.confirm_button.click()
        elif event.key() in arrows:
            self._select(self.options[arrows[Qt.Key(event.key())]])
        elif event.text().upper() in by_letter:
            self._select(by_letter[event.text().upper()])
        else:
            super().keyPressEvent(event)

    def _select(self, option: OptionButton) -> None:
        option.setChecked(True)
        option.setFocus()
        self._sheet.ensureWidgetVisible(option)

    def _show_next(self) -> None:
        item = self.test.item
        self.setFocus()
        self.confirm_button.setEnabled(False)  # so a double click cannot answer the next question too
        if item is None:
            self._finished()
            return
        at_most = "" if self.test.sitting.design.stopping.is_fixed_length else "at most "
        self.counter.setText(f"Question {self.test.answered + 1} of {at_most}{self.test.most_questions}")
        if item.question:
            text, choices = item.question.text, {option.id: option.text for option in item.question.options}
            self._hint.setText("Click an answer or type its letter. Press Enter to confirm.")
        else:
            text, choices = (f"Ask question {item.id} from the paper copy.\nWas the answer right or wrong?", _MARKS)
            self._hint.setText("For the examiner: keep this screen away from the student.")
        self.text = label(text, "question")
        self.text.setContentsMargins(0, 0, 0, 18)
        self.options = [OptionButton(letter, choice) for letter, choice in choices.items()]
        for option in self.options:
            option.toggled.connect(self._allow_confirming)
        self._sheet.setWidget(frame(column(self.text, *self.options, STRETCH, spacing=10)))
        self._sheet.verticalScrollBar().setValue(0)
        for first, second in pairwise([self, *self.options, self.confirm_button, self.pause_button]):
            self.setTabOrder(first, second)

    def _allow_confirming(self) -> None:
        self.confirm_button.setEnabled(True)

    def _confirm(self) -> None:
        item, letter = self.test.item, next(option.letter for option in self.options if option.isChecked())
        try:
            if item and item.question:
                self.test.choose(letter)
            elif item:
                self.test.mark(letter == "R")
        except UserError as problem:
            self._shell.show_problem(problem)
            return
        self._shell.clear_problem()
        self._show_next()
