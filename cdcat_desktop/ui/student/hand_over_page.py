"""What the student sees when the test ends or is paused, in place of the examiner's screens."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from cdcat_desktop.ui.widgets import STRETCH, column, label, picture, row


class HandOverPage(QWidget):
    def __init__(self, headline: str, *buttons: QPushButton) -> None:
        super().__init__()
        self.setLayout(
            column(
                STRETCH,
                row(STRETCH, picture("examiner.svg", 72), STRETCH),
                label(headline, "hero", centred=True),
                label("Your answers are saved. Please tell your teacher.", "muted", centred=True),
                row(STRETCH, *buttons, STRETCH, margins=(0, 28, 0, 40)),
                STRETCH,
                spacing=14,
            )
        )
        # The page holds the focus, not a button: one more Enter must not show the student their report.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
