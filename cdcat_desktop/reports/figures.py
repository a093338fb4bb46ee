"""The plots. They hold no text of the user's, which stays in labels that can draw any script."""

from collections.abc import Sequence

from matplotlib.figure import Figure

from cdcat_desktop.models.profiles import group_labels
from cdcat_desktop.reports.mastery import SURE_ENOUGH, SkillResult
from cdcat_desktop.reports.palette import Palette

_MOST_LABELLED_BARS = 32
_MOST_LABELLED_QUESTIONS = 30


def draw_item(probabilities: Sequence[float], figure: Figure, palette: Palette) -> None:
    """One bar per latent group."""
    labels = group_labels(len(probabilities).bit_length() - 1)
    heights = [probabilities[group] for group in labels.values()]
    few = len(heights) <= 8
    axes = figure.add_axes((0.15, 0.15 if few else 0.22, 0.83, 0.81 if few else 0.74), facecolor="none")
    bars = axes.bar(range(len(heights)), heights, width=0.65, color=palette.accent)
    if few:
        axes.bar_label(bars, fmt="%.2f", padding=2, color=palette.text, fontsize=9)
    shown = range(len(heights)) if len(heights) <= _MOST_LABELLED_BARS else [0, len(heights) - 1]
    names = [label[2:-1] for label in labels]
    axes.set_xticks(shown, [names[at] for at in shown], rotation=0 if few else 90)
    axes.set(ylim=(0, 1.08), yticks=[0, 0.25, 0.5, 0.75, 1], axisbelow=True)
    axes.set_xlabel("Latent group (1 = mastered)", color=palette.muted, fontsize=9)
    axes.set_ylabel("Probability of success", color=palette.muted, fontsize=9)
    axes.tick_params(colors=palette.muted, length=0, labelsize=9 if len(heights) <= 16 else 7)
    axes.grid(axis="y", color=palette.line)
    axes.spines[:].set_visible(False)


def draw_history(skill: SkillResult, figure: Figure, palette: Palette) -> None:
    """A skill's chance of mastery, question by question, with the answers that bore on it marked."""
    last = max(len(skill.history) - 1, 1)
    axes = figure.add_axes((0.0, 0.2, 1.0, 0.8))
    axes.set_axis_off()
    axes.set(xlim=(-0.13 * last, 1.02 * last), ylim=(-0.12, 1.12))
    for low, verdict, ink, fill in (
        (SURE_ENOUGH, "mastered", palette.good, palette.good_soft),
        (0, "not yet", palette.caution, palette.caution_soft),
    ):
        axes.fill_between([0, last], low, low + 1 - SURE_ENOUGH, color=fill, linewidth=0)
        axes.text(-0.015 * last, low + (1 - SURE_ENOUGH) / 2, verdict, color=ink, size=8, ha="right", va="center")
    axes.plot(skill.history, color=palette.accent, linewidth=1.8)
    for wanted, marker, colour in ((True, "o", palette.good), (False, "X", palette.bad)):
        numbers = [number for number, is_right in skill.evidence.items() if is_right == wanted]
        heights = [skill.history[number] for number in numbers]
        axes.plot(numbers, heights, marker, color=colour, markersize=8.5, markeredgecolor=palette.card)
    step = -(-last // _MOST_LABELLED_QUESTIONS)
    for number in range(step, len(skill.history), step):
        axes.text(number, -0.16, str(number), color=palette.muted, size=7.5, ha="center", va="top")
