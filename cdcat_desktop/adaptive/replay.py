"""Giving adaptive tests to people whose answers are already known."""

from collections.abc import Iterator

import numpy as np

from cdcat_desktop.adaptive.design import Plan
from cdcat_desktop.adaptive.loop import Batch
from cdcat_desktop.models.arrays import MISSING, Scores, blocks


def replay_in_batches(plan: Plan, scores: Scores) -> Iterator[Batch]:
    """Yield finished batches in the order of `scores`. An unanswered item is not offered."""
    rng = np.random.default_rng(plan.design.seed)
    for block in blocks(len(scores), max(plan.model.success.shape)):
        known = scores[block]
        batch = Batch(plan, known != MISSING, rng)
        while batch.running.size:
            items = batch.choose()
            batch.record(items, known[batch.running, items] == 1)
        yield batch
