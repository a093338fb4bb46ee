import pytest

from cdcat_desktop.ui.app import application
from cdcat_desktop.ui.driver import Driver
from cdcat_desktop.ui.window import MainWindow


@pytest.fixture()
def launch(qtbot):
    def launch():
        application()
        window = MainWindow()
        qtbot.addWidget(window)
        return Driver(window)

    return launch


@pytest.fixture()
def driver(launch):
    return launch()
