"""Commands that classify people."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Optional

from typer import Option

import cdcat_desktop
from cdcat_desktop.adaptive.design import Design
from cdcat_desktop.adaptive.priors import DEFAULT_PRIOR, PRIORS
from cdcat_desktop.adaptive.rules import RULES
from cdcat_desktop.adaptive.starts import STARTS
from cdcat_desktop.adaptive.stopping import DEFAULT_CONFIDENCE, DEFAULT_MAX_ITEMS
from cdcat_desktop.cli.arguments import BankPath, ResponsesPath
from cdcat_desktop.cli.console import terminal_progress
from cdcat_desktop.errors import counted
from cdcat_desktop.files import refuse_to_replace_inputs

if TYPE_CHECKING:
    import pandas as pd

_Out = Annotated[Path, Option(help="The .csv or .xlsx file to write.", show_default=False)]
_Prior = Annotated[str, Option(help=f"One of {', '.join(PRIORS)}.")]


def _stopping(description: str, default: object = None) -> Any:
    return Option(help=description, show_default=str(default) if default else False, rich_help_panel="Stopping")


def score(bank: BankPath, responses: ResponsesPath, out: _Out, prior: _Prior = DEFAULT_PRIOR) -> None:
    """Classify each person from all of their answers."""
    _write_results(cdcat_desktop.score, bank, responses, out, prior=prior)


def replay(
    bank: BankPath,
    responses: ResponsesPath,
    out: _Out,
    rule: Annotated[str, Option(help=f"How items are chosen: {', '.join(RULES)}.")] = Design.rule,
    length: Annotated[Optional[int], _stopping("Give exactly this many items.")] = None,
    confidence: Annotated[
        Optional[float], _stopping("Stop when a profile is this probable.", DEFAULT_CONFIDENCE)
    ] = None,
    runner_up: Annotated[
        Optional[float], _stopping("Also wait until the second profile is less probable than this.")
    ] = None,
    attribute_confidence: Annotated[Optional[float], _stopping("Stop when every attribute is this sure.")] = None,
    min_items: Annotated[Optional[int], _stopping("Give at least this many items.", 1)] = None,
    max_items: Annotated[Optional[int], _stopping("Give at most this many items.", DEFAULT_MAX_ITEMS)] = None,
    start: Annotated[str, Option(help=f"The first item: {', '.join(STARTS)}.")] = Design.start,
    prior: _Prior = DEFAULT_PRIOR,
    seed: Annotated[int, Option(help="Seeds the medium and random starts.")] = 0,
) -> None:
    """Give each person an adaptive test, looking their answers up in the file."""
    _write_results(
        cdcat_desktop.replay,
        bank,
        responses,
        out,
        rule=rule,
        length=length,
        confidence=confidence,
        runner_up=runner_up,
        attribute_confidence=attribute_confidence,
        min_items=min_items,
        max_items=max_items,
        start=start,
        prior=prior,
        seed=seed,
    )


def _write_results(
    job: Callable[..., "pd.DataFrame"], bank: Path, responses: Path, out: Path, **options: object
) -> None:
    from cdcat_desktop.reports.calibration import trust_cautions
    from cdcat_desktop.tables.writer import require_table_name, write_tables

    require_table_name(out)
    refuse_to_replace_inputs([out], [bank, responses])
    with terminal_progress() as progress:
        results = job(bank, responses, progress=progress, **options)
    write_tables({out: results.reset_index()})
    cautions = trust_cautions(cdcat_desktop.load_bank(bank))
    print(f"Wrote {out}: {counted(len(results), 'person', 'people')}.", *cautions, sep="\n")
