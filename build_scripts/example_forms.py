"""The forms that the example's questions take. Each works out its key exactly, and its distractors by
making a known mistake, named beside it. An explanation ends with a statement that the tests check."""

import math
from dataclasses import dataclass
from fractions import Fraction

EQUIVALENT = "Equivalent fractions"
COMPARING = "Comparing fractions"
ADDING = "Adding and subtracting"
MULTIPLYING = "Multiplying and dividing"
MIXED = "Mixed numbers"
SKILLS = (EQUIVALENT, COMPARING, ADDING, MULTIPLYING, MIXED)


@dataclass(frozen=True)
class Draft:
    text: str
    key: str
    distractors: tuple[str, ...]
    skills: tuple[str, ...]
    explanation: str


def _parts(number: str) -> tuple[int, int, int]:
    """The whole part, numerator and denominator, as written."""
    if "/" not in number:
        return int(number), 0, 1
    whole, _, fraction = number.rpartition(" ")
    top, bottom = fraction.split("/")
    return int(whole or 0), int(top), int(bottom)


def _value(number: str) -> Fraction:
    whole, top, bottom = _parts(number)
    return whole + Fraction(top, bottom)


def _mixed(value: Fraction) -> str:
    whole, rest = divmod(value, 1)
    return f"{whole} {rest}" if whole and rest else str(value)


def _draft(text: str, key: str, mistakes: list[str], skills: tuple[str, ...], explanation: str) -> Draft:
    """Keep the first three mistakes that give a sensible, different, wrong number."""
    kept: dict[Fraction, str] = {}
    for mistake in mistakes:
        _, top, bottom = _parts(mistake)
        sensible = "/" not in mistake or (top > 0 and bottom > 1)
        if sensible and 0 < _value(mistake) != _value(key):
            kept.setdefault(_value(mistake), mistake)
    if len(kept) < 3:
        raise ValueError(f"Too few distractors for: {text}")
    return Draft(text, key, tuple(kept.values())[:3], skills, f"{explanation}.")


def simplify(fraction: str) -> Draft:
    _, top, bottom = _parts(fraction)
    factor, key = math.gcd(top, bottom), _value(fraction)
    mistakes = [
        f"{top - factor}/{bottom - factor}",  # subtracts the common factor
        f"{key.numerator}/{bottom}",  # divides the numerator only
        f"{factor}/{key.denominator}",  # writes the factor in place of the quotient
        f"{top}/{key.denominator}",  # divides the denominator only
    ]
    why = f"Divide the numerator and the denominator by {factor}: {fraction} = {key}"
    return _draft(f"Write {fraction} in its simplest form.", str(key), mistakes, (EQUIVALENT,), why)


def missing_numerator(fraction: str, new_bottom: int) -> Draft:
    _, top, bottom = _parts(fraction)
    factor = new_bottom // bottom
    mistakes = [
        top + new_bottom - bottom,  # keeps the gap between numerator and denominator
        top,  # changes the denominator only
        factor,  # stops at the scale factor
        top * bottom,  # scales by the old denominator
        top + factor,  # adds the scale factor
    ]
    text = f"Which number goes in place of the question mark?\n{fraction} = ?/{new_bottom}"
    why = f"Multiply the numerator and the denominator by {factor}: {fraction} = {top * factor}/{new_bottom}"
    return _draft(text, str(top * factor), list(map(str, mistakes)), (EQUIVALENT,), why)


def same_value(fraction: str, factor: int, text: str = "Which fraction is equal to {}?") -> Draft:
    _, top, bottom = _parts(fraction)
    key = f"{top * factor}/{bottom * factor}"
    mistakes = [
        f"{top + factor}/{bottom + factor}",  # adds the same number to both
        f"{top}/{bottom * factor}",  # scales the denominator only
        f"{top * factor}/{bottom}",  # scales the numerator only
    ]
    why = f"Multiply the numerator and the denominator by {factor}: {fraction} = {key}"
    return _draft(text.format(fraction), key, mistakes, (EQUIVALENT,), why)


