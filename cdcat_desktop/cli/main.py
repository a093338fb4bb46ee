"""The entry point: the window with no arguments, else a command."""

import io
import sys
from pathlib import Path
from typing import Annotated, Optional

from cdcat_desktop.cli.console import problems_as_sentences
from cdcat_desktop.version import APP_NAME, __version__


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Windows pipe cannot encode every name
    with problems_as_sentences():
        status = _run_command() if sys.argv[1:] else _open_window()
    sys.exit(status)


def _open_window() -> int:
    from cdcat_desktop.ui.app import run

    return run()


def _run_command() -> int:
    import typer

    from cdcat_desktop.cli import banks, results

    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

    @app.callback(invoke_without_command=True)
    def top(version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False) -> None:
        """Cognitive diagnostic adaptive testing. With no arguments, opens the window."""
        if version:
            print(APP_NAME, __version__)

    app.command()(banks.new)
    app.command()(banks.calibrate)
    app.command("import")(banks.import_)
    app.command()(banks.export)
    app.command()(results.score)
    app.command()(results.replay)
    app.command()(banks.example)

    @app.command()
    def self_test(
        screenshots: Annotated[
            Optional[Path], typer.Option(help="Save a picture of each screen in this folder.")
        ] = None,
    ) -> None:
        """Drive the real window through the main job, on scratch data."""
        from cdcat_desktop.ui.self_test import run_self_test

        run_self_test(screenshots, print)

    try:
        app(prog_name="cdcat")
    except SystemExit as finished:  # caught so that notes are still printed
        return int(finished.code or 0)
    return 0
