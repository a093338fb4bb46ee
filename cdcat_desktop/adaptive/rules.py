"""The table of item selection rules."""

from collections.abc import Callable
from dataclasses import dataclass

from cdcat_desktop.models.arrays import Floats

# Takes posteriors, (people, profiles), and gives each item's worth, (people, items).
Index = Callable[[Floats], Floats]


@dataclass(frozen=True)
class Rule:
    name: str
    prepare: Callable[[Floats], Index]  # from success probabilities, (items, profiles)


def gdi(success: Floats) -> Index:
    """The variance of an item's success probability under the posterior."""
    squares = success**2

    def index(posterior: Floats) -> Floats:
        mean = posterior @ success.T
        mean *= mean
        variance = posterior @ squares.T
        variance -= mean
        return variance

    return index


RULES = {rule.name: rule for rule in (Rule("gdi", gdi),)}
