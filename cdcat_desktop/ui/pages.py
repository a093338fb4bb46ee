"""A stack of screens, of which one shows."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from cdcat_desktop.ui.shell import Shell

_FIRST_CONTROL = "first_control"


def start_keyboard_at(page: QWidget, control: QWidget) -> None:
    """Qt's own focus proxy would make Tab skip the controls that come before this one."""
    page.setProperty(_FIRST_CONTROL, control)


class Pages(QStackedWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell

    def turn_to(self, page: QWidget) -> None:
        """The keyboard goes to the page's first control, and the last page's problem goes away."""
        self.shell.clear_problem()
        if self.indexOf(page) < 0:
            self.addWidget(page)
        self.setCurrentWidget(page)
        start_keyboard_at(self, page)
        while inner := page.property(_FIRST_CONTROL):
            page = inner
        page.setFocus()
