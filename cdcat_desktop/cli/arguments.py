"""Arguments that several commands take."""

from pathlib import Path
from typing import Annotated

from typer import Argument

BankPath = Annotated[Path, Argument(help="A .cdbank file.", show_default=False)]
ResponsesPath = Annotated[Path, Argument(help="The responses table.", show_default=False)]
