import threading

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from cdcat_desktop import calibrate, load_bank
from tests.simulated import q_frame

Key = Qt.Key


@pytest.fixture()
def files(tmp_path, bank, responses):
    responses.to_csv(tmp_path / "r.csv")
    q_frame(bank).to_excel(tmp_path / "q.xlsx")
    return tmp_path / "r.csv", tmp_path / "q.xlsx"


@pytest.fixture()
def mode(driver, files):
    mode = driver.open_mode("Psychometrician")
    driver.pick_file(mode.data.responses.choose_button, files[0])
    assert (mode.data.status.text(), mode.data.calibrate_button.isEnabled()) == ("Now choose the Q-matrix.", False)
    drop(driver, mode.data.q, files[1])
    return mode


def drop(driver, target, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(
            QPoint(20, 20), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(target, event)
    driver.settle()


def cells(table, column):
    return [table.model().index(row, column).data() for row in range(table.model().rowCount())]


def test_the_exported_bank_is_the_one_that_python_gives(driver, mode, files, tmp_path):
    assert mode.data.status.text() == "Ready: 300 people, 24 items on 3 attributes, no answers missing."
    assert cells(mode.data.responses.preview, 0)[:2] == ["P1", "P2"]
    driver.press(Key.Key_Return)
    driver.pick_file(mode.results.export_button, tmp_path / "out")
    assert load_bank(tmp_path / "out.cdbank") == calibrate(*files)
    assert "Saved" in mode.results.saved.text()


def test_a_problem_shows_beside_the_preview_until_the_file_is_fixed(driver, mode, files, responses):
    responses.assign(I2=9).to_csv(files[0])
    drop(driver, mode.data.responses, files[0])
    assert 'row 2, column "I2": "9" is not a score' in mode.data.status.text()
    assert cells(mode.data.responses.preview, 2)[0] == "9"
    assert not mode.data.calibrate_button.isEnabled()
    responses.to_csv(files[0])
    driver.click(mode.data.recheck_button)
    assert mode.data.calibrate_button.isEnabled()


def test_the_table_sorts_by_number_and_the_plot_follows_the_selection(driver, mode, files, qtbot):
    driver.click(mode.data.calibrate_button)
    table, header = mode.results.table, mode.results.table.horizontalHeader()
    qtbot.mouseClick(
        header.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(header.sectionViewportPosition(3) + 20, 20)
    )
    wanted = sorted(test.statistic for test in calibrate(*files).calibration.tests if test.model == "dina")
    assert cells(table, 3) == [f"{value:.2f}" for value in wanted] + ["–"] * (24 - len(wanted))
    driver.press(Key.Key_Space)
    assert cells(table, 3)[0] == f"{wanted[-1]:.2f}"

    driver.press(Key.Key_Up)
    item = table.current()
    assert mode.results.item_title.text().startswith(f"{item.id}:")
    assert sorted(bar.get_height() for bar in mode.results.plot.figure.axes[0].patches) == sorted(item.probabilities)


def test_the_method_and_correction_can_be_chosen(driver, mode, qtbot):
    qtbot.keyClick(mode.data.holm, Key.Key_Space)
    driver.click(mode.data.calibrate_button)
    assert mode.results.table.model().columnCount() == 9  # no Holm columns
    driver.click(mode.results.back_button)
    qtbot.keyClicks(mode.data.method, "DINO")
    assert not mode.data.holm.isEnabled()
    driver.click(mode.data.calibrate_button)
    assert set(cells(mode.results.table, 2)) == {"DINO"}


def test_progress_shows_and_cancel_stops_the_work(driver, mode, qtbot, monkeypatch):
    stopped = threading.Event()

    def endless(*arguments):
        try:
            while not stopped.wait(0.005):
                arguments[-1]("Fitting for ever", None)
        finally:
            stopped.set()

    monkeypatch.setattr("cdcat_desktop.jobs.calibrating.run_calibration", endless)
    qtbot.mouseClick(mode.data.calibrate_button, Qt.MouseButton.LeftButton)
    driver.wait_for(lambda: mode.data.stage.text() == "Fitting for ever", "progress")
    driver.click(mode.data.cancel_button)
    assert stopped.is_set()
    assert mode.data.calibrate_button.isVisible()
    assert not driver.window.problem.isVisible()
