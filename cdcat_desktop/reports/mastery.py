"""What one sitting's report says, in an examiner's words."""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from cdcat_desktop.adaptive.priors import make_prior
from cdcat_desktop.adaptive.stopping import Stopping, StopReason
from cdcat_desktop.banks.bank import Item
from cdcat_desktop.classroom.records import Answer, Sitting
from cdcat_desktop.classroom.store import Store
from cdcat_desktop.errors import counted
from cdcat_desktop.models.arrays import MISSING
from cdcat_desktop.models.posterior import classify
from cdcat_desktop.reports.calibration import trust_cautions

SURE_ENOUGH = 0.8


class Verdict(Enum):
    MASTERED = "Mastered"
    NOT_YET = "Not yet"
    UNSURE = "Unsure"


@dataclass(frozen=True)
class SkillResult:
    name: str
    history: list[float]  # the chance of mastery before the first question and after each
    evidence: dict[int, bool]  # the number of each question that needed the skill, and whether it was right

    @property
    def probability(self) -> float:
        return self.history[-1]

    @property
    def verdict(self) -> Verdict:
        """A skill that was never asked about stays unsure, whatever the other skills suggest."""
        if not self.evidence or max(self.probability, 1 - self.probability) < SURE_ENOUGH:
            return Verdict.UNSURE
        return Verdict.MASTERED if self.probability > 0.5 else Verdict.NOT_YET

    @property
    def evidence_text(self) -> str:
        if not self.evidence:
            return "Not asked about"
        return f"{sum(self.evidence.values())} of {counted(len(self.evidence), 'question')} right"


@dataclass(frozen=True)
class AnswerRow:
    number: int
    question: str
    skills: str
    given: str
    key: str
    is_right: bool


@dataclass(frozen=True)
class MasteryReport:
    sitting: Sitting
    skills: list[SkillResult]
    confidence: float
    answers: list[AnswerRow]
    cautions: list[str]

    @property
    def confidence_text(self) -> str:
        text = "The chance that the likeliest mix of skills is exactly right."
        if any(skill.verdict is Verdict.UNSURE for skill in self.skills):
            text += " Check the unsure skills before you act."
        return text

    @property
    def stop_text(self) -> tuple[str, str]:
        """A headline and a sentence."""
        questions = counted(len(self.answers), "question")
        return {
            StopReason.CONFIDENCE: (
                "The test stopped because it was sure enough",
                f"After {questions} it was {_goal(self.sitting.design.stopping)}.",
            ),
            StopReason.LENGTH: ("The test stopped at its set length", f"It was set to ask {questions}."),
            StopReason.MAX_ITEMS: (
                "The test reached its limit before it was sure",
                f"In {questions} it could not both cover every skill and be {_goal(self.sitting.design.stopping)}.",
            ),
            StopReason.OUT_OF_ITEMS: (
                "The test ran out of questions",
                f"The bank has only {questions}, and all were asked.",
            ),
            StopReason.RUNNING: ("The test is not finished", f"It was paused after {questions}."),
        }[self.sitting.stop_reason]


def mastery_report(store: Store, sitting_id: str) -> MasteryReport:
    sitting, answers = store.sitting(sitting_id), store.answers(sitting_id)
    bank = store.bank(sitting.bank.id)
    item_ids = bank.item_ids
    places = [item_ids.index(answer.item) for answer in answers]
    is_known = np.tri(len(answers) + 1, len(answers), -1, np.bool_)  # row n holds the first n answers
    known = np.where(is_known, [answer.is_right for answer in answers], MISSING).astype(np.int8)
    prior = make_prior(sitting.design.prior, 2 ** len(bank.attributes), bank.class_proportions())
    steps = classify(bank.answer_model(places).posterior(known, prior))

    asked = [(at + 1, bank.items[places[at]], answer) for at, answer in enumerate(answers)]
    skills = [
        SkillResult(
            name,
            steps.probabilities[:, at].tolist(),
            {number: answer.is_right for number, item, answer in asked if at in item.needs},
        )
        for at, name in enumerate(bank.attribute_names)
    ]
    rows = [_answer_row(number, item, answer, ", ".join(bank.names_needed_by(item))) for number, item, answer in asked]
    return MasteryReport(sitting, skills, float(steps.confidence[-1]), rows, trust_cautions(bank))


def _goal(stopping: Stopping) -> str:
    if stopping.confidence is not None:
        return f"at least {stopping.confidence:.0%} sure of the whole picture"
    return f"at least {stopping.attribute_confidence or 0:.0%} sure of each skill"


def _answer_row(number: int, item: Item, answer: Answer, skills: str) -> AnswerRow:
    question = item.question
    if question is None or answer.choice is None:
        return AnswerRow(number, item.id, skills, "–", "–", answer.is_right)
    given, key = question.option_text(answer.choice), question.option_text(question.key)
    return AnswerRow(number, question.text, skills, given, key, answer.is_right)
