"""Starting the application."""

import os
import sys

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from cdcat_desktop.errors import UserError
from cdcat_desktop.ui.window import MainWindow
from cdcat_desktop.version import APP_NAME


def has_screen() -> bool:
    """Qt aborts without one, so ask first."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def application() -> QApplication:
    app = QApplication.instance() or QApplication([APP_NAME])
    assert isinstance(app, QApplication)
    app.setStyle("Fusion")  # the one style that style.qss looks the same on everywhere
    return app


def run() -> int:
    if not has_screen():
        raise UserError("There is no screen to open the window on. See cdcat --help for the commands.")
    app = application()
    window = MainWindow()
    sys.excepthook = lambda kind, error, trace: window.shell.show_problem(error)
    window.resize((window.screen().availableSize() * 0.94).boundedTo(QSize(1366, 820)))
    window.open_on_screen()
    return app.exec()
