import pytest

from cdcat_desktop.adaptive.design import Design
from cdcat_desktop.adaptive.stopping import Stopping
from cdcat_desktop.classroom.live import LiveTest
from cdcat_desktop.classroom.store import Store
from cdcat_desktop.reports.formats import percent
from cdcat_desktop.reports.mastery import SkillResult, Verdict, mastery_report


@pytest.mark.parametrize(
    ("probability", "verdict", "text"),
    [
        (0.9999, Verdict.MASTERED, "over 99%"),
        (0.8, Verdict.MASTERED, "80%"),
        (0.799, Verdict.UNSURE, "79%"),
        (0.201, Verdict.UNSURE, "21%"),
        (0.2, Verdict.NOT_YET, "20%"),
        (0.0001, Verdict.NOT_YET, "under 1%"),
    ],
)
def test_the_figure_shown_never_contradicts_the_verdict(probability, verdict, text):
    assert (SkillResult("Skill", [0.5, probability], {1: True}).verdict, percent(probability)) == (verdict, text)


def test_a_skill_that_was_not_asked_about_is_unsure():
    skill = SkillResult("Skill", [0.9, 0.95], {})
    assert (skill.verdict, skill.evidence_text) == (Verdict.UNSURE, "Not asked about")


@pytest.mark.parametrize(
    ("stopping", "answers", "words"),
    [
        (Stopping(30, confidence=0.8), 99, "at least 80% sure of the whole picture"),
        (Stopping(30, attribute_confidence=0.9), 99, "at least 90% sure of each skill"),
        (Stopping(2, confidence=0.95), 99, "limit before it was sure"),
        (Stopping(3), 99, "set to ask 3 questions"),
        (Stopping(40), 99, "ran out of questions"),
        (Stopping(40), 0, "paused after 0 questions"),
    ],
)
def test_the_report_says_why_the_test_stopped(bank, stopping, answers, words):
    store = Store()
    test = LiveTest(store, store.start_sitting("Student", store.add_bank(bank, "Bank"), Design(stopping)))
    while test.item and test.answered < answers:
        test.mark(True)
    report = mastery_report(store, test.sitting.id)
    assert words in " ".join(report.stop_text)
    assert [len(skill.history) for skill in report.skills] == [test.answered + 1] * 3
    assert report.skills[0].history[0] == pytest.approx(0.5)
