"""Checks the shipped questions from their text alone, apart from the code that wrote them."""

import re
from collections import Counter
from fractions import Fraction

import pytest

from cdcat_desktop import calibrate, load_bank
from cdcat_desktop.resources import EXAMPLE_BANK, EXAMPLE_RESPONSES

BANK = load_bank(EXAMPLE_BANK)
NUMBER = re.compile(r"(?:(\d+) )?(\d+/\d+)|(\d+)")


def value(expression):
    exact = NUMBER.sub(lambda m: f"({m[1] or 0} + Fraction('{m[2] or m[3]}'))", expression)
    return eval(exact.translate(str.maketrans("×÷−", "*/-")), {"Fraction": Fraction})


def numbers(text):
    return [match[0] for match in NUMBER.finditer(text)]


@pytest.mark.parametrize("item", BANK.items, ids=lambda item: item.id)
def test_the_key_is_right_and_no_other_option_is(item):
    question = item.question
    options, key = [option.text for option in question.options], question.option_text(question.key)
    assert len(set(map(value, options))) == 4
    statement = question.explanation.rpartition(": ")[2].removesuffix(".")
    if " < " in statement:
        assert statement.split(" < ") == sorted(options, key=value)
        wanted = {"largest": max, "longest": max, "smallest": min, "shortest": min}
        assert key == wanted[re.search("|".join(wanted), question.text)[0]](options, key=value)
        return
    left, right = statement.split(" = ")
    assert value(left) == value(right)
    if "?/" in question.text:
        assert question.text.splitlines()[1].replace("?", key) == statement
    else:
        assert (right, numbers(left)) == (key, numbers(question.text))
    if "simplest" in question.text:
        assert key == str(value(key))


def test_the_bank_is_large_balanced_and_marked_as_simulated():
    assert len(BANK.items) >= 100
    assert len(BANK.attributes) == 5
    assert min(Counter(item.needs for item in BANK.items)[(skill,)] for skill in range(5)) >= 10
    assert min(Counter(item.question.key for item in BANK.items).values()) >= len(BANK.items) // 4
    assert BANK.is_simulated


def test_its_parameters_are_what_its_responses_give():
    again = calibrate(EXAMPLE_RESPONSES, BANK, BANK.calibration.method)
    assert again.answer_model().success == pytest.approx(BANK.answer_model().success, abs=1e-4)
