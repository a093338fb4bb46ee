import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QComboBox, QPushButton, QSpinBox, QTabBar, QTableView

from cdcat_desktop import UserError
from cdcat_desktop.classroom.store import Store
from cdcat_desktop.files import data_folder
from cdcat_desktop.reports.palette import DARK, LIGHT
from cdcat_desktop.ui.self_test import run_self_test


def test_the_first_screen_waits_for_no_heavy_library():
    code = "import sys, cdcat_desktop.cli.main, cdcat_desktop.ui.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"pandas", "matplotlib", "scipy", "pydantic"} & set(loaded)


def test_tab_reaches_every_control_on_every_screen(driver):
    def check():
        kinds = (QPushButton, QCheckBox, QComboBox, QSpinBox, QTabBar, QTableView)
        controls = {found for kind in kinds for found in driver.window.findChildren(kind)}
        wanted = {control for control in controls if control.isVisible() and control.isEnabled()}
        assert wanted
        for _ in range(20):
            driver.press(Qt.Key.Key_Tab)
            wanted.discard(driver.window.focusWidget())
        assert not wanted

    check()
    calibrating = driver.open_mode("Psychometrician")
    for button in (calibrating.data.example_button, calibrating.data.calibrate_button):
        driver.click(button)
        check()
    mode = driver.open_mode("Examiner")
    driver.type_into(mode.form.student.lineEdit(), "Student 1")
    driver.click(mode.form.start_button)
    for button in (mode.question.options[0], mode.question.pause_button, mode.leave_button, mode.past.report_button):
        driver.click(button)
        check()


def test_the_theme_changes_and_is_remembered(launch):
    first = launch()
    before = first.window.grab().toImage().pixelColor(5, 700).name()
    first.click(first.window.theme_button)
    after = launch().window.grab().toImage().pixelColor(5, 700).name()
    assert {before, after} == {LIGHT.page, DARK.page}


@pytest.mark.parametrize("palette", [LIGHT, DARK])
def test_text_meets_the_wcag_contrast_of_4_5(palette):
    def luminance(name):
        channels = QColor(getattr(palette, name)).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    pairs = [(ink, paper) for ink in ("text", "muted", "accent") for paper in ("page", "card", "accent_soft")]
    for pair in [*pairs, ("on_accent", "accent"), ("good", "good_soft"), ("caution", "caution_soft")]:
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair


def test_damaged_records_are_explained(driver):
    data_folder().mkdir(exist_ok=True)
    (data_folder() / "classroom.sqlite").write_text("x" * 500)
    driver.click(driver.window.home.cards["Examiner"])
    assert driver.window.home.isVisible()
    assert "class records" in driver.window.problem.text()


def test_the_self_test_fails_when_a_step_does(qapp, monkeypatch):
    monkeypatch.setattr(Store, "add_answer", lambda *_: None)
    with pytest.raises(UserError, match='failed at "Give a whole test": expected each answer to be stored'):
        run_self_test(None, lambda _: None)
