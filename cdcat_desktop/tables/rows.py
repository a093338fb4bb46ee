"""From a CSV file or a workbook to raw rows."""

import csv
import io
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from bs4 import UnicodeDammit
from clevercsv import Detector
from python_calamine import CalamineError, CalamineWorkbook

from cdcat_desktop.errors import UserError
from cdcat_desktop.files import read_file

Rows = Sequence[Sequence[object]]

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")

_SAMPLE_LINES = 30


def read_sheets(path: Path) -> dict[str, Rows]:
    content = read_file(path)
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        return _workbook_sheets(content, path.name)
    return {"": _text_rows(content, path.name)}


def _workbook_sheets(content: bytes, name: str) -> dict[str, Rows]:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        return {sheet: book.get_sheet_by_name(sheet).to_python(skip_empty_area=False) for sheet in book.sheet_names}
    except (CalamineError, OSError) as error:
        raise UserError(
            f"{name} is damaged, has a password, or is not a workbook. Save it again as a plain .xlsx or .csv file."
        ) from error


def _text_rows(content: bytes, name: str) -> Rows:
    # chardet alone takes UTF-8 with one accented letter for Latin-1; this asks it only when UTF-8 does not fit.
    text = UnicodeDammit(content, user_encodings=["utf-8"]).unicode_markup
    if text is None or "\0" in text:
        raise UserError(f"{name} is not a table. Choose a .csv or .xlsx file.")
    lines = io.StringIO(text, newline=None)
    dialect = Detector().detect("".join(islice(lines, _SAMPLE_LINES)), delimiters=[",", ";", "\t"])
    lines.seek(0)
    delimiter = (dialect and dialect.delimiter) or ","
    rows: list[tuple[str, ...]] = []
    try:
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            # A Python loop lets the window's thread run, and the garbage collector stops revisiting tuples.
            rows.append(tuple(row))
    except csv.Error as error:
        raise UserError(
            f"{name}, row {len(rows) + 1}: a quotation mark is out of place or never closed. Correct or remove it."
        ) from error
    return rows
