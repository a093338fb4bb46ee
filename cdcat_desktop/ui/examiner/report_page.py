"""One sitting's report."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QTabWidget, QWidget

from cdcat_desktop.reports.figures import draw_history
from cdcat_desktop.reports.formats import bank_title, local_time, percent
from cdcat_desktop.reports.mastery import MasteryReport, SkillResult, Verdict
from cdcat_desktop.ui.pages import start_keyboard_at
from cdcat_desktop.ui.plot import Plot
from cdcat_desktop.ui.table_view import Column, TableView
from cdcat_desktop.ui.theme import Theme
from cdcat_desktop.ui.widgets import PAGE_MARGINS, STRETCH, Notice, button, card, column, frame, label, row, scrolling

_SIGNS = {Verdict.MASTERED: "✓", Verdict.NOT_YET: "○", Verdict.UNSURE: "?"}
_WIDTHS = (250, 120, 140)  # of the skill, its verdict and its chance
_ANSWER_COLUMNS = [
    Column("No.", lambda answer: str(answer.number), numeric=True),
    Column("Question", lambda answer: answer.question, stretch=True),
    Column("Skills", lambda answer: answer.skills),
    Column("Answer given", lambda answer: answer.given),
    Column("Right answer", lambda answer: answer.key),
    Column("Result", lambda answer: "✓ Right" if answer.is_right else "× Wrong"),
]


class ReportPage(QWidget):
    def __init__(self, theme: Theme, back: Callable[[], None]) -> None:
        super().__init__()
        self._theme = theme
        self.student, self._details = label(role="title"), label(role="muted")
        self.back_button = button("Back to the tests", back)
        self.cautions = Notice()
        self.confidence, self._confidence_text = label(role="heading"), label(role="muted")
        self.stopped, self._stopped_text = label(role="heading"), label(role="muted")
        self.skills = scrolling()
        self.skills.setAccessibleName("Skills")
        self.answers = TableView("Answers")
        self.tabs = QTabWidget()
        self.tabs.addTab(self.skills, "Skills")
        self.tabs.addTab(self.answers, "Answers")

        def tile(*parts: QWidget) -> tuple[QWidget, int]:
            return card(*parts, STRETCH, spacing=2, margins=(18, 10, 18, 10)), 1

        self.setLayout(
            column(
                row((column(self.student, self._details, spacing=2), 1), self.back_button),
                self.cautions,
                row(tile(self.confidence, self._confidence_text), tile(self.stopped, self._stopped_text)),
                (card(self.tabs, margins=(18, 8, 18, 10)), 1),
                spacing=10,
                margins=PAGE_MARGINS,
            )
        )
        start_keyboard_at(self, self.tabs)

    def show_report(self, report: MasteryReport) -> None:
        sitting = report.sitting
        self.student.setText(sitting.student)
        self._details.setText(f"{bank_title(sitting.bank)}   ·   {local_time(sitting.started_at)}")
        self.cautions.say("caution", *report.cautions)
        self.confidence.setText(f"{percent(report.confidence).capitalize()} sure of the whole picture")
        self._confidence_text.setText(report.confidence_text)
        headline, sentence = report.stop_text
        self.stopped.setText(headline)
        self._stopped_text.setText(sentence)

        titles = [label(title, "small") for title in ("Skill", "Result", "Chance it is mastered")]
        legend = label("How that chance moved, question by question:   ● right   ✖ wrong", "small")
        rows = [frame(_aligned(titles, legend)), *map(self._skill_row, report.skills)]
        self.skills.setWidget(frame(column(*rows, STRETCH, spacing=0)))
        self.answers.show_rows(_ANSWER_COLUMNS, report.answers)
        self.tabs.setCurrentIndex(0)

    def _skill_row(self, skill: SkillResult) -> QWidget:
        name = frame(column(label(skill.name, "strong"), label(skill.evidence_text, "small"), spacing=1))
        verdict = label(f"{_SIGNS[skill.verdict]}  {skill.verdict.value}", skill.verdict.name, centred=True)
        plot = Plot(self._theme)
        plot.setFixedHeight(72)
        plot.show_drawing(partial(draw_history, skill), f"{skill.name}: {', '.join(map(percent, skill.history))}")
        return frame(_aligned([name, verdict, label(percent(skill.probability), "heading")], plot), "row")


def _aligned(cells: Sequence[QWidget], last: QWidget) -> QLayout:
    layout = row(*cells, (last, 1), spacing=20, margins=(0, 2, 0, 2))
    for cell, width in zip(cells, _WIDTHS, strict=True):
        cell.setFixedWidth(width)
        layout.setAlignment(cell, Qt.AlignmentFlag.AlignVCenter)
    return layout
