"""Commands that make and unpack banks. Each imports its job when run, which keeps the other commands quick."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Optional

from typer import Argument, Option

from cdcat_desktop.calibration.methods import DEFAULT_METHOD, METHODS
from cdcat_desktop.cli.arguments import BankPath, ResponsesPath
from cdcat_desktop.cli.console import terminal_progress
from cdcat_desktop.errors import UserError
from cdcat_desktop.files import write_files
from cdcat_desktop.resources import EXAMPLE_BANK, EXAMPLE_RESPONSES

if TYPE_CHECKING:
    from cdcat_desktop.banks.bank import Bank

_QPath = Annotated[Path, Argument(help="A Q-matrix, or a bank whose questions carry over.", show_default=False)]
_BankOut = Annotated[Path, Option(help="The .cdbank file to write.", show_default=False)]


def new(questions: Annotated[Path, Argument(help="The questions table.", show_default=False)], out: _BankOut) -> None:
    """Make a bank that is not calibrated yet from a table of questions."""
    from cdcat_desktop.jobs.exchange import new_bank

    print(_save(new_bank(questions), out))


def calibrate(
    responses: ResponsesPath,
    q: _QPath,
    out: _BankOut,
    method: Annotated[str, Option(help=f"One of {', '.join(METHODS)}.")] = DEFAULT_METHOD,
    holm: Annotated[bool, Option(help="Correct the selection tests by Holm's method.")] = True,
    seed: Annotated[int, Option(help="Seeds EM's extra starts.")] = 0,
    as_json: Annotated[bool, Option("--json", help="Print the fit as one JSON object.")] = False,
) -> None:
    """Estimate item parameters from responses, and write a bank."""
    from cdcat_desktop.banks.file import require_bank_name
    from cdcat_desktop.jobs import calibrating
    from cdcat_desktop.reports import calibration as report

    require_bank_name(out)
    with terminal_progress() as progress:
        bank = calibrating.calibrate(responses, q, method, holm=holm, seed=seed, progress=progress)
    saved = _save(bank, out)
    assert bank.calibration
    if as_json:
        print(json.dumps(report.calibration_summary(bank), indent=2))
        return
    figures = report.fit_figures(bank.calibration) | {"Models": report.model_counts(bank)}
    print(
        saved,
        *(f"  {name:<16}{value}" for name, value in figures.items()),
        *report.calibration_cautions(bank),
        sep="\n",
    )


def import_(
    parameters: Annotated[Path, Argument(help="The parameters table.", show_default=False)], q: _QPath, out: _BankOut
) -> None:
    """Make a bank from parameters that were calibrated elsewhere."""
    from cdcat_desktop.jobs.exchange import import_bank

    print(_save(import_bank(parameters, q), out))


def export(
    bank: BankPath,
    parameters: Annotated[Optional[Path], Option(help="Write the probabilities that tests are given with.")] = None,
    questions: Annotated[Optional[Path], Option(help="Write the questions.")] = None,
    q: Annotated[Optional[Path], Option(help="Write the Q-matrix.")] = None,
) -> None:
    """Write a bank's tables as .csv or .xlsx."""
    from cdcat_desktop.jobs.exchange import export_tables

    export_tables(bank, parameters, questions, q)


def example(folder: Annotated[Path, Argument(help="An existing folder.")] = Path()) -> None:
    """Copy the example fractions bank, and the simulated responses it was calibrated on."""
    copies = {folder / path.name: path.read_bytes() for path in (EXAMPLE_BANK, EXAMPLE_RESPONSES)}
    for path, content in copies.items():
        if path.is_file() and path.read_bytes() != content:
            raise UserError(f"{path} already exists, and would be lost. Choose another folder.")
    write_files(copies)
    print(f"Wrote {' and '.join(map(str, copies))}. The bank's parameters come from these simulated students.")


def _save(bank: "Bank", out: Path) -> str:
    from cdcat_desktop.banks.file import save_bank
    from cdcat_desktop.reports.calibration import bank_size

    save_bank(bank, out)
    return f"Wrote {out}: {bank_size(bank)}."
