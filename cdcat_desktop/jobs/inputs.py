"""Opening what a job is given: a path, a data frame or a bank."""

import warnings
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from cdcat_desktop.banks.bank import Bank
from cdcat_desktop.banks.file import is_bank_file, load_bank
from cdcat_desktop.errors import DataNote
from cdcat_desktop.files import PathLike
from cdcat_desktop.tables.q_matrix import ItemSource, read_q_matrix
from cdcat_desktop.tables.reader import TableSource, read_table
from cdcat_desktop.tables.table import Table


def open_bank(bank: Bank | PathLike) -> ItemSource:
    return ItemSource("the bank", bank) if isinstance(bank, Bank) else ItemSource(Path(bank).name, load_bank(bank))


def open_q(q: Bank | TableSource) -> ItemSource:
    if not isinstance(q, pd.DataFrame) and (isinstance(q, Bank) or is_bank_file(Path(q))):
        return open_bank(q)
    return read_q_matrix(open_q_table(q))


def open_q_table(q: TableSource) -> Table:
    return read_table(q, "item", "the Q-matrix")


def open_responses(responses: TableSource) -> Table:
    return read_table(responses, "id", "the responses table")


def pass_on(notes: Iterable[str]) -> None:
    """Call from a public function: the warning points at its caller."""
    for note in notes:
        warnings.warn(note, DataNote, stacklevel=3)
