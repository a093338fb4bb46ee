"""The first screen: a choice of mode."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from cdcat_desktop.ui.modes import Mode
from cdcat_desktop.ui.pages import start_keyboard_at
from cdcat_desktop.ui.widgets import STRETCH, button, column, label, picture, row


class HomePage(QWidget):
    def __init__(self, modes: Sequence[Mode], open_mode: Callable[[Mode], None]) -> None:
        super().__init__()
        self.cards = {mode.name: _mode_card(mode, partial(open_mode, mode)) for mode in modes}
        self.setLayout(
            column(
                STRETCH,
                label("What would you like to do?", "hero", centred=True),
                label(
                    "Find out which skills each student has mastered, from a short adaptive test.",
                    "muted",
                    centred=True,
                ),
                row(STRETCH, *self.cards.values(), STRETCH, spacing=24, margins=(0, 22, 0, 22)),
                label(
                    "An example is built in, so you need no files to begin. Everything stays on this computer.",
                    "muted",
                    centred=True,
                ),
                STRETCH,
                margins=(28, 20, 28, 60),
            )
        )
        start_keyboard_at(self, next(iter(self.cards.values())))


def _mode_card(mode: Mode, action: Callable[[], None]) -> QPushButton:
    card = button("", action, "mode")
    card.setAccessibleName(f"{mode.name}: {mode.job}")
    card.setFixedSize(400, 250)
    parts = (
        picture(mode.icon, 56),
        label(mode.name, "title"),
        label(mode.job, "strong"),
        label(mode.description, "muted"),
    )
    card.setLayout(column(*parts, STRETCH, spacing=10, margins=28))
    return card
