"""What the command line writes to standard error: problems, notes and progress."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from cdcat_desktop.errors import DataNote, UserError
from cdcat_desktop.progress import Progress, no_progress


@contextmanager
def problems_as_sentences() -> Iterator[None]:
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", DataNote)
            yield
    except UserError as error:
        print(error, file=sys.stderr)
        raise SystemExit(1) from None
    for warning in caught:
        print(f"Note: {warning.message}", file=sys.stderr)


@contextmanager
def terminal_progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield no_progress
        return
    from rich.console import Console
    from rich.progress import Progress as Display

    with Display(console=Console(stderr=True), transient=True) as display:
        task = display.add_task("", total=None)
        yield lambda description, share: display.update(
            task, description=description, completed=share, total=None if share is None else 1
        )
