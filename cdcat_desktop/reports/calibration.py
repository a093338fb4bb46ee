"""What is said about a calibration."""

from typing import Any

from cdcat_desktop.banks.bank import Bank, CalibrationRecord
from cdcat_desktop.errors import counted, listing
from cdcat_desktop.models.binomial import HIGHEST, LOWEST
from cdcat_desktop.models.item_models import MODELS

SIMULATED_NOTICE = "This bank's parameters come from simulated students. Use it to try the app, not to assess a child."
SMALL_SAMPLE = 500


def bank_size(bank: Bank) -> str:
    return f"{counted(len(bank.items), 'item')} on {counted(len(bank.attributes), 'attribute')}"


def model_counts(bank: Bank) -> str:
    counts = {model.label: sum(item.model == name for item in bank.items) for name, model in MODELS.items()}
    return ", ".join(f"{count} {label}" for label, count in counts.items() if count)


def fit_figures(record: CalibrationRecord) -> dict[str, str]:
    return {
        "People": f"{record.people:,}",
        "Log-likelihood": f"{record.log_likelihood:,.2f}",
        "Parameters": f"{record.parameters:,}",
        "AIC": f"{record.aic:,.1f}",
        "BIC": f"{record.bic:,.1f}",
    }


def trust_cautions(bank: Bank) -> list[str]:
    """What anyone who reads this bank's results should know, in an examiner's words."""
    record = bank.calibration
    if record is None:
        return []
    if record.simulated:
        return [SIMULATED_NOTICE]
    cautions = []
    if record.people < SMALL_SAMPLE:
        cautions.append(
            f"This bank was calibrated on only {counted(record.people, 'person', 'people')}, "
            "so its results can look surer than they are."
        )
    elif any(not LOWEST < value < HIGHEST for item in bank.items for value in item.probabilities or ()):
        cautions.append(
            "Parts of this bank treat an answer as all but certain, usually for lack of data, "
            "so its results can look surer than they are."
        )
    if not record.converged:
        cautions.append("This bank's calibration did not settle, so its results may be off.")
    return cautions


def calibration_cautions(bank: Bank) -> list[str]:
    cautions = trust_cautions(bank)
    if flat := [
        item.id for item in bank.items if item.probabilities and item.probabilities[-1] <= item.probabilities[0]
    ]:
        cautions.append(f"Masters do no better than non-masters on {listing(flat)}. Check the key and the q-vector.")
    return cautions


def calibration_summary(bank: Bank) -> dict[str, Any]:
    """The object that `calibrate --json` prints."""
    assert bank.calibration
    return bank.calibration.model_dump() | {"models": {item.id: item.model for item in bank.items}}
