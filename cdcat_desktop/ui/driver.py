"""Working the real window by clicks and keys, for the self-test and the test suite."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from cdcat_desktop.ui.background import Task
from cdcat_desktop.ui.window import MainWindow

_PATIENCE_SECONDS = 120


class StepFailedError(Exception):
    pass


def expect(condition: object, what: str) -> None:
    if not condition:
        raise StepFailedError(f"expected {what}")


class Driver:
    def __init__(self, window: MainWindow) -> None:
        QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)  # those cannot be typed into
        self.window = window
        window.resize(1366, 768)
        window.open_on_screen()
        window.activateWindow()
        self.settle()

    def wait_for(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if condition():
                return
            expect(time.monotonic() < deadline, what)
            time.sleep(0.002)  # unlike QTest.qWait, this lets other Python threads run

    def settle(self) -> None:
        self.wait_for(lambda: not self.window.shell.findChildren(Task), "background work to end")
        QCoreApplication.processEvents()

    def click(self, widget: QWidget) -> None:
        name = widget.accessibleName() or widget.property("text")
        expect(widget.isVisible() and widget.isEnabled(), f'"{name}" to be on offer')
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
        self.settle()

    def press(self, *keys: Qt.Key) -> None:
        for key in keys:
            QTest.keyClick(self.window.focusWidget(), key)
            self.settle()

    def type_into(self, widget: QWidget, text: str) -> None:
        self.click(widget)
        QTest.keyClicks(widget, text)

    def open_mode(self, name: str) -> QWidget:
        if not self.window.home.isVisible():
            self.click(self.window.home_button)
        self.click(self.window.home.cards[name])
        expect(name in self.window.modes, f"{name} mode to open")
        return self.window.modes[name]

    def pick_file(self, opener: QWidget, path: Path) -> None:
        self.click(opener)
        dialog = next((found for found in self.window.findChildren(QFileDialog) if found.isVisible()), None)
        name = dialog.findChild(QLineEdit, "fileNameEdit") if dialog else None
        expect(name, "a file dialog")
        assert isinstance(name, QLineEdit)
        name.setText(str(path))  # QTest can type ASCII only, and a user's folder may not be
        QTest.keyClick(name, Qt.Key.Key_Return)
        self.settle()
        self.window.activateWindow()
        self.settle()
