"""How figures, times and banks are written for an examiner."""

import math
from datetime import datetime

from cdcat_desktop.classroom.records import StoredBank


def percent(probability: float) -> str:
    """Rounded towards 50%, so that it never claims certainty, nor a threshold that was just missed."""
    points = round(probability * 100, 9)
    if not 1 <= points <= 99:
        return "over 99%" if points > 99 else "under 1%"
    return f"{math.floor(points) if points > 50 else math.ceil(points)}%"


def local_time(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local.day} {local:%b %Y, %H:%M}"


def bank_title(bank: StoredBank) -> str:
    return f"{bank.name} (simulated data)" if bank.simulated else bank.name
