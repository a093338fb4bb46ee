"""The columns of the table of calibrated items."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cdcat_desktop.banks.bank import Bank, CalibrationRecord, Item
from cdcat_desktop.models.item_models import MODELS
from cdcat_desktop.ui.table_view import Column


def model_label(item: Item) -> str:
    assert item.model
    return MODELS[item.model].label


def item_columns(bank: Bank, record: CalibrationRecord) -> list[Column]:
    order = {item: at for at, item in enumerate(bank.item_ids)}
    columns = [
        Column("Item", lambda item: item.id, lambda item: order[item.id]),
        Column("Attributes", lambda item: ", ".join(bank.names_needed_by(item)), stretch=True),
        Column("Model", model_label),
    ]
    if not record.tests:
        return [
            *columns,
            _number_column("P(none mastered)", lambda item: item.probabilities[0], "{:.3f}".format),
            _number_column("P(all mastered)", lambda item: item.probabilities[-1], "{:.3f}".format),
        ]
    for model in dict.fromkeys(test.model for test in record.tests):
        columns += _test_columns(record, model)
    return columns


def _test_columns(record: CalibrationRecord, model: str) -> list[Column]:
    figures = {"2LR": "statistic", "p": "p"} | ({"Holm p": "adjusted_p"} if record.holm else {})
    columns = []
    for title, field in figures.items():
        values = {test.item: getattr(test, field) for test in record.tests if test.model == model}
        columns.append(
            _number_column(
                f"{MODELS[model].label}\n{title}",
                partial(_value_for, values),
                _statistic_text if field == "statistic" else _p_text,
                model,
            )
        )
    return columns


def _value_for(values: dict[str, float], item: Item) -> float | None:
    return values.get(item.id)


def _number_column(
    title: str, value: Callable[[Any], float | None], formatted: Callable[[float], str], model: str = ""
) -> Column:
    """Bold where `model` is the one that was chosen."""

    def text(item: Item) -> str:
        number = value(item)
        return "–" if number is None else formatted(number)

    return Column(title, text, value, numeric=True, bold=lambda item: item.model == model)


def _statistic_text(statistic: float) -> str:
    return f"{statistic:.2f}"


def _p_text(p: float) -> str:
    return "<.001" if p < 0.001 else f"{p:.3f}".removeprefix("0")
