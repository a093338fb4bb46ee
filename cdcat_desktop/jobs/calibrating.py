"""From responses and a Q-matrix to a calibrated bank."""

from dataclasses import dataclass

from cdcat_desktop.banks.bank import Bank, CalibrationRecord, Item, RecordedTest
from cdcat_desktop.calibration.methods import DEFAULT_METHOD, METHODS, run_calibration
from cdcat_desktop.errors import UserError, check_seed, counted, listing, look_up
from cdcat_desktop.jobs.inputs import open_q, open_responses, pass_on
from cdcat_desktop.models.arrays import MISSING
from cdcat_desktop.progress import Progress, no_progress
from cdcat_desktop.tables.q_matrix import ItemSource
from cdcat_desktop.tables.reader import TableSource
from cdcat_desktop.tables.responses import Responses, read_responses
from cdcat_desktop.tables.table import Table
from cdcat_desktop.version import __version__

# The mark travels in the data, so that no route to a bank can lose it.
SIMULATED_ID_PREFIX = "simulated-"


@dataclass(frozen=True)
class CalibrationData:
    """Responses and items that have been checked against each other."""

    bank: Bank
    responses: Responses

    @property
    def is_simulated(self) -> bool:
        return all(str(person).startswith(SIMULATED_ID_PREFIX) for person in self.responses.ids)

    @property
    def missing_share(self) -> float:
        return float((self.responses.scores == MISSING).mean())


def calibrate(
    responses: TableSource,
    q: Bank | TableSource,
    method: str = DEFAULT_METHOD,
    *,
    holm: bool = True,
    seed: int = 0,
    progress: Progress = no_progress,
) -> Bank:
    """Calibrate on responses, indexed by examinee, and a Q-matrix, indexed by item.

    Either may be a path. `q` may be a bank, whose questions carry over. `holm=False` selects on raw p-values.
    """
    progress("Reading the tables", None)
    source = open_q(q)
    data = check_data(open_responses(responses), source)
    pass_on(data.responses.notes)
    bank = calibrate_checked(data, method, holm, seed, progress)
    if bank.calibration and not bank.calibration.converged:
        pass_on(["EM stopped before it converged, so the estimates may be off."])
    return bank


def check_data(table: Table, source: ItemSource) -> CalibrationData:
    responses = read_responses(table, source)
    if absent := responses.absent_items:
        raise UserError(
            f"{table.name} has no column for {counted(len(absent), 'item')} of {source.name}: {listing(absent)}. "
            "Correct the spelling, or remove what does not belong."
        )
    nobody = (responses.scores == MISSING).all(axis=0)
    if unanswered := [item for item, empty in zip(responses.item_ids, nobody, strict=True) if empty]:
        raise UserError(
            f"{table.name}: nobody answered {listing(unanswered)}, and an item cannot be calibrated without "
            "answers. Collect some, or remove the item from both tables."
        )
    return CalibrationData(source.bank, responses)


def calibrate_checked(data: CalibrationData, method: str, holm: bool, seed: int, progress: Progress) -> Bank:
    check_seed(seed)
    chosen = look_up(METHODS, method, "method")
    result = run_calibration(data.responses.scores, data.bank.q_matrix(), chosen, holm, seed, progress)
    ids = data.responses.item_ids
    estimates = result.groups.split(result.fit.estimates.probabilities)
    items = tuple(
        Item(id=name, needs=item.needs, question=item.question, model=model.name, probabilities=values.tolist())
        for name, item, model, values in zip(ids, data.bank.items, result.fit.models, estimates, strict=True)
    )
    record = CalibrationRecord(
        app_version=__version__,
        method=method,
        holm=holm,
        seed=seed,
        people=result.people,
        simulated=data.is_simulated,
        log_likelihood=result.fit.log_likelihood,
        parameters=result.parameters,
        aic=result.aic,
        bic=result.bic,
        converged=result.converged,
        tests=tuple(
            RecordedTest(**vars(test) | {"item": ids[test.item], "model": test.model.name}) for test in result.tests
        ),
    )
    proportions = result.smoothed_proportions.tolist()
    return Bank(attributes=data.bank.attributes, items=items, proportions=proportions, calibration=record)
