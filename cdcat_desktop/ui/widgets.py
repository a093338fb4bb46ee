"""Small building blocks. Text given to them is shown as typed, never read as markup."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from cdcat_desktop import resources

STRETCH = None
PAGE_MARGINS = (28, 18, 28, 20)

Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None  # a tuple adds a stretch factor
Margins = int | tuple[int, int, int, int]
_Box = TypeVar("_Box", bound=QBoxLayout)


def set_role(widget: QWidget, role: str) -> None:
    """Choose one of the looks in style.qss."""
    widget.setProperty("role", role)
    widget.style().polish(widget)


def label(text: str = "", role: str = "", *, wrap: bool = True, centred: bool = False) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    if wrap:
        widget.setMinimumWidth(1)  # else one very long word would widen the window
    if centred:
        widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return widget


def picture(name: str, size: int) -> QLabel:
    widget = QLabel()
    widget.setPixmap(QIcon(str(resources.FOLDER / name)).pixmap(size))
    return widget


def button(text: str, action: Callable[[], object], role: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("role", role)
    widget.setAutoDefault(True)  # Enter presses it, as Space does
    widget.clicked.connect(lambda: action())
    return widget


def row(*parts: Part, spacing: int = 12, margins: Margins = 0) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, spacing, margins)


def column(*parts: Part, spacing: int = 12, margins: Margins = 0) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing, margins)


def _fill(layout: _Box, parts: tuple[Part, ...], spacing: int, margins: Margins) -> _Box:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for part in parts:
        child, stretch = part if isinstance(part, tuple) else (part, 0)
        if child is None:
            layout.addStretch(1)
        elif isinstance(child, QLayout):
            layout.addLayout(child, stretch)
        else:
            layout.addWidget(child, stretch)
    return layout


def frame(layout: QLayout, role: str = "") -> QFrame:
    widget = QFrame()
    widget.setProperty("role", role)
    widget.setLayout(layout)
    return widget


def card(*parts: Part, spacing: int = 10, margins: Margins = 18) -> QFrame:
    return frame(column(*parts, spacing=spacing, margins=margins), "card")


def scrolling(content: QWidget | None = None) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    if content:
        area.setWidget(content)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


class Notice(QFrame):
    """A message whose kind is shown by a sign as well as a colour. It hides when it has nothing to say."""

    def __init__(self, *actions: QWidget) -> None:
        super().__init__()
        self._sign, self._text = label(role="strong", wrap=False), label()
        self.setLayout(row(self._sign, (self._text, 1), *actions, margins=(14, 9, 14, 9)))
        self.hide()

    def say(self, kind: str, *lines: str) -> None:
        self._sign.setText({"info": "→", "good": "✓", "caution": "Note", "problem": "Problem"}[kind])
        self._text.setText("\n".join(lines))
        set_role(self, kind)
        self.setVisible(any(lines))

    def text(self) -> str:
        return self._text.text()
