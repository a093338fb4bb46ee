import sqlite3
from contextlib import closing

import pytest

from cdcat_desktop import UserError, replay
from cdcat_desktop.adaptive.design import Design
from cdcat_desktop.adaptive.stopping import StopReason
from cdcat_desktop.classroom.live import LiveTest
from cdcat_desktop.classroom.store import Store
from cdcat_desktop.reports.mastery import mastery_report
from tests.simulated import random_bank


@pytest.fixture()
def store():
    return Store()


@pytest.fixture()
def sitting(store, bank):
    return store.start_sitting("Student 1", store.add_bank(bank, "Bank"), Design())


@pytest.mark.parametrize("start", ["best", "random"])
def test_a_live_test_reopened_after_every_answer_is_the_test_that_replay_gives(store, bank, responses, start):
    for person in responses.index[:4]:
        sitting = store.start_sitting(person, store.add_bank(bank, "Bank"), Design(start=start, seed=7))
        while item := (test := LiveTest(Store(), sitting)).item:
            test.mark(bool(responses.loc[person, item.id]))
        wanted = replay(bank, responses.loc[[person]], start=start, seed=7).iloc[0]
        report = mastery_report(store, sitting)
        assert [answer.item for answer in store.answers(sitting)] == wanted["items"].split()
        assert report.sitting.stop_reason.name.lower() == wanted["stop_reason"]
        assert report.confidence == pytest.approx(wanted["confidence"])
        assert [skill.probability for skill in report.skills] == pytest.approx(wanted.filter(like="_prob").tolist())


def test_a_new_version_of_a_bank_leaves_past_results_alone(store, sitting):
    LiveTest(store, sitting).mark(True)
    before = mastery_report(store, sitting)
    store.add_bank(random_bank(seed=9), "Bank")
    assert len(store.banks()) == 2
    assert mastery_report(store, sitting) == before


def test_an_answer_that_cannot_be_stored_does_not_move_the_test_on(store, sitting):
    first, second = LiveTest(store, sitting), LiveTest(store, sitting)
    first.mark(True)
    item = second.item
    with pytest.raises(UserError, match="no other copy of the app"):
        second.mark(False)
    assert (second.item, second.answered) == (item, 0)
    assert [answer.is_right for answer in store.answers(sitting)] == [True]
    assert store.sitting(sitting).stop_reason == StopReason.RUNNING


def test_names_are_text_and_a_known_name_is_the_same_student(store, bank):
    for name in ["O'Neil; DROP TABLE students", " o'neil;  drop table STUDENTS", "NULL"]:
        store.start_sitting(name, store.add_bank(bank, "Bank"), Design())
    assert store.student_names() == ["NULL", "O'Neil; DROP TABLE students"]
    assert (len(store.sittings()), len(store.banks())) == (3, 1)


def test_newer_or_damaged_records_are_refused_untouched(tmp_path, write):
    newer = tmp_path / "newer.sqlite"
    with closing(sqlite3.connect(newer)) as db:
        db.execute("PRAGMA user_version = 99")
    for path, cause in [(newer, "newer version"), (write("x" * 500), "not a database")]:
        before = path.read_bytes()
        with pytest.raises(UserError, match=cause):
            Store(path)
        assert path.read_bytes() == before
