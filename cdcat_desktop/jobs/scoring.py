"""From a bank and responses to each person's results."""

import numpy as np
import pandas as pd

from cdcat_desktop.adaptive.design import Design, Plan
from cdcat_desktop.adaptive.priors import DEFAULT_PRIOR, make_prior
from cdcat_desktop.adaptive.replay import replay_in_batches
from cdcat_desktop.adaptive.stopping import Stopping, StopReason
from cdcat_desktop.banks.bank import Bank
from cdcat_desktop.errors import counted, listing
from cdcat_desktop.files import PathLike
from cdcat_desktop.jobs.inputs import open_bank, open_responses, pass_on
from cdcat_desktop.models.arrays import blocks
from cdcat_desktop.models.posterior import classify
from cdcat_desktop.models.threads import one_blas_thread
from cdcat_desktop.progress import Progress, no_progress
from cdcat_desktop.tables.reader import TableSource
from cdcat_desktop.tables.responses import Responses, read_responses
from cdcat_desktop.tables.results import results_frame


def score(
    bank: Bank | PathLike, responses: TableSource, *, prior: str = DEFAULT_PRIOR, progress: Progress = no_progress
) -> pd.DataFrame:
    """Classify each person from all of their answers. The result is indexed by `id`."""
    bank, answers, notes = _open(bank, responses, progress)
    model = bank.answer_model()
    belief = make_prior(prior, model.success.shape[1], bank.class_proportions())
    batches = []
    with one_blas_thread():
        for block in blocks(len(answers.scores), max(model.success.shape)):
            progress("Scoring", block.start / len(answers.scores))
            batches.append(classify(model.posterior(answers.scores[block], belief)))
    pass_on(notes)
    return results_frame(answers.ids, bank.attribute_names, batches)


def replay(
    bank: Bank | PathLike,
    responses: TableSource,
    *,
    rule: str = Design.rule,
    length: int | None = None,
    confidence: float | None = None,
    max_items: int | None = None,
    min_items: int | None = None,
    runner_up: float | None = None,
    attribute_confidence: float | None = None,
    start: str = Design.start,
    prior: str = DEFAULT_PRIOR,
    seed: int = 0,
    progress: Progress = no_progress,
) -> pd.DataFrame:
    """Give each person an adaptive test, looking their answers up in `responses`. The result is indexed by `id`.

    Give `length` for a fixed length. Otherwise a test stops at `confidence` (0.8) or after `max_items` (30).
    """
    stopping = Stopping.from_options(length, confidence, max_items, min_items, runner_up, attribute_confidence)
    bank, answers, notes = _open(bank, responses, progress)
    names = np.array(bank.item_ids, dtype=object)
    reason_names = np.array([reason.name.lower() for reason in StopReason], dtype=object)
    batches, items, reasons = [], [], []
    with one_blas_thread():
        plan = Plan(Design(stopping, rule, start, prior, seed), bank.answer_model(), bank.class_proportions())
        for batch in replay_in_batches(plan, answers.scores):
            batches.append(classify(batch.posterior))
            lengths = (batch.items >= 0).sum(axis=1).tolist()
            items += [
                " ".join(given[:count]) for given, count in zip(names[batch.items].tolist(), lengths, strict=True)
            ]
            reasons += reason_names[batch.reasons].tolist()
            progress("Giving tests", len(items) / len(answers.scores))
    pass_on(notes)
    return results_frame(answers.ids, bank.attribute_names, batches).assign(items=items, stop_reason=reasons)


def _open(bank: Bank | PathLike, responses: TableSource, progress: Progress) -> tuple[Bank, Responses, list[str]]:
    progress("Reading the responses", None)
    source = open_bank(bank)
    source.bank.require_calibrated(source.name)
    table = open_responses(responses)
    answers = read_responses(table, source)
    notes = list(answers.notes)
    if absent := answers.absent_items:
        notes.append(
            f"{table.name} has no column for {counted(len(absent), 'item')} of {source.name}, "
            f"counted as not given: {listing(absent)}."
        )
    return source.bank, answers, notes
