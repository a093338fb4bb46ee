"""Looking over the two files before calibrating, and collecting what is wrong with each."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from cdcat_desktop.banks.file import is_bank_file
from cdcat_desktop.errors import UserError
from cdcat_desktop.jobs.calibrating import CalibrationData, check_data
from cdcat_desktop.jobs.inputs import open_bank, open_q_table, open_responses
from cdcat_desktop.tables.q_matrix import q_matrix_frame, read_q_matrix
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
            if is_bank_file(q):
                source = open_bank(q)
                found.q = Table.from_frame(q_matrix_frame(source.bank), q.name)
            else:
                found.q = open_q_table(q)  # shown even if its entries are refused
                source = read_q_matrix(found.q)
            if found.responses:
                found.data = check_data(found.responses, source)
    return found
