"""The questions table: `item`, `question`, options `A`, `B`, …, `answer`, `skills` and `explanation`."""

import datetime
from itertools import combinations
from string import ascii_uppercase

import pandas as pd

from cdcat_desktop.banks.bank import Attribute, Bank, Item, Option, Question
from cdcat_desktop.errors import listing
from cdcat_desktop.names import name_key
from cdcat_desktop.tables.q_matrix import check_attribute_count, check_item_size
from cdcat_desktop.tables.table import Table


def read_questions(table: Table) -> Bank:
    item_at, _, _, skills_at = table.require("item", "question", "answer", "skills")
    names = table.names(item_at, "item")
    reader = _QuestionReader(table)
    listed = [[skill.strip() for skill in cell.split(";") if skill.strip()] for cell in table.texts(skills_at)]
    spellings = {name_key(skill): skill for own in listed[::-1] for skill in own}  # the first one wins
    keys = [list(dict.fromkeys(map(name_key, own))) for own in listed]
    for row, (name, own) in enumerate(zip(names, keys, strict=True)):
        check_item_size(len(own), name, table, row)
    check_attribute_count(len(spellings), table.name)
    order = _skill_order(keys)
    items = tuple(
        Item(id=name, needs=tuple(sorted(map(order.index, own))), question=reader.question(row))
        for row, (name, own) in enumerate(zip(names, keys, strict=True))
    )
    return Bank(attributes=tuple(Attribute(name=spellings[key]) for key in order), items=items)


def _skill_order(listed: list[list[str]]) -> list[str]:
    """By first appearance, but keeping the order within each cell: it says what a group such as P(10) means."""
    waiting = list(dict.fromkeys(skill for own in listed for skill in own))
    pairs = {pair for own in listed for pair in combinations(own, 2)}
    order = []
    while waiting:
        order.append(min(waiting, key=lambda skill: any((other, skill) in pairs for other in waiting)))
        waiting.remove(order[-1])
    return order


class _QuestionReader:
    def __init__(self, table: Table) -> None:
        self._table = table
        titles = ["question", "answer", "explanation", "image", *ascii_uppercase]
        self._columns = {title: at for title in titles if (at := table.find(title.lower())) is not None}
        self._texts = {title: table.texts(at) for title, at in self._columns.items()}
        for at in self._columns.values():
            for row, cell in enumerate(table.column(at)):
                if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
                    raise table.problem(
                        row,
                        at,
                        "the spreadsheet has stored a date or a time. Format the column as Text and type it again.",
                    )

    def question(self, row: int) -> Question:
        cells = {title: texts[row] for title, texts in self._texts.items() if texts[row]}
        options = {letter: cells[letter] for letter in ascii_uppercase if letter in cells}
        key = cells.get("answer", "")
        for title, wrong, message in (
            ("question", "question" not in cells, "the question has no text. Write it, or remove the row."),
            ("image", "image" in cells, "questions cannot have images. Empty the cell, or remove the row."),
            (None, len(options) < 2, "a question needs at least two options, in columns A, B, C and so on."),
            (
                "answer",
                key.upper() not in options,
                f'"{key}" is not an option\'s letter. Write one of {listing(options)}.',
            ),
        ):
            if wrong:
                raise self._table.problem(row, self._columns[title] if title else None, message)
        return Question(
            text=cells["question"],
            options=tuple(Option(id=letter, text=text) for letter, text in options.items()),
            key=key.upper(),
            explanation=cells.get("explanation", ""),
        )


def questions_frame(bank: Bank) -> pd.DataFrame:
    """Items with no question get a row to fill in."""
    letters = {option.id for item in bank.items if item.question for option in item.question.options}
    rows = []
    for item in bank.items:
        row = {"item": item.id, "skills": "; ".join(bank.names_needed_by(item))}
        if question := item.question:
            row |= {"question": question.text, "answer": question.key, "explanation": question.explanation}
            row |= {option.id: option.text for option in question.options}
        rows.append(row)
    columns = ["item", "question", *sorted(letters or "ABCD"), "answer", "skills", "explanation"]
    return pd.DataFrame(rows, columns=columns, dtype=str).fillna("")
