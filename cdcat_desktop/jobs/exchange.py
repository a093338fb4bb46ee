"""Turning tables into banks, and banks into tables."""

from pathlib import Path

from cdcat_desktop.banks.bank import Bank, Item
from cdcat_desktop.banks.file import load_bank
from cdcat_desktop.errors import UserError, counted
from cdcat_desktop.jobs.inputs import open_q, pass_on
from cdcat_desktop.models.binomial import HIGHEST, LOWEST, bounded
from cdcat_desktop.tables.parameters import parameters_frame, read_parameters
from cdcat_desktop.tables.q_matrix import q_matrix_frame
from cdcat_desktop.tables.questions import questions_frame, read_questions
from cdcat_desktop.tables.reader import read_table
from cdcat_desktop.tables.writer import write_tables


def new_bank(questions: Path) -> Bank:
    return read_questions(read_table(questions, "question"))


def import_bank(parameters: Path, q: Path) -> Bank:
    source = open_q(q)
    values = read_parameters(read_table(parameters, "probability"), source)
    if moved := sum(int((abs(bounded(own) - own) > 1e-12).sum()) for own in values):
        pass_on(
            [
                f"{parameters.name}: {counted(moved, 'probability', 'probabilities')} had to be moved to "
                f"{LOWEST} or {HIGHEST}, so that no single answer can rule a profile out."
            ]
        )
    items = tuple(
        Item(id=item.id, needs=item.needs, question=item.question, probabilities=bounded(own).tolist())
        for item, own in zip(source.bank.items, values, strict=True)
    )
    return Bank(attributes=source.bank.attributes, items=items)


def export_tables(path: Path, parameters: Path | None, questions: Path | None, q: Path | None) -> None:
    wanted = [(parameters, parameters_frame), (questions, questions_frame), (q, q_matrix_frame)]
    outputs = [(output, frame) for output, frame in wanted if output]
    if not outputs:
        raise UserError("Say what to export: --parameters FILE, --questions FILE or --q FILE.")
    if len({output.resolve() for output, _ in outputs}) < len(outputs):
        raise UserError("Two of the tables would go to the same file. Give each a name of its own.")
    bank = load_bank(path)
    if parameters:
        bank.require_calibrated(path.name)
    write_tables({output: frame(bank) for output, frame in outputs})
