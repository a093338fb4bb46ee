"""The main window: a bar, the place where problems show, and the current mode."""

from PySide6.QtGui import QCloseEvent, QIcon, QKeySequence
from PySide6.QtWidgets import QMainWindow, QWidget

from cdcat_desktop import resources
from cdcat_desktop.errors import UserError
from cdcat_desktop.ui.home import HomePage
from cdcat_desktop.ui.modes import MODES, Mode, load_libraries
from cdcat_desktop.ui.pages import Pages
from cdcat_desktop.ui.shell import Shell
from cdcat_desktop.ui.widgets import STRETCH, Notice, button, column, frame, label, picture, row
from cdcat_desktop.version import APP_NAME


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle(APP_NAME)
        self.setWindowIcon(QIcon(str(resources.FOLDER / "icon.svg")))
        self.setMinimumSize(960, 600)
        self.shell = Shell(self)
        self.modes: dict[str, QWidget] = {}
        self._loaded = False
        self._awaited: Mode | None = None

        self._mode_name = label(role="muted", wrap=False)
        self.home_button = button("Home", self.go_home, "quiet")
        self.home_button.setShortcut(QKeySequence("Alt+Home"))
        self.theme_button = button("", self.shell.theme.toggle, "quiet")
        title = picture("icon.svg", 26), label(APP_NAME, "strong", wrap=False), self._mode_name
        self._bar = frame(row(*title, STRETCH, self.home_button, self.theme_button, margins=(28, 6, 16, 6)), "bar")
        self.problem = Notice(button("Dismiss", self.shell.clear_problem, "quiet"))
        self._problem_place = frame(row(self.problem, margins=(28, 12, 28, 0)))
        self._pages = Pages(self.shell)
        self.home = HomePage(MODES, self._open_mode)
        self.setCentralWidget(frame(column(self._bar, self._problem_place, (self._pages, 1), spacing=0)))

        self.shell.problem_changed.connect(self._show_problem)
        self.shell.student_present.connect(self._bar.setHidden)
        self.shell.theme.changed.connect(self._name_other_theme)
        self._name_other_theme()
        self.go_home()

    def open_on_screen(self) -> None:
        self.show()
        self.shell.run(load_libraries, self._libraries_loaded)

    def go_home(self) -> None:
        self._show("", self.home)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.hide()
        self.shell.stop_tasks()
        super().closeEvent(event)

    def _open_mode(self, mode: Mode) -> None:
        if not self._loaded:
            self._awaited = mode
            self._mode_name.setText(f"Opening {mode.name}…")
            return
        if mode.name not in self.modes:
            try:
                self.modes[mode.name] = mode.build(self.shell)
            except UserError as problem:
                self.go_home()
                self.shell.show_problem(problem)
                return
        self._show(mode.name, self.modes[mode.name])

    def _libraries_loaded(self, _: None) -> None:
        self._loaded = True
        if self._awaited:
            self._open_mode(self._awaited)

    def _show(self, name: str, page: QWidget) -> None:
        self._mode_name.setText(name)
        self._pages.turn_to(page)
        self.home_button.setVisible(page is not self.home)

    def _show_problem(self, message: str) -> None:
        self.problem.say("problem", message)
        self._problem_place.setVisible(bool(message))

    def _name_other_theme(self) -> None:
        self.theme_button.setText("Light theme" if self.shell.theme.is_dark else "Dark theme")
