"""When two names are the same name."""

import unicodedata


def name_key(name: str) -> str:
    """Letter case, spacing and the way that accents are encoded make no difference."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
