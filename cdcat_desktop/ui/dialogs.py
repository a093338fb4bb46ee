"""Asking for a file, without blocking the event loop."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from cdcat_desktop.banks.file import SUFFIX

BANK_FILES = f"Banks (*{SUFFIX})"


def ask_to_open(parent: QWidget, title: str, kinds: str, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, title, f"{kinds};;All files (*)", chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_save(parent: QWidget, title: str, kinds: str, suggested: str, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, title, kinds, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(suggested).suffix)
    dialog.selectFile(suggested)
    dialog.open()


def _dialog(parent: QWidget, title: str, kinds: str, chosen: Callable[[Path], object]) -> QFileDialog:
    dialog = QFileDialog(parent, title, filter=kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
    return dialog
