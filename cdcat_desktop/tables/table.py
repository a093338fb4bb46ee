"""A table with a header, from a file or a data frame, that can say where each cell is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from cdcat_desktop.errors import UserError
from cdcat_desktop.names import name_key
from cdcat_desktop.tables.cells import text_of, unguard_formula


@dataclass(frozen=True)
class Table:
    name: str  # how messages refer to it
    header: list[str]
    body: pd.DataFrame
    row_numbers: Sequence[int]  # as a spreadsheet shows them
    has_header: bool = True
    index: "pd.Index[Any] | None" = None  # a data frame's own

    def __post_init__(self) -> None:
        if self.body.empty:
            raise UserError(f"{self.name} has no data under its header. Check that it is the right table.")
        seen = set()
        for title in filter(None, self.header):
            if name_key(title) in seen:
                raise UserError(
                    f'{self.name} has two columns called "{title}". '
                    "The first row must give every column a name of its own."
                )
            seen.add(name_key(title))

    @classmethod
    def from_frame(cls, frame: pd.DataFrame, name: str) -> "Table":
        header = [text_of(title) for title in frame.columns]
        has_header = not isinstance(frame.columns, pd.RangeIndex)
        return cls(name, header, frame, range(1, len(frame) + 1), has_header, frame.index)

    @property
    def row_names(self) -> "pd.Index[Any] | None":
        """A data frame's index, unless it only counts the rows."""
        return None if isinstance(self.index, pd.RangeIndex) else self.index

    def find(self, title: str) -> int | None:
        return next((at for at, own in enumerate(self.header) if name_key(own) == title), None)

    def require(self, *titles: str) -> list[int]:
        found = [self.find(title) for title in titles]
        if None in found:
            raise UserError(
                f'{self.name} has no column called "{titles[found.index(None)]}". '
                f"Its header must include: {', '.join(titles)}."
            )
        return [at for at in found if at is not None]

    def column(self, at: int) -> "pd.Series[Any]":
        return self.body.iloc[:, at]

    def texts(self, at: int) -> list[str]:
        return [unguard_formula(text_of(cell)) for cell in self.column(at)]

    def text(self, row: int, at: int) -> str:
        return text_of(self.body.iloc[row, at])

    def names(self, at: int, kind: str) -> list[str]:
        """A column in which every row must have a different value."""
        return self.checked_names(self.texts(at), kind)

    def checked_names(self, names: list[str], kind: str) -> list[str]:
        first_rows: dict[str, int] = {}
        for row, name in enumerate(names):
            if not name:
                raise self.problem(row, None, f"the {kind} is missing. Fill it in, or remove the row.")
            first = first_rows.setdefault(name_key(name), row)
            if first != row:
                raise self.problem(
                    row, None, f'the {kind} "{name}" is also in row {self.row_numbers[first]}. Rename or remove one.'
                )
        return names

    def value_columns(self, besides: int | None) -> list[int]:
        """All columns but the one that names the rows, and R's unnamed first column of row numbers."""
        columns = [at for at, title in enumerate(self.header) if at != besides and (title or at)]
        for at in columns:
            if not self.header[at]:
                raise UserError(
                    f'{self.name}: the column after "{self.header[at - 1]}" has values but no name. '
                    "Name it in the header, or remove it."
                )
        return columns

    def problem(self, row: int, at: int | None, message: str) -> UserError:
        column = "" if at is None else f', column "{self.header[at]}"'
        return UserError(f"{self.name}, row {self.row_numbers[row]}{column}: {message}")
