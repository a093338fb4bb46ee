"""A place to pick or drop one file, with a preview of how it was read."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFrame

from cdcat_desktop.errors import counted
from cdcat_desktop.tables.cells import text_of
from cdcat_desktop.tables.table import Table
from cdcat_desktop.ui.dialogs import ask_to_open
from cdcat_desktop.ui.table_view import Column, TableView
from cdcat_desktop.ui.widgets import button, column, label, row, set_role

_PREVIEW_ROWS = 200
_PREVIEW_COLUMNS = 40


class FileCard(QFrame):
    def __init__(self, title: str, kinds: str, hint: str, changed: Callable[[], None]) -> None:
        super().__init__()
        self.path: Path | None = None
        self._changed = changed
        self._caption = label("No file yet", "muted")
        self.choose_button = button("Choose file…", lambda: ask_to_open(self, title, kinds, self._take))
        self.choose_button.setAccessibleName(f"Choose the {title} file")
        self._empty = label(f"Drop a CSV or Excel file here\n\n{hint}", "empty", centred=True)
        self.preview = TableView(f"Preview of the {title}")
        self.preview.hide()
        heading = row((column(label(title, "heading"), self._caption, spacing=2), 1), self.choose_button)
        self.setLayout(column(heading, (self._empty, 1), (self.preview, 1), margins=18))
        self.setAcceptDrops(True)
        set_role(self, "card")

    def show_table(self, table: Table | None) -> None:
        self._empty.setVisible(table is None)
        self.preview.setVisible(table is not None)
        if table is None:
            if self.path:
                self._caption.setText(f"{self.path.name} could not be read")
            return
        rows, columns = table.body.shape
        cut = " (the start is shown)" if rows > _PREVIEW_ROWS or columns > _PREVIEW_COLUMNS else ""
        self._caption.setText(f"{table.name}: {counted(rows, 'row')}, {counted(columns, 'column')}{cut}")
        cells = table.body.iloc[:_PREVIEW_ROWS, :_PREVIEW_COLUMNS].to_numpy().tolist()
        titles = table.header[:_PREVIEW_COLUMNS]
        self.preview.show_rows([Column(title, partial(_cell_text, at)) for at, title in enumerate(titles)], cells)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        if len(urls) == 1 and urls[0].isLocalFile():
            event.acceptProposedAction()
            set_role(self, "drop")

    def dragLeaveEvent(self, event: QEvent) -> None:
        set_role(self, "card")

    def dropEvent(self, event: QDropEvent) -> None:
        set_role(self, "card")
        self._take(Path(event.mimeData().urls()[0].toLocalFile()))

    def _take(self, path: Path) -> None:
        self.path = path
        self._changed()


def _cell_text(at: int, cells: list[object]) -> str:
    return text_of(cells[at])
