"""Looking over the two files before calibrating, and collecting what is wrong with each."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from cdcat_desktop.banks.file import is_bank_file
from cdcat_desktop.errors import UserError
from cdcat_desktop.jobs.calibrating import CalibrationData, check_data
from cdcat_desktop.jobs.inputs import open_q, open_responses
from cdcat_desktop.tables.q_matrix import q_matrix_frame
from cdcat_desktop.tables.reader import read_table
from cdcat_desktop.tables.table import Table


@dataclass
class Inspection:
    responses: Table | None = None
    q: Table | None = None
    data: CalibrationData | None = None  # set when calibration can start
    problems: list[str] = field(default_factory=list)


def inspect_files(responses: Path | None, q: Path | None) -> Inspection:
    found = Inspection()

    @contextmanager
    def collecting() -> Iterator[None]:
        try:
            yield
        except UserError as problem:
            found.problems.append(str(problem))

    with collecting():
        if responses:
            found.responses = open_responses(responses)
    with collecting():
        if q:
            found.q = None if is_bank_file(q) else read_table(q, "item")  # shown even if its entries are refused
            source = open_q(q)
            found.q = found.q or Table.from_frame(q_matrix_frame(source.bank), q.name)
            if found.responses:
                found.data = check_data(found.responses, source)
    return found
