"""Files that ship inside the package, so that a checkout, a wheel and a frozen app find them alike."""

from pathlib import Path

FOLDER = Path(__file__).parent
EXAMPLE_BANK = FOLDER / "example" / "fractions.cdbank"
EXAMPLE_RESPONSES = FOLDER / "example" / "simulated-responses.csv"
