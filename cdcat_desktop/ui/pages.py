"""A stack of screens, of which one shows."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from cdcat_desktop.ui.shell import Shell


class Pages(QStackedWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell

    def turn_to(self, page: QWidget) -> None:
        """The keyboard goes to the page's focus proxy, and the last page's problem goes away."""
        self.shell.clear_problem()
        if self.indexOf(page) < 0:
            self.addWidget(page)
        self.setCurrentWidget(page)
        self.setFocusProxy(page)
        page.setFocus()
