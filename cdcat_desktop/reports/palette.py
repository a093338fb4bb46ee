"""The colours of the window and of its figures."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Palette:
    page: str
    card: str
    line: str
    edge: str  # of a control
    text: str
    muted: str
    accent: str
    accent_soft: str
    on_accent: str
    good: str
    good_soft: str
    caution: str
    caution_soft: str
    bad: str
    bad_soft: str


LIGHT = Palette(
    page="#f4f5f9",
    card="#ffffff",
    line="#e0e3ec",
    edge="#aab0c2",
    text="#1b2033",
    muted="#5a6278",
    accent="#4450d0",
    accent_soft="#e9ebfc",
    on_accent="#ffffff",
    good="#136b45",
    good_soft="#e0f4ea",
    caution="#7d5200",
    caution_soft="#fdf2d9",
    bad="#ab2b2b",
    bad_soft="#fce8e6",
)
DARK = Palette(
    page="#14161f",
    card="#1e212e",
    line="#303547",
    edge="#59607a",
    text="#e9ebf4",
    muted="#a2a9be",
    accent="#97a1ff",
    accent_soft="#2b3058",
    on_accent="#12142a",
    good="#72d9a7",
    good_soft="#17382b",
    caution="#f2c66b",
    caution_soft="#3b3018",
    bad="#ff9d94",
    bad_soft="#432224",
)
