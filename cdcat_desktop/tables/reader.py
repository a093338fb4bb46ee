"""Finding the table among a file's sheets, titles and empty rows."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from cdcat_desktop.errors import UserError, listing
from cdcat_desktop.files import PathLike, read_file
from cdcat_desktop.names import name_key
from cdcat_desktop.tables.cells import Rows, text_of, unguard_formula
from cdcat_desktop.tables.delimited import delimited_rows
from cdcat_desktop.tables.table import Table
from cdcat_desktop.tables.workbooks import WORKBOOK_SUFFIXES, workbook_sheets

TableSource = pd.DataFrame | PathLike

_HEADER_SEARCH_ROWS = 20


def read_table(source: TableSource, key: str, frame_name: str = "the table") -> Table:
    """`key` is a column that this kind of table usually has. It picks out the sheet and the header row."""
    if isinstance(source, pd.Series):  # one person's row
        source = source.to_frame().T
    if isinstance(source, pd.DataFrame):
        return Table.from_frame(source, frame_name)
    name = Path(source).name
    rows = _choose_sheet(_read_sheets(Path(source)), key, name)
    filled = [at for at, row in enumerate(rows) if any(map(text_of, row))]
    top = [rows[at] for at in filled[:_HEADER_SEARCH_ROWS]]
    start = _row_with(top, key)
    filled = filled[_first_full_row(top) if start is None else start :]
    header = [unguard_formula(text_of(cell)) for cell in rows[filled[0]]]
    width = max(at for at, title in enumerate(header) if title) + 1
    if width < 2:
        raise UserError(f"{name} has only one column. Separate its columns with commas, semicolons or tabs.")

    cells = np.empty((len(filled) - 1, width), dtype=object)
    for target, at in zip(cells, filled[1:], strict=True):
        row = rows[at]
        if len(row) < width or any(map(text_of, row[width:])):
            raise UserError(
                f"{name}, row {at + 1}: it has {'fewer' if len(row) < width else 'more'} cells than the "
                f"{width} columns of the header. Check the row and the header for a missing or extra cell."
            )
        target[:] = row[:width]
    used = [at for at in range(width) if header[at] or any(map(text_of, cells[:, at]))]
    body = pd.DataFrame(cells if len(used) == width else cells[:, used], dtype=object, copy=False)
    return Table(name, [header[at] for at in used], body, [at + 1 for at in filled[1:]])


def _read_sheets(path: Path) -> dict[str, Rows]:
    content = read_file(path)
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        return workbook_sheets(content, path.name)
    return {"": delimited_rows(content, path.name)}


def _choose_sheet(sheets: dict[str, Rows], key: str, name: str) -> Rows:
    filled = {title: rows for title, rows in sheets.items() if any(text_of(cell) for row in rows for cell in row)}
    if not filled:
        raise UserError(f"{name} is empty. Check that it is the right file and that it was saved.")
    keyed = {title: rows for title, rows in filled.items() if _row_with(rows[:_HEADER_SEARCH_ROWS], key) is not None}
    candidates = keyed or filled
    if len(candidates) > 1:
        raise UserError(
            f"{name} has several sheets that could be the table: {listing(candidates)}. "
            "Save the one you want as a file of its own."
        )
    return next(iter(candidates.values()))


def _row_with(rows: Rows, key: str) -> int | None:
    for at, row in enumerate(rows):
        if _filled_cells(row) > 1 and any(name_key(text_of(cell)) == key for cell in row):
            return at
    return None


def _first_full_row(rows: Rows) -> int:
    """A title fills few cells; a header fills most."""
    counts = [_filled_cells(row) for row in rows]
    return next(at for at, count in enumerate(counts) if count > max(counts) / 2)


def _filled_cells(row: Sequence[object]) -> int:
    return sum(bool(text_of(cell)) for cell in row)