def extreme(text: str, numbers: str, reason: str, also: tuple[str, ...] = ()) -> Draft:
    """The distractors attract those who compare numerators alone, denominators alone, or the gap between them."""
    ordered = sorted(numbers.split(", "), key=_value)
    key = ordered[0] if "smallest" in text or "shortest" in text else ordered[-1]
    return _draft(text, key, ordered, (COMPARING, *also), f"{reason}: {' < '.join(ordered)}")


def add_or_subtract(left: str, operator: str, right: str, story: str = "") -> Draft:
    (_, a, b), (_, c, d) = _parts(left), _parts(right)
    sign, common = 1 if operator == "+" else -1, math.lcm(b, d)
    key = f"{a * common // b + sign * c * common // d}/{common}"
    across = f"{a + sign * c}/{b + sign * d}"  # treats the denominators like the numerators
    other_operation = f"{a * common // b - sign * c * common // d}/{common}"
    if b == d:
        mistakes = [
            f"{a + sign * c}/{2 * b}",  # adds the denominators
            other_operation,
            f"{a + sign * c}/{b * b}",  # multiplies the denominators
            str(a + sign * c),  # drops the denominator
        ]
        why = "The parts are the same size, so only the numerators change"
    else:
        mistakes = [
            across,
            f"{a + sign * c}/{common}",  # finds a common denominator but keeps the old numerators
            f"{a * common // b + sign * c}/{common}",  # rescales the first numerator only
            f"{a * common // b + sign * c * common // d}/{2 * common}",  # rescales, then adds the denominators
            other_operation,
            f"{a * c}/{b * d}",  # multiplies
        ]
        why = f"First write both with the denominator {common}"
    skills = (ADDING,) if b == d else (EQUIVALENT, ADDING)
    return _worked(left, operator, right, story, key, mistakes, skills, why)


def multiply(left: str, right: str, story: str = "", simplest: bool = False) -> Draft:
    (_, a, b), (_, c, d) = _parts(left), _parts(right)
    mistakes = [
        f"{a + c}/{b + d}",  # adds across
        f"{a * d}/{b * c}",  # multiplies crosswise
        f"{a * c}/{b + d}",  # multiplies the numerators but adds the denominators
        f"{a * c}/{max(b, d)}",  # keeps a denominator, as in adding
        f"{a + c}/{b * d}",  # adds the numerators
    ]
    if simplest:
        story = "Work out {} × {}. Give the answer in its simplest form."
        mistakes = [str(_value(mistake)) for mistake in mistakes]
    skills = (EQUIVALENT, MULTIPLYING) if simplest else (MULTIPLYING,)
    key = str(Fraction(a * c, b * d)) if simplest else f"{a * c}/{b * d}"
    return _worked(left, "×", right, story, key, mistakes, skills, "Multiply the numerators, then the denominators")


def share_of(fraction: str, amount: int, story: str) -> Draft:
    _, top, bottom = _parts(fraction)
    key = amount // bottom * top
    mistakes = [
        amount // bottom,  # finds one part and stops
        amount - key,  # finds the rest
        amount // top,  # divides by the numerator
        amount * top,  # forgets to divide
        amount - top - bottom,  # takes the two numbers away
    ]
    why = f"Divide by {bottom}, then multiply by {top}"
    return _worked(fraction, "×", str(amount), story, str(key), list(map(str, mistakes)), (MULTIPLYING,), why)


def divide(left: str, right: str, story: str = "") -> Draft:
    x, y = _value(left), _value(right)
    mistakes = [
        x * y,  # does not invert
        y / x,  # inverts the wrong number
        1 / (x * y),  # inverts both
        x + y.denominator,  # adds the number of parts
        Fraction(y.denominator),  # counts the parts in one whole
        x,  # thinks that dividing by a part changes nothing
    ]
    why = f"Dividing by {right} is multiplying by {1 / y}"
    return _worked(left, "÷", right, story, str(x / y), list(map(str, mistakes)), (MULTIPLYING,), why)


