"""Simulated banks and answers for tests and benchmarks."""

import numpy as np
import pandas as pd

from cdcat_desktop.banks.bank import Attribute, Bank, Item
from cdcat_desktop.models.profiles import profiles
from cdcat_desktop.simulation.examinees import draw_profiles, draw_scores


def random_bank(items=24, attributes=3, seed=0, largest=3):
    """The first items need one attribute each, twice over. The rest are DINA, DINO and A-CDM in turn."""
    rng = np.random.default_rng(seed)
    made = []
    for at in range(items):
        if at < 2 * attributes:
            needs = [at % attributes]
        else:
            needs = sorted(rng.permutation(attributes)[: rng.integers(1, largest + 1)].tolist())
        share = profiles(len(needs)).mean(axis=1)
        model, level = [("dina", share == 1), ("dino", share > 0), ("acdm", share)][at % 3]
        low, high = rng.uniform(0.05, 0.25), rng.uniform(0.75, 0.95)
        made.append(Item(id=f"I{at + 1}", needs=needs, model=model, probabilities=low + (high - low) * level))
    return Bank(attributes=[Attribute(name=f"A{at + 1}") for at in range(attributes)], items=made)


def random_responses(bank, people, seed=0, missing=0.0, correlation=0.0):
    rng = np.random.default_rng(seed)
    truth = draw_profiles(people, len(bank.attributes), rng, correlation)
    scores = draw_scores(bank.answer_model().success, truth, rng)
    frame = pd.DataFrame(scores, pd.Index([f"P{at + 1}" for at in range(people)], name="id"), bank.item_ids)
    return frame.mask(rng.random(frame.shape) < missing) if missing else frame


def q_frame(bank):
    return pd.DataFrame(bank.q_matrix().astype(int), pd.Index(bank.item_ids, name="item"), bank.attribute_names)
