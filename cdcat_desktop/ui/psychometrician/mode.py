"""Psychometrician mode: from two files to an exported bank."""

from cdcat_desktop.banks.bank import Bank
from cdcat_desktop.ui.pages import Pages
from cdcat_desktop.ui.psychometrician.data_page import DataPage
from cdcat_desktop.ui.psychometrician.results_page import ResultsPage
from cdcat_desktop.ui.shell import Shell


class PsychometricianMode(Pages):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.data = DataPage(shell, self._show_results)
        self.results = ResultsPage(shell, lambda: self.turn_to(self.data))
        self.addWidget(self.results)
        self.turn_to(self.data)

    def _show_results(self, bank: Bank, name: str) -> None:
        self.results.show_bank(bank, name)
        self.turn_to(self.results)
