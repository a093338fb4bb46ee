"""Cognitive diagnostic adaptive testing: calibrate a bank, then score or replay answers with it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cdcat_desktop.errors import DataNote, UserError
from cdcat_desktop.version import __version__

if TYPE_CHECKING:
    from cdcat_desktop.banks.file import load_bank, save_bank
    from cdcat_desktop.jobs.calibrating import calibrate
    from cdcat_desktop.jobs.scoring import replay, score

__all__ = ["DataNote", "UserError", "__version__", "calibrate", "load_bank", "replay", "save_bank", "score"]

# Loaded on first use, so that the window and `cdcat --help` do not wait for pandas.
_MODULES = {
    "calibrate": "jobs.calibrating",
    "load_bank": "banks.file",
    "replay": "jobs.scoring",
    "save_bank": "banks.file",
    "score": "jobs.scoring",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
