"""The stopping rule, in plain words."""

from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from cdcat_desktop.adaptive.stopping import DEFAULT_MAX_ITEMS, Stopping
from cdcat_desktop.ui.widgets import STRETCH, column, frame, label, row

_GOALS = {
    "When it is sure of the whole picture": "confidence",
    "When it is sure of each skill on its own": "attribute_confidence",
    "After a set number of questions": "length",
}
_LEVELS = {"Fairly sure (80%)": 0.8, "Very sure (90%)": 0.9, "Almost certain (95%)": 0.95}


class StoppingFields(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.goal, self.level = QComboBox(), QComboBox()
        self.goal.addItems(list(_GOALS))
        self.goal.setAccessibleName("When the test should stop")
        self.level.addItems(list(_LEVELS))
        self.level.setAccessibleName("How sure")
        self.fewest = _count("Fewest questions", 1)
        self.most = _count("Most questions", DEFAULT_MAX_ITEMS)
        self.length = _count("Number of questions", 15)

        def words(text: str) -> QWidget:
            return label(text, wrap=False)

        self._until_sure = frame(
            column(
                row(words("How sure?"), (self.level, 1)),
                row(words("Ask between"), self.fewest, words("and"), self.most, words("questions"), STRETCH, spacing=8),
                spacing=8,
            )
        )
        self._fixed = frame(row(words("Ask exactly"), self.length, words("questions"), STRETCH, spacing=8))
        self.setLayout(column(self.goal, self._until_sure, self._fixed, spacing=8))
        self.goal.currentIndexChanged.connect(self._show_relevant)
        self._show_relevant()

    def stopping(self) -> Stopping:
        goal = _GOALS[self.goal.currentText()]
        if goal == "length":
            return Stopping(self.length.value())
        fewest, most = sorted([self.fewest.value(), self.most.value()])  # "between" reads either way round
        return Stopping(most, fewest, **{goal: _LEVELS[self.level.currentText()]})

    def _show_relevant(self) -> None:
        fixed = _GOALS[self.goal.currentText()] == "length"
        self._until_sure.setVisible(not fixed)
        self._fixed.setVisible(fixed)


def _count(name: str, value: int) -> QSpinBox:
    box = QSpinBox()
    box.setAccessibleName(name)
    box.setRange(1, 200)
    box.setValue(value)
    box.setFixedWidth(84)
    return box
