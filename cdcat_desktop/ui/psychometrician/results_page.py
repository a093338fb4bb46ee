"""A finished calibration: its fit, its items, and export."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cdcat_desktop.banks.bank import Bank, Item
from cdcat_desktop.banks.file import SUFFIX, save_bank
from cdcat_desktop.calibration.selection import ALPHA
from cdcat_desktop.models.item_models import MODELS
from cdcat_desktop.reports.calibration import calibration_cautions, fit_figures, model_counts
from cdcat_desktop.reports.figures import draw_item
from cdcat_desktop.ui.dialogs import BANK_FILES, ask_to_save
from cdcat_desktop.ui.pages import start_keyboard_at
from cdcat_desktop.ui.plot import Plot
from cdcat_desktop.ui.psychometrician.item_table import item_columns, model_label
from cdcat_desktop.ui.shell import Shell
from cdcat_desktop.ui.table_view import TableView
from cdcat_desktop.ui.widgets import PAGE_MARGINS, Notice, button, card, column, label, row

_LONGEST_QUESTION = 160


class ResultsPage(QWidget):
    def __init__(self, shell: Shell, back: Callable[[], None]) -> None:
        super().__init__()
        self._shell = shell
        self._bank: Bank | None = None
        self._name = ""

        self._title, self.figures = label(role="title"), label(role="muted")
        self.back_button = button("Back to the data", back)
        self.export_button = button("Export bank…", self._ask_where, "primary")
        self.cautions, self.saved = Notice(), Notice()
        self.table = TableView("Items", sortable=True)
        self.table.current_changed.connect(self._show_item)
        self._legend = label(role="small")
        self.item_title, self._item_text, self._item_key = label(role="heading"), label(), label(role="small")
        self.plot = Plot(shell.theme)
        detail = card(self.item_title, self._item_text, (self.plot, 1), self._item_key, spacing=8)
        detail.setFixedWidth(380)

        heading = row((column(self._title, self.figures, spacing=2), 1), self.back_button, self.export_button)
        body = row((column((self.table, 1), self._legend, spacing=6), 1), detail, spacing=16)
        self.setLayout(column(heading, self.cautions, self.saved, (body, 1), margins=PAGE_MARGINS))
        start_keyboard_at(self, self.table)

    def show_bank(self, bank: Bank, name: str) -> None:
        record = bank.calibration
        assert record
        self._bank, self._name = bank, name
        self._title.setText(f"Calibrated: {model_counts(bank)}")
        self.figures.setText("   ·   ".join(f"{title} {value}" for title, value in fit_figures(record).items()))
        self.cautions.say("caution", *calibration_cautions(bank))
        self.saved.hide()
        legend = "To sort, click a column's heading, or move to it with the arrow keys and press Space."
        if record.tests:
            legend = (
                f"The chosen model is in bold: the largest p of those not rejected at {ALPHA}"
                f"{' after Holm’s correction' if record.holm else ', with no correction'}. "
                f"Items on one attribute need no test.\n{legend}"
            )
        self._legend.setText(legend)
        self.table.show_rows(item_columns(bank, record), bank.items)
        self.table.selectRow(0)

    def _show_item(self) -> None:
        item: Item | None = self.table.current()
        if not (item and item.probabilities and self._bank and self._bank.calibration):
            return
        self.item_title.setText(f"{item.id}: {model_label(item)}")
        question = item.question.text if item.question else ""
        self._item_text.setText(question if len(question) <= _LONGEST_QUESTION else f"{question[:_LONGEST_QUESTION]}…")
        self._item_text.setVisible(bool(question))
        key = f"Digits, in order: {', '.join(self._bank.names_needed_by(item))}."
        if tests := [test for test in self._bank.calibration.tests if test.item == item.id]:
            key += f"\nDegrees of freedom: {', '.join(f'{MODELS[test.model].label} {test.df}' for test in tests)}."
        self._item_key.setText(key)
        self.plot.show_drawing(partial(draw_item, item.probabilities), f"Success probabilities of {item.id}")

    def _ask_where(self) -> None:
        ask_to_save(self, "Export the bank", BANK_FILES, f"{self._name}{SUFFIX}", self._export)

    def _export(self, path: Path) -> None:
        assert self._bank
        bank, message = self._bank, f"Saved {path}. To give tests from it, go Home and choose Examiner."
        self._shell.clear_problem()
        self.saved.hide()
        self._shell.run(lambda _: save_bank(bank, path), lambda _: self.saved.say("good", message))
