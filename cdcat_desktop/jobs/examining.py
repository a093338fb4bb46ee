"""Making banks available to an examiner."""

from pathlib import Path

from cdcat_desktop.banks.file import load_bank
from cdcat_desktop.classroom.store import Store
from cdcat_desktop.resources import EXAMPLE_BANK


def open_classroom() -> Store:
    """The user's store, which always offers the example bank."""
    store = Store()
    store.add_bank(load_bank(EXAMPLE_BANK), "Fractions example")
    return store


def add_bank_file(store: Store, path: Path) -> str:
    bank = load_bank(path)
    bank.require_calibrated(path.name)
    return store.add_bank(bank, path.stem)
