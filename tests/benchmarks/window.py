"""Times the real window: python -m tests.benchmarks.window"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import Qt, QTimer

from cdcat_desktop import save_bank
from cdcat_desktop.ui.app import application
from cdcat_desktop.ui.driver import Driver
from cdcat_desktop.ui.window import MainWindow
from tests.simulated import q_frame, random_bank, random_responses

OPEN_AND_QUIT = """
import os
from cdcat_desktop.cli.main import main
from cdcat_desktop.ui.home import HomePage
HomePage.paintEvent = lambda *_: os._exit(0)
main()
"""


def report(name, action):
    """How long the action takes, and the longest that the window goes without handling events meanwhile."""
    beats = [time.perf_counter()]
    timer = QTimer()
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start(5)
    action()
    beats.append(time.perf_counter())
    stall = max(later - earlier for earlier, later in pairwise(beats))
    print(f"| {name} | {1000 * (beats[-1] - beats[0]):,.0f} ms | {1000 * stall:,.0f} ms |", flush=True)


def typical(name, action, times):
    spans = []
    for _ in range(times):
        start = time.perf_counter()
        action()
        spans.append(time.perf_counter() - start)
    print(f"| {name} | {1000 * median(spans):,.0f} ms | {1000 * max(spans):,.0f} ms |", flush=True)


def calibration(driver, folder, people, items, attributes):
    bank = random_bank(items, attributes)
    random_responses(bank, people).to_csv(folder / "r.csv")
    q_frame(bank).to_csv(folder / "q.csv")
    mode = driver.open_mode("Psychometrician")
    driver.pick_file(mode.data.q.choose_button, folder / "q.csv")
    size = f"{people:,} × {items}, {attributes}"
    report(f"Read and preview {size}", lambda: driver.pick_file(mode.data.responses.choose_button, folder / "r.csv"))
    report(f"Calibrate {size}", lambda: driver.click(mode.data.calibrate_button))
    driver.click(mode.results.back_button)


def sitting(driver, folder, items, attributes):
    save_bank(random_bank(items, attributes), folder / "b.cdbank")
    mode, size = driver.open_mode("Examiner"), f"{items:,} items on {attributes} attributes"
    driver.pick_file(mode.form.open_button, folder / "b.cdbank")
    driver.type_into(mode.form.student.lineEdit(), "Simulated student")
    mode.form.stopping.goal.setCurrentIndex(2)
    report(f"Start a test, {size}", lambda: driver.click(mode.form.start_button))
    typical(f"Next question, {size}", lambda: driver.press(Qt.Key.Key_R, Qt.Key.Key_Return), 15)
    report(f"Open its report, {size}", lambda: driver.click(mode.report_button))
    driver.click(mode.report.back_button)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CDCAT_HOME"] = scratch
        print("| Action | Takes | Longest wait |\n|---|--:|--:|")
        typical("Start Python and paint the window", lambda: subprocess.run([sys.executable, "-c", OPEN_AND_QUIT]), 5)
        application()
        window_driver = Driver(MainWindow())
        for shape in [(2000, 330, 5), (100_000, 300, 5)]:
            calibration(window_driver, Path(scratch), *shape)
        for shape in [(330, 5), (1000, 15)]:
            sitting(window_driver, Path(scratch), *shape)
        window_driver.window.close()
