"""One answer that can be selected."""

from PySide6.QtCore import QPoint, QSize
from PySide6.QtWidgets import QRadioButton, QSizePolicy

from cdcat_desktop.ui.widgets import label, row


class OptionButton(QRadioButton):
    """Its text is in a label, since a button's own text cannot wrap and reads "&" as a shortcut."""

    def __init__(self, letter: str, text: str) -> None:
        super().__init__()
        self.letter = letter
        self.setAccessibleName(f"{letter}: {text}")
        mark = label(letter, "letter", wrap=False)
        mark.setFixedWidth(20)
        self._layout = row(mark, (label(text, "answer"), 1), spacing=18, margins=(56, 15, 18, 15))
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._layout.minimumSize()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)