def to_improper(number: str) -> Draft:
    whole, top, bottom = _parts(number)
    mistakes = [
        f"{whole + top}/{bottom}",  # adds the whole number to the numerator
        f"{whole * top + bottom}/{bottom}",  # multiplies by the numerator and adds the denominator
        f"{whole}{top}/{bottom}",  # joins the digits
        f"{whole * bottom}/{bottom}",  # leaves out the fraction
        f"{whole * top}/{bottom}",  # multiplies the whole number by the fraction
    ]
    key = f"{whole * bottom + top}/{bottom}"
    why = f"Each whole is {bottom} parts, and the fraction adds {top}: {number} = {key}"
    return _draft(f"Write {number} as an improper fraction.", key, mistakes, (MIXED,), why)


def to_mixed(fraction: str) -> Draft:
    _, top, bottom = _parts(fraction)
    whole, rest = divmod(top, bottom)
    mistakes = [
        f"{rest} {whole}/{bottom}",  # swaps the quotient and the remainder
        f"{whole} {rest}/{top}",  # puts the remainder over the numerator
        f"{whole + 1} {bottom - rest}/{bottom}",  # counts back from the next whole number
        f"{whole} {bottom - rest}/{bottom}",  # gives the parts that are missing
    ]
    key = f"{whole} {rest}/{bottom}"
    why = f"{top} divided by {bottom} is {whole}, remainder {rest}: {fraction} = {key}"
    return _draft(f"Write {fraction} as a mixed number.", key, mistakes, (MIXED,), why)


def add_or_subtract_mixed(left: str, operator: str, right: str, story: str = "") -> Draft:
    """The numbers are chosen so that a whole must be carried or exchanged."""
    (v, a, b), (w, c, d) = _parts(left), _parts(right)
    if operator == "+":
        key = _value(left) + _value(right)
        mistakes = [
            f"{v + w} {a + c}/{b + d}",  # adds across
            _mixed(key - 1),  # loses the carried whole
            _mixed(key + 1),  # carries it twice
        ]
        why = "Add the fractions, and carry the whole that they make"
    else:
        key = _value(left) - _value(right)
        mistakes = [
            _mixed(v - w + Fraction(c, d) - Fraction(a, b)),  # takes the smaller fraction from the larger
            _mixed(key + 1),  # exchanges a whole but still counts it
            _mixed(v - 1 - w + Fraction(a + 10, b) - Fraction(c, d)),  # exchanges the whole for ten parts
            _mixed(_value(left) + _value(right)),  # adds
        ]
        why = "Exchange one whole for parts before subtracting"
    skills = (ADDING, MIXED) if b == d else (EQUIVALENT, ADDING, MIXED)
    return _worked(left, operator, right, story, _mixed(key), mistakes, skills, why)


def multiply_mixed(left: str, right: str, story: str = "") -> Draft:
    (v, a, b), (w, c, d) = _parts(left), _parts(right)
    x, y = _value(left), _value(right)
    mistakes = [
        v * w + Fraction(a * c, b * d),  # multiplies wholes by wholes and fractions by fractions
        v * y + Fraction(a, b),  # multiplies the whole part only
        v + Fraction(a, b) * y,  # multiplies the fraction only
        x + y,  # adds
    ]
    why = "Turn mixed numbers into improper fractions first"
    return _worked(left, "×", right, story, _mixed(x * y), list(map(_mixed, mistakes)), (MULTIPLYING, MIXED), why)


def part_of_sum(first: str, second: str, factor: str, story: str = "Work out ({} + {}) × {}.") -> Draft:
    (_, a, b), (_, c, _), (_, e, f) = _parts(first), _parts(second), _parts(factor)
    key = f"{(a + c) * e}/{b * f}"
    mistakes = [
        f"{(a + c) * e}/{2 * b * f}",  # adds the denominators in the sum
        f"{a + c + e}/{b + f}",  # adds across in place of multiplying
        f"{a + c}/{b}",  # stops at the sum
        f"{(a + c) * f}/{b * e}",  # multiplies crosswise
    ]
    why = f"Add first, then multiply: ({first} + {second}) × {factor} = {key}"
    return _draft(story.format(first, second, factor), key, mistakes, (ADDING, MULTIPLYING), why)


def _worked(
    left: str, operator: str, right: str, story: str, key: str, mistakes: list[str], skills: tuple[str, ...], why: str
) -> Draft:
    text = story.format(left, right) if story else f"Work out {left} {operator} {right}."
    return _draft(text, key, mistakes, skills, f"{why}: {left} {operator} {right} = {key}")
