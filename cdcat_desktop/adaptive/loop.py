"""The one adaptive loop. A live student is a batch of one."""

import numpy as np

from cdcat_desktop.adaptive.design import Plan
from cdcat_desktop.adaptive.stopping import StopReason
from cdcat_desktop.models.arrays import Flags, Indices, first_largest


class Batch:
    """Tests in step with each other: call `choose`, then `record`, for as long as any is `running`.

    Both work on the running people only, in the order of `running`.
    """

    def __init__(self, plan: Plan, available: Flags, rng: np.random.Generator) -> None:
        people, items = available.shape
        self._plan = plan
        self._available = available
        self._draws = rng.random(people)
        self._given = 0
        self.posterior = np.tile(plan.prior, (people, 1))
        self.items = np.full((people, min(plan.design.stopping.max_items, items)), -1, np.intp)
        self.reasons = np.full(people, StopReason.RUNNING, np.intp)
        self.running = np.arange(people)

        # One row per running person. Adding `_closed` to the items' worth rules out those not on offer.
        self._closed = np.where(available, 0.0, -np.inf)
        self._open_counts = available.sum(axis=1)
        self._asked = np.zeros((people, plan.model.q.shape[1]), np.bool_)
        self._stop_finished()

    def choose(self) -> Indices:
        if self._given == 0:
            return self._plan.start(self._plan.first_worth, self._available[self.running], self._draws[self.running])
        worth = self._plan.index(self.posterior[self.running])
        worth += self._closed
        return first_largest(worth)

    def record(self, items: Indices, right: Flags) -> None:
        success = self._plan.model.success[items]
        posterior = self.posterior[self.running] * np.where(right[:, None], success, 1 - success)
        self.posterior[self.running] = posterior / posterior.sum(axis=1, keepdims=True)
        self.items[self.running, self._given] = items
        self._closed[np.arange(len(items)), items] = -np.inf
        self._asked |= self._plan.model.q[items]
        self._given += 1
        self._stop_finished()

    def _stop_finished(self) -> None:
        reasons = self._plan.design.stopping.reasons(
            self.posterior[self.running], self._given, self._asked.all(axis=1), self._open_counts == self._given
        )
        going = reasons == StopReason.RUNNING
        if not going.all():
            self.reasons[self.running] = reasons
            self.running, self._closed = self.running[going], self._closed[going]
            self._open_counts, self._asked = self._open_counts[going], self._asked[going]
