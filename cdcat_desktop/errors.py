"""Problems that the user can fix, and the wording that their messages share."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

T = TypeVar("T")


class UserError(Exception):
    """Its message is whole sentences that name the file, the place and the remedy."""


class DataNote(UserWarning):
    """Something the user should know about their data, which did not stop the job."""


def listing(names: Iterable[str], most: int = 5) -> str:
    """Quote the first few names, and count the rest."""
    quoted = [f'"{name if len(name) <= 40 else name[:39] + "…"}"' for name in names]
    if len(quoted) > most:
        quoted[most:] = [f"{len(quoted) - most:,} more"]
    return " and ".join(filter(None, [", ".join(quoted[:-1]), *quoted[-1:]]))


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def look_up(table: Mapping[str, T], name: str, option: str) -> T:
    if name not in table:
        raise UserError(f'There is no {option} "{name}". Choose one of: {", ".join(table)}.')
    return table[name]


def check_seed(seed: int) -> None:
    if seed < 0:
        raise UserError(f"The seed must be 0 or more, not {seed}.")
