"""The responses table: `id`, then one column per item."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from cdcat_desktop.errors import UserError, counted, listing
from cdcat_desktop.models.arrays import MISSING, Scores
from cdcat_desktop.names import name_key
from cdcat_desktop.tables.cells import INVALID, as_scores
from cdcat_desktop.tables.q_matrix import ItemSource
from cdcat_desktop.tables.table import Table


@dataclass(frozen=True)
class Responses:
    ids: "pd.Index[Any]"
    scores: Scores  # (people, items), in the bank's order of items
    item_ids: list[str]  # the bank's, or the table's own where the Q-matrix has none
    absent_items: list[str]  # in the bank, with no column here
    notes: list[str]


def read_responses(table: Table, source: ItemSource) -> Responses:
    item_keys = source.places_by_key()
    id_column = _id_column(table, item_keys)
    decoded = {at: as_scores(table.column(at)) for at in table.value_columns(besides=id_column)}
    score_columns = [at for at, scores in decoded.items() if _holds_scores(scores)]
    item_ids = source.bank.item_ids
    notes = []
    if source.has_item_names and table.has_header:
        places = {at: item_keys[key] for at in decoded if (key := name_key(table.header[at])) in item_keys}
        _check_names_match(table, source, list(places), score_columns)
    else:
        places = {at: place for place, at in enumerate(decoded)}
        _check_counts_match(table, source, len(places))
        if table.has_header:
            item_ids = [table.header[at] for at in places]
        notes.append("Items were matched by position, because one of the two tables does not name them.")

    scores = np.full((len(table.body), len(item_ids)), MISSING, np.int8, order="F")
    for at, place in places.items():
        _check_scores(table, at, decoded[at])
        scores[:, place] = decoded[at]
    ids = _ids(table, id_column)
    unused = [table.header[at] for at in decoded if at not in places]
    if unused:
        notes.append(f"{table.name}: these columns hold no item's scores and were not used: {listing(unused)}.")
    silent = ids[(scores == MISSING).all(axis=1)]
    if len(silent):
        notes.append(
            f"{table.name}: {counted(len(silent), 'person', 'people')} gave no answers, "
            f"so nothing is known about them: {listing(map(str, silent))}."
        )
    found = set(places.values())
    absent = [item for place, item in enumerate(item_ids) if place not in found]
    return Responses(ids, np.ascontiguousarray(scores), item_ids, absent, notes)


def _id_column(table: Table, item_keys: dict[str, int]) -> int | None:
    named = table.find("id")
    if named is not None or table.row_names is not None:
        return named
    first = table.header[0]
    return 0 if name_key(first) not in item_keys and not (first and _holds_scores(as_scores(table.column(0)))) else None


def _holds_scores(scores: Scores) -> bool:
    return bool((scores >= 0).sum() > (scores == INVALID).sum())


def _ids(table: Table, id_column: int | None) -> "pd.Index[Any]":
    if table.index is not None:
        given = table.index if id_column is None else table.column(id_column)
        ids: pd.Index[Any] = pd.Index(given, name="id", tupleize_cols=False)
        return ids
    if id_column is None:
        return pd.RangeIndex(1, len(table.body) + 1, name="id")
    return pd.Index(table.names(id_column, "id"), name="id")


def _check_names_match(table: Table, source: ItemSource, matched: list[int], score_columns: list[int]) -> None:
    if not matched:
        raise UserError(
            f"{table.name} and {source.name} share no item names. The first has the columns "
            f"{listing(table.header, 3)}; the second has the items {listing(source.bank.item_ids, 3)}. "
            "Check that the two belong together and name their items alike."
        )
    unknown = [table.header[at] for at in sorted(set(score_columns) - set(matched))]
    if unknown:
        raise UserError(
            f"{table.name} has scores for {counted(len(unknown), 'item')} that {source.name} lacks: "
            f"{listing(unknown)}. Correct the spelling, or remove what does not belong."
        )


def _check_counts_match(table: Table, source: ItemSource, columns: int) -> None:
    if columns != len(source.bank.items):
        raise UserError(
            f"{table.name} has {counted(columns, 'item column')} and {source.name} has "
            f"{counted(len(source.bank.items), 'item')}, and there are no names to match them by. "
            "Name the items in both tables."
        )


def _check_scores(table: Table, at: int, scores: Scores) -> None:
    for row in np.flatnonzero(scores == INVALID)[:1].tolist():
        raise table.problem(
            row,
            at,
            f"{listing([table.text(row, at)])} is not a score. "
            "Write 1 for right, 0 for wrong, or leave the cell empty if the item was not given.",
        )
