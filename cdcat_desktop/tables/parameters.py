"""The parameters table: `item`, `group`, `probability`."""

import math

import numpy as np
import pandas as pd

from cdcat_desktop.banks.bank import Bank
from cdcat_desktop.errors import UserError, listing
from cdcat_desktop.models.arrays import Floats
from cdcat_desktop.models.profiles import group_labels
from cdcat_desktop.names import name_key
from cdcat_desktop.tables.cells import number_of
from cdcat_desktop.tables.q_matrix import ItemSource
from cdcat_desktop.tables.table import Table

_COLUMNS = ("item", "group", "probability")


def read_parameters(table: Table, source: ItemSource) -> list[Floats]:
    """Each of the source's items' group probabilities."""
    item_at, group_at, probability_at = table.require(*_COLUMNS)
    items = source.bank.items
    places = source.places_by_key()
    values = [np.full(2 ** len(item.needs), np.nan) for item in items]
    rows = zip(table.texts(item_at), table.texts(group_at), table.texts(probability_at), strict=True)
    for row, (name, label, text) in enumerate(rows):
        place = places.get(name_key(name))
        if place is None:
            raise table.problem(row, item_at, f'"{name}" is not in {source.name}. Check that the two belong together.')
        labels = group_labels(len(items[place].needs))
        group = labels.get(label.upper().replace(" ", ""))
        if group is None:
            raise table.problem(
                row,
                group_at,
                f'"{label}" is not a group of item "{name}". By {source.name}, its groups are {listing(labels, 4)}.',
            )
        if not math.isnan(values[place][group]):
            raise table.problem(row, None, f'{label} of item "{name}" is listed twice. Remove one of the rows.')
        values[place][group] = number_of(text)
        if not 0 <= values[place][group] <= 1:
            raise table.problem(row, probability_at, f'"{text}" is not a probability. Write a number from 0 to 1.')

    for item, probabilities in zip(items, values, strict=True):
        lacking = [label for label, group in group_labels(len(item.needs)).items() if math.isnan(probabilities[group])]
        if lacking:
            raise UserError(
                f'{table.name} has no probability for {listing(lacking)} of item "{item.id}". '
                f"Add the rows, or remove the item from {source.name}."
            )
    return values


def parameters_frame(bank: Bank) -> pd.DataFrame:
    rows = [
        (item.id, label, item.probabilities[group])
        for item in bank.items
        if item.probabilities
        for label, group in group_labels(len(item.needs)).items()
    ]
    return pd.DataFrame(rows, columns=list(_COLUMNS))
