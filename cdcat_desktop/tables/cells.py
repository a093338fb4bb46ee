"""What one cell means, however it was typed or stored."""

import math
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from cdcat_desktop.models.arrays import MISSING, Scores

Rows = Sequence[Sequence[object]]

INVALID = -2

_SCORE_WORDS = {"true": 1, "false": 0} | dict.fromkeys(["", "na", "n/a", "#n/a", "nan", "."], MISSING)
_Q_WORDS = {"true": 1, "false": 0, "x": 1, "": 0}
_FORMULA = re.compile(r"'*(?!-\d+(\.\d+)?$)[=+\-@\t\r]")


def text_of(cell: object) -> str:
    if isinstance(cell, str):
        return cell.strip()
    if isinstance(cell, bool | np.bool_):
        return "TRUE" if cell else "FALSE"
    if isinstance(cell, float | np.floating):
        return "" if np.isnan(cell) else str(int(cell) if float(cell).is_integer() else cell)
    return "" if cell is None or cell is pd.NA else str(cell)


def number_of(text: str) -> float:
    """With either decimal mark. NaN if it is not a number."""
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return math.nan


def guard_formula(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running CSV text as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def as_scores(column: "pd.Series[Any]") -> Scores:
    """1, 0, MISSING or INVALID for each cell."""
    return _decode(column, _SCORE_WORDS)


def as_q_entries(column: "pd.Series[Any]") -> Scores:
    """1, 0 or INVALID for each cell."""
    return _decode(column, _Q_WORDS)


def _decode(column: "pd.Series[Any]", words: dict[str, int]) -> Scores:
    def meaning(cell: object) -> int:
        text = text_of(cell).lower()
        number = number_of(text)
        return int(number) if number in (0, 1) else words.get(text, INVALID)

    codes, distinct = pd.factorize(column.to_numpy())
    meanings: Scores = np.array([*map(meaning, distinct), meaning(None)], np.int8)  # NaN has the code -1
    return meanings.take(codes)
