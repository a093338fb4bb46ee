"""A widget that shows one of the report figures in the current theme."""

from collections.abc import Callable

from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cdcat_desktop.reports.palette import Palette
from cdcat_desktop.ui.theme import Theme
from cdcat_desktop.ui.widgets import column

Drawing = Callable[[Figure, Palette], None]


class Plot(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._drawing: Drawing = lambda figure, palette: None
        self.figure = Figure(figsize=(1, 0.5))
        self._canvas = FigureCanvasQTAgg(self.figure)  # type: ignore[no-untyped-call]
        self._canvas.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)  # lets the wheel scroll the page
        self._canvas.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self._canvas))
        theme.changed.connect(self._redraw)

    def show_drawing(self, drawing: Drawing, description: str) -> None:
        self._drawing = drawing
        self.setAccessibleName(description)
        self._redraw()

    def _redraw(self) -> None:
        self.figure.clear()
        self.figure.set_facecolor(self._theme.palette.card)
        # The image can be a pixel short of the canvas, whose own background is white.
        self._canvas.setStyleSheet(f"background: {self._theme.palette.card}")
        self._drawing(self.figure, self._theme.palette)
        self.figure.canvas.draw_idle()
