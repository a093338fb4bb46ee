"""Light and dark: following the system until the user chooses."""

from dataclasses import asdict
from string import Template

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QWidget

from cdcat_desktop import resources
from cdcat_desktop.files import data_folder
from cdcat_desktop.reports.palette import DARK, LIGHT, Palette


class Theme(QObject):
    changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._settings = QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat, self)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply)
        self._apply()

    @property
    def is_dark(self) -> bool:
        system = "dark" if QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
        return bool(self._settings.value("theme", system) == "dark")

    @property
    def palette(self) -> Palette:
        return DARK if self.is_dark else LIGHT

    def toggle(self) -> None:
        self._settings.setValue("theme", "light" if self.is_dark else "dark")
        self._settings.sync()
        self._apply()

    def _apply(self) -> None:
        colours = self.palette
        palette = QPalette(QColor(colours.card), QColor(colours.page))
        for role, colour in {
            QPalette.ColorRole.Base: colours.card,
            QPalette.ColorRole.Text: colours.text,
            QPalette.ColorRole.WindowText: colours.text,
            QPalette.ColorRole.ButtonText: colours.text,
            QPalette.ColorRole.PlaceholderText: colours.muted,
            QPalette.ColorRole.Highlight: colours.accent,
            QPalette.ColorRole.HighlightedText: colours.on_accent,
        }.items():
            palette.setColor(role, QColor(colour))
        QGuiApplication.setPalette(palette)
        style = Template((resources.FOLDER / "style.qss").read_text(encoding="utf-8"))
        self._window.setStyleSheet(style.substitute(asdict(colours), folder=resources.FOLDER.as_posix()))
        self.changed.emit()
