"""How long work reports progress and is cancelled."""

from collections.abc import Callable

# Takes a description and the share done, or None where that is unknown. It cancels the work by raising.
Progress = Callable[[str, float | None], None]


def no_progress(description: str, share: float | None) -> None:
    """The callback for callers who do not watch."""
