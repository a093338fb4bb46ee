"""A test being given to one student."""

import numpy as np

from cdcat_desktop.adaptive.design import Plan
from cdcat_desktop.adaptive.loop import Batch
from cdcat_desktop.adaptive.stopping import StopReason
from cdcat_desktop.banks.bank import Item
from cdcat_desktop.classroom.records import Answer
from cdcat_desktop.classroom.store import Store


class LiveTest:
    """Starts from the sitting's stored answers, so beginning and resuming are the same thing."""

    def __init__(self, store: Store, sitting_id: str) -> None:
        self._store = store
        self.sitting = store.sitting(sitting_id)
        self._bank = store.bank(self.sitting.bank.id)
        self._places = {item: place for place, item in enumerate(self._bank.item_ids)}
        plan = Plan(self.sitting.design, self._bank.answer_model(), self._bank.class_proportions())
        self._batch = Batch(plan, np.ones((1, len(self._places)), np.bool_), np.random.default_rng(plan.design.seed))
        self.most_questions = min(plan.design.stopping.max_items, len(self._places))
        self.answered = 0
        self.item: Item | None = None  # None once the test is over
        for answer in store.answers(sitting_id):
            self._take(answer)
        self._advance()

    def choose(self, option_id: str) -> None:
        assert self.item and self.item.question
        self._submit(Answer(self.item.id, option_id, option_id == self.item.question.key))

    def mark(self, is_right: bool) -> None:
        assert self.item
        self._submit(Answer(self.item.id, None, is_right))

    def _submit(self, answer: Answer) -> None:
        self._store.add_answer(self.sitting.id, self.answered, answer)  # first, so that a failure changes nothing
        self._take(answer)
        self._advance()

    def _take(self, answer: Answer) -> None:
        self._batch.record(np.array([self._places[answer.item]]), np.array([answer.is_right]))
        self.answered += 1

    def _advance(self) -> None:
        self.item = self._bank.items[self._batch.choose()[0]] if self._batch.running.size else None
        if self.item is None:
            self._store.finish_sitting(self.sitting.id, StopReason(self._batch.reasons[0]))
