import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from cdcat_desktop import UserError, save_bank
from cdcat_desktop.adaptive.design import Design
from cdcat_desktop.adaptive.stopping import Stopping
from cdcat_desktop.banks.bank import Option, Question
from cdcat_desktop.classroom.store import Store

Key = Qt.Key


@pytest.fixture()
def mode(driver):
    return driver.open_mode("Examiner")


def start(driver, mode, name="Student 1"):
    driver.type_into(mode.form.student.lineEdit(), name)
    driver.click(mode.form.start_button)
    return mode.question


def visible_labels(widget):
    return [label for label in widget.findChildren(QLabel) if label.isVisible() and label.text()]


def tab_to(driver, widget):
    for _ in range(20):
        if driver.window.focusWidget() is widget:
            return
        driver.press(Key.Key_Tab)
    pytest.fail("Tab never reaches it")


def test_a_first_run_reaches_a_report_by_keyboard_alone(driver, qtbot):
    driver.press(Key.Key_Return)
    mode = driver.window.modes["Examiner"]
    assert "simulated students" in mode.form.cautions.text()
    qtbot.keyClicks(driver.window.focusWidget(), "Student 1")
    tab_to(driver, mode.form.start_button)
    driver.press(Key.Key_Return)
    while item := mode.question.test.item:
        driver.press(*[Key.Key_Down] * ("ABCD".index(item.question.key) + 1), Key.Key_Return)
    driver.press(Key.Key_Return)
    assert mode.finished.isVisible()
    tab_to(driver, mode.report_button)
    driver.press(Key.Key_Return)
    texts = [label.text() for label in visible_labels(mode.report)]
    assert texts.count("✓  Mastered") == 5
    assert "simulated students" in mode.report.cautions.text()
    assert "sure enough" in mode.report.stopped.text()
    tab_to(driver, mode.report.back_button)
    driver.press(Key.Key_Space)
    tab_to(driver, mode.past.table)
    driver.press(Key.Key_Return)
    assert [label.text() for label in visible_labels(mode.report)] == texts


def test_the_student_sees_the_question_and_nothing_else(driver, mode):
    page = start(driver, mode)
    driver.press(Key.Key_B, Key.Key_Return)
    question = page.test.item.question
    assert {label.text() for label in visible_labels(driver.window)} == {
        "Student 1",
        "Question 2 of at most 30",
        "Click an answer or type its letter. Press Enter to confirm.",
        question.text,
        *"ABCD",
        *(option.text for option in question.options),
    }
    assert not driver.window.home_button.isVisible()
    assert [answer.choice for answer in Store().answers(page.test.sitting.id)] == ["B"]


def test_double_clicks_start_one_test_and_answer_one_question(driver, mode, qtbot):
    driver.type_into(mode.form.student.lineEdit(), "Student 1")
    for _ in range(2):
        qtbot.mouseClick(mode.form.start_button, Qt.MouseButton.LeftButton)
    driver.settle()
    driver.click(mode.question.options[0])
    for _ in range(2):
        qtbot.mouseClick(mode.question.confirm_button, Qt.MouseButton.LeftButton)
    assert [sitting.answered for sitting in Store().sittings()] == [1]


def test_a_paused_test_continues_after_a_restart(driver, mode, launch):
    page = start(driver, mode)
    driver.press(Key.Key_A, Key.Key_Return, Key.Key_C, Key.Key_Return)
    waiting = page.text.text()
    driver.click(page.pause_button)
    driver.click(mode.carry_on_button)
    assert page.isVisible()
    driver.click(page.pause_button)
    driver.click(mode.leave_button)
    assert driver.window.home_button.isVisible()
    driver.window.close()

    again = launch()
    mode = again.open_mode("Examiner")
    again.click(mode.past.resume_button)
    assert (mode.question.text.text(), mode.question.counter.text()) == (waiting, "Question 3 of at most 30")


def test_a_bank_with_no_text_is_marked_from_paper(driver, mode, bank, tmp_path, qtbot):
    save_bank(bank, tmp_path / "paper.cdbank")
    driver.pick_file(mode.form.open_button, tmp_path / "paper.cdbank")
    assert "on paper" in mode.form.about_bank.text()
    qtbot.keyClick(mode.form.stopping.goal, Key.Key_End)
    mode.form.stopping.length.selectAll()
    qtbot.keyClicks(mode.form.stopping.length, "2\t")
    page = start(driver, mode)
    assert f"Ask question {page.test.item.id} from the paper copy" in page.text.text()
    driver.press(Key.Key_R, Key.Key_Return, Key.Key_W, Key.Key_Return)
    assert [answer.is_right for answer in Store().answers(page.test.sitting.id)] == [True, False]
    driver.click(mode.report_button)
    assert "set length" in mode.report.stopped.text()
    assert "?  Unsure" in [label.text() for label in visible_labels(mode.report)]


def test_the_stopping_rule_is_what_the_words_say(driver, mode, qtbot):
    qtbot.keyClick(mode.form.stopping.goal, Key.Key_Down)
    qtbot.keyClick(mode.form.stopping.level, Key.Key_Down)
    qtbot.keyClick(mode.form.stopping.fewest, Key.Key_Up)
    assert start(driver, mode).test.sitting.design.stopping == Stopping(30, 2, attribute_confidence=0.9)


def test_a_new_name_is_not_completed_into_a_known_one(launch, bank, qtbot):
    store = Store()
    store.start_sitting("Student 12", store.add_bank(bank, "Bank"), Design())
    driver = launch()
    mode = driver.open_mode("Examiner")
    qtbot.keyClicks(mode.form.student, "Student 1")
    qtbot.keyClick(QApplication.activePopupWidget(), Key.Key_Tab)
    driver.click(mode.form.start_button)
    assert store.student_names() == ["Student 1", "Student 12"]


def test_users_text_is_never_read_as_markup(driver, mode, bank, tmp_path):
    options = [Option(id="A", text="R&D"), Option(id="B", text="<img src=x>")]
    question = Question(text="<b>a</b> < $b$", options=options, key="A")
    save_bank(
        bank.model_copy(update={"items": tuple(item.model_copy(update={"question": question}) for item in bank.items)}),
        tmp_path / "b.cdbank",
    )
    driver.pick_file(mode.form.open_button, tmp_path / "b.cdbank")
    labels = visible_labels(start(driver, mode, "<i>O'Neil</i>"))
    assert {"<i>O'Neil</i>", question.text, "R&D", "<img src=x>"} <= {label.text() for label in labels}
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}


def test_a_missing_name_and_a_damaged_bank_are_explained(driver, mode, write):
    driver.click(mode.form.start_button)
    assert "student's name" in driver.window.problem.text()
    driver.pick_file(mode.form.open_button, write("nonsense", "bad.cdbank"))
    assert "bad.cdbank is damaged" in driver.window.problem.text()
    assert (mode.form.bank.count(), Store().sittings()) == (1, [])


def test_an_answer_that_cannot_be_saved_stays_on_screen(driver, mode, monkeypatch):
    def refuse(*_):
        raise UserError("The disk is full.")

    page = start(driver, mode)
    with monkeypatch.context() as patch:
        patch.setattr(Store, "add_answer", refuse)
        driver.press(Key.Key_B, Key.Key_Return)
    assert (driver.window.problem.text(), page.test.answered) == ("The disk is full.", 0)
    driver.press(Key.Key_Return)
    assert (driver.window.problem.isVisible(), page.test.answered) == (False, 1)
