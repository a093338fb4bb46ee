"""Rebuilds the example bank and its simulated responses. Run it with the Python in `.venv`."""

import numpy as np
import pandas as pd
from example_forms import SKILLS, Draft
from example_questions import QUESTIONS

from cdcat_desktop import calibrate, save_bank
from cdcat_desktop.banks.bank import Attribute, Bank, Item, Option, Question
from cdcat_desktop.jobs.calibrating import SIMULATED_ID_PREFIX
from cdcat_desktop.models.arrays import Floats
from cdcat_desktop.models.groups import LatentGroups
from cdcat_desktop.models.profiles import profiles
from cdcat_desktop.resources import EXAMPLE_BANK, EXAMPLE_RESPONSES
from cdcat_desktop.simulation.examinees import draw_profiles, draw_scores
from cdcat_desktop.tables.writer import write_tables

STUDENTS = 1500
LETTERS = "ABCD"


def make_item(number: int, draft: Draft, key_place: int, rng: np.random.Generator) -> Item:
    texts = rng.permutation(draft.distractors).tolist()
    texts.insert(key_place, draft.key)
    options = tuple(Option(id=letter, text=text) for letter, text in zip(LETTERS, texts, strict=True))
    question = Question(text=draft.text, options=options, key=LETTERS[key_place], explanation=draft.explanation)
    return Item(id=f"F{number:03}", needs=tuple(sorted(map(SKILLS.index, draft.skills))), question=question)


def draw_probabilities(size: int, rng: np.random.Generator) -> Floats:
    """Most items need all their skills. On the others each skill helps, a little or a lot."""
    guess, ceiling = rng.uniform(0.15, 0.3), rng.uniform(0.8, 0.95)
    level = profiles(size).mean(axis=1) ** rng.choice([np.inf, 1, 2], p=[0.6, 0.25, 0.15])
    return np.asarray(guess + (ceiling - guess) * level)


def main() -> None:
    rng = np.random.default_rng(2024)
    key_places = rng.permutation(len(QUESTIONS)) % len(LETTERS)
    items = tuple(make_item(at + 1, draft, key_places[at], rng) for at, draft in enumerate(QUESTIONS))
    bank = Bank(attributes=tuple(Attribute(name=skill) for skill in SKILLS), items=items)

    flat = np.concatenate([draw_probabilities(len(item.needs), rng) for item in items])
    students = draw_profiles(STUDENTS, len(SKILLS), rng, correlation=0.4)
    scores = draw_scores(LatentGroups(bank.q_matrix()).expand(flat), students, rng)
    ids = pd.Index([f"{SIMULATED_ID_PREFIX}{number + 1:04}" for number in range(STUDENTS)], name="id")
    write_tables({EXAMPLE_RESPONSES: pd.DataFrame(scores, ids, bank.item_ids).reset_index()})
    save_bank(calibrate(EXAMPLE_RESPONSES, bank), EXAMPLE_BANK)


if __name__ == "__main__":
    main()
