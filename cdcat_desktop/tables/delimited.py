"""From delimited text, such as CSV, to raw rows."""

import csv
import io
from itertools import islice

from bs4 import UnicodeDammit
from clevercsv import Detector

from cdcat_desktop.errors import UserError
from cdcat_desktop.tables.cells import Rows

_SAMPLE_LINES = 30


def delimited_rows(content: bytes, name: str) -> Rows:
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
