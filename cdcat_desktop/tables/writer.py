"""Writing tables as CSV or Excel, with text kept as text."""

import io
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from cdcat_desktop.errors import UserError
from cdcat_desktop.files import write_files
from cdcat_desktop.tables.cells import guard_formula


def require_table_name(path: Path) -> None:
    if path.suffix.lower() not in _FORMATS:
        raise UserError(f"{path} cannot name a table. Give a name that ends in .csv or .xlsx.")


def write_tables(tables: Mapping[Path, pd.DataFrame]) -> None:
    for path in tables:
        require_table_name(path)
    write_files({path: _FORMATS[path.suffix.lower()](frame) for path, frame in tables.items()})


def _csv(frame: pd.DataFrame) -> bytes:
    guarded = frame.rename(columns=guard_formula)
    for title in guarded.select_dtypes(object):
        guarded[title] = guarded[title].astype(str).map(guard_formula)
    text = guarded.to_csv(index=False, lineterminator="\n")
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")  # Excel needs the mark to read accents


def _xlsx(frame: pd.DataFrame) -> bytes:
    from openpyxl import Workbook  # slow to import, and most runs write CSV
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Sheet1")

    def cell(value: object) -> object:
        if not isinstance(value, str):
            return value
        text = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub(" ", value))
        text.data_type = "s"  # openpyxl would store text that starts with "=" as a formula
        return text

    for row in [tuple(frame.columns), *frame.itertuples(index=False)]:
        sheet.append([cell(value) for value in row])
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


_FORMATS = {".csv": _csv, ".xlsx": _xlsx}
