"""A read-only table of text, sortable by mouse or keyboard."""

import html
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from heapq import nlargest
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

_Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_WIDEST_COLUMN = 250
_SHORT_TEXT = 20
_MEASURED_ROWS = 2000
_CELL_PADDING = 18


@dataclass(frozen=True)
class Column:
    """Each function takes the object that a row stands for."""

    title: str
    text: Callable[[Any], str]
    key: Callable[[Any], Any] | None = None  # to sort by, in place of the text; None sorts last
    numeric: bool = False
    stretch: bool = False
    bold: Callable[[Any], bool] = lambda _: False

    @property
    def alignment(self) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if self.numeric else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter


class _Model(QAbstractTableModel):
    columns: Sequence[Column] = ()
    rows: Sequence[Any] = ()

    def replace(self, columns: Sequence[Column], rows: Sequence[Any]) -> None:
        self.beginResetModel()
        self.columns, self.rows = columns, rows
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and section < len(self.columns):
            if role == _Role.DisplayRole:
                return self.columns[section].title
            if role == _Role.TextAlignmentRole:
                return self.columns[section].alignment
        return None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        column, row = self.columns[index.column()], self.rows[index.row()]
        if role == _Role.DisplayRole:
            return column.text(row).replace("\n", " ")
        if role == _Role.TextAlignmentRole:
            return column.alignment
        if role == _Role.ToolTipRole and len(column.text(row)) > _SHORT_TEXT:
            return f"<p>{html.escape(column.text(row))}</p>"
        if role == _Role.FontRole and column.bold(row):
            font = QFont()
            font.setBold(True)
            return font
        return None


class TableView(QTableView):
    chosen = Signal()  # by Enter or a double click
    current_changed = Signal()

    def __init__(self, name: str, sortable: bool = False) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(32)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionsClickable(sortable)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._sort)
        self.doubleClicked.connect(self.chosen)
        self.selectionModel().currentRowChanged.connect(self.current_changed)

    def show_rows(self, columns: Sequence[Column], rows: Sequence[Any]) -> None:
        header = self.horizontalHeader()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(False)
        self._model.replace(columns, rows)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        for at, column in enumerate(columns):
            if column.stretch:
                header.setSectionResizeMode(at, QHeaderView.ResizeMode.Stretch)
            else:
                self.setColumnWidth(at, max(self._text_width(column, rows), header.sectionSizeHint(at)))

    def current(self) -> Any:
        """The object of the current row, or None."""
        index = self.currentIndex()
        return self._model.rows[index.row()] if index.isValid() else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        header = self.horizontalHeader()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit()
        elif event.key() == Qt.Key.Key_Space and header.sectionsClickable() and self.currentIndex().isValid():
            at = self.currentIndex().column()
            again = header.sortIndicatorSection() == at and header.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder
            header.setSortIndicator(at, Qt.SortOrder.DescendingOrder if again else Qt.SortOrder.AscendingOrder)
        else:
            super().keyPressEvent(event)

    def _text_width(self, column: Column, rows: Sequence[Any]) -> int:
        """Qt measures only the rows near the top, and would cut the numbers further down."""
        self.ensurePolished()
        longest = nlargest(5, {column.text(row) for row in rows[:_MEASURED_ROWS]}, key=len)
        width = max(map(self.fontMetrics().horizontalAdvance, longest), default=0)
        return min(round(width * 1.08) + _CELL_PADDING, _WIDEST_COLUMN)  # with room for bold

    def _sort(self, at: int, order: Qt.SortOrder) -> None:
        if at < 0:
            return
        header = self.horizontalHeader()
        header.setSortIndicatorShown(True)
        self.setColumnWidth(at, max(self.columnWidth(at), header.sectionSizeHint(at)))  # with room for the arrow
        key = self._model.columns[at].key or self._model.columns[at].text
        rows, current = self._model.rows, self.current()
        known = sorted(
            (row for row in rows if key(row) is not None), key=key, reverse=order == Qt.SortOrder.DescendingOrder
        )
        rows = known + [row for row in rows if key(row) is None]
        self._model.replace(self._model.columns, rows)
        self.setCurrentIndex(self._model.index(0 if current is None else rows.index(current), at))
        self.scrollToTop()
