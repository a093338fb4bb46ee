"""The Q-matrix table: `item`, then one column per attribute."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from cdcat_desktop.banks.bank import Attribute, Bank, Item
from cdcat_desktop.errors import UserError, listing
from cdcat_desktop.limits import MAX_ATTRIBUTES, MAX_ATTRIBUTES_PER_ITEM
from cdcat_desktop.names import name_key
from cdcat_desktop.tables.cells import INVALID, as_q_entries, text_of
from cdcat_desktop.tables.table import Table


@dataclass(frozen=True)
class ItemSource:
    """A Q-matrix or a bank, as the list of items that another table is matched to."""

    name: str
    bank: Bank
    has_item_names: bool = True

    def places_by_key(self) -> dict[str, int]:
        """Each item's position, under the `name_key` of its id."""
        return {name_key(item.id): place for place, item in enumerate(self.bank.items)}


def read_q_matrix(table: Table) -> ItemSource:
    name_column = table.find("item")
    names = None
    if name_column is None and table.row_names is not None:
        names = table.checked_names([text_of(name) for name in table.row_names], "item")
    elif name_column is None and (not table.header[0] or (as_q_entries(table.column(0)) == INVALID).mean() >= 0.5):
        name_column = 0
    if name_column is not None:
        names = table.names(name_column, "item")

    columns = table.value_columns(besides=name_column)
    check_attribute_count(len(columns), table.name)
    if (as_q_entries(pd.Series([table.header[at] for at in columns])) != INVALID).all() and table.index is None:
        raise UserError(f'{table.name} has no header. Add a first row with "item" and the attributes\' names.')
    entries = np.column_stack([as_q_entries(table.column(at)) for at in columns])
    for row, at in np.argwhere(entries == INVALID)[:1]:
        found = listing([table.text(row, columns[at])])
        raise table.problem(
            row,
            columns[at],
            f"{found} is not 1 or 0. Write 1 if the item needs the attribute, else 0; "
            "or remove the column if it is not an attribute.",
        )
    unneeded = [table.header[at] for at, needed in zip(columns, entries.any(axis=0), strict=True) if not needed]
    if unneeded:
        raise UserError(
            f"{table.name}: no item needs {listing(unneeded)}. Mark the items that do, or remove the column."
        )

    items = []
    for row, name in enumerate(names or [str(number + 1) for number in range(len(entries))]):
        needs = tuple(np.flatnonzero(entries[row]).tolist())
        check_item_size(len(needs), name, table, row)
        items.append(Item(id=name, needs=needs))
    attributes = tuple(Attribute(name=table.header[at]) for at in columns)
    return ItemSource(table.name, Bank(attributes=attributes, items=tuple(items)), names is not None)


def check_attribute_count(count: int, name: str) -> None:
    if count == 0:
        raise UserError(f"{name} has no attributes. Add one column for each.")
    if count > MAX_ATTRIBUTES:
        raise UserError(
            f"{name} has {count} attributes, and the limit is {MAX_ATTRIBUTES}. "
            "Check that it is the right table, or split it into smaller banks."
        )


def check_item_size(size: int, item: str, table: Table, row: int) -> None:
    if size == 0:
        raise table.problem(row, None, f'item "{item}" needs no attribute. Give it at least one, or remove it.')
    if size > MAX_ATTRIBUTES_PER_ITEM:
        raise table.problem(
            row,
            None,
            f'item "{item}" needs {size} attributes, and the limit is {MAX_ATTRIBUTES_PER_ITEM}. Remove some.',
        )


def q_matrix_frame(bank: Bank) -> pd.DataFrame:
    frame = pd.DataFrame(bank.q_matrix().astype(int), columns=bank.attribute_names)
    frame.insert(0, "item", bank.item_ids, allow_duplicates=True)
    return frame
