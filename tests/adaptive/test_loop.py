import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cdcat_desktop import DataNote, UserError, replay, score
from cdcat_desktop.adaptive.priors import make_prior
from cdcat_desktop.banks.bank import Attribute, Bank, Item
from cdcat_desktop.models.profiles import profiles
from cdcat_desktop.simulation.examinees import draw_profiles, draw_scores
from tests.simulated import random_bank, random_responses


def slow_test(bank, answers, max_items, min_items, confidence, runner_up, attribute_confidence):
    """One person's test, written straight from the definitions."""
    success, q = bank.answer_model().success, bank.q_matrix()
    posterior, given = np.full(success.shape[1], 1 / success.shape[1]), []
    while offered := [item for item in np.flatnonzero(~np.isnan(answers)) if item not in given]:
        item = max(offered, key=lambda item: posterior @ (success[item] - posterior @ success[item]) ** 2)
        given.append(item)
        posterior = posterior * (success[item] if answers[item] else 1 - success[item])
        posterior /= posterior.sum()
        second, first = np.sort(posterior)[-2:]
        least_sure = min(max(p, 1 - p) for p in posterior @ profiles(q.shape[1]))
        sure = first >= (confidence or 0) and second < (runner_up or 1) and least_sure >= (attribute_confidence or 0)
        if sure and len(given) >= min_items and q[given].any(axis=0).all():
            return given, first, "confidence"
        if len(given) == max_items:
            return given, first, "max_items"
    return given, posterior.max(), "out_of_items"


@given(
    seed=st.integers(0, 1000),
    attributes=st.integers(1, 4),
    max_items=st.integers(6, 20),
    min_items=st.integers(1, 6),
    thresholds=st.sampled_from(
        [(0.8, None, None), (0.3, None, None), (0.7, 0.1, None), (None, None, 0.9), (0.6, None, 0.95)]
    ),
)
def test_the_batch_equals_the_definitions(seed, attributes, max_items, min_items, thresholds):
    bank = random_bank(20, attributes, seed)
    responses = random_responses(bank, 8, seed, missing=0.3)
    options = dict(zip(("confidence", "runner_up", "attribute_confidence"), thresholds, strict=True))
    results = replay(bank, responses, prior="uniform", max_items=max_items, min_items=min_items, **options)
    for answers, result in zip(responses.to_numpy(float), results.to_dict("records"), strict=True):
        items, confidence, reason = slow_test(bank, answers, max_items, min_items, *thresholds)
        assert result["items"].split() == [bank.item_ids[item] for item in items]
        assert (result["confidence"], result["stop_reason"]) == (pytest.approx(confidence), reason)


def test_a_person_gets_the_same_test_alone_as_among_thousands_even_when_items_tie(bank):
    twins = Bank(
        attributes=bank.attributes,
        items=[*bank.items, *(item.model_copy(update={"id": f"{item.id}b"}) for item in bank.items)],
    )
    responses = random_responses(twins, 4000)
    together = replay(twins, responses, length=15)
    for person in responses.index[::400]:
        pd.testing.assert_frame_equal(replay(twins, responses.loc[person], length=15), together.loc[[person]])


def test_giving_every_item_equals_scoring(bank, responses):
    results = replay(bank, responses, length=24)
    assert set(results["stop_reason"]) == {"length"}
    pd.testing.assert_frame_equal(results.drop(columns=["items", "stop_reason"]), score(bank, responses))


def test_a_test_that_runs_out_says_so(bank, responses):
    responses = responses[:2].astype(float)
    responses.iloc[1] = np.nan
    with pytest.warns(DataNote, match="gave no answers"):
        results = replay(bank, responses, length=99)
    assert results["stop_reason"].tolist() == ["out_of_items"] * 2
    assert [len(items.split()) for items in results["items"]] == [24, 0]
    assert results.filter(like="_mastered").iloc[1].sum() == 0


def test_a_sharp_prior_does_not_end_a_test_before_every_attribute_is_asked_about():
    items = [Item(id=f"I{at}", needs=[at], probabilities=[0.2, 0.8]) for at in range(2)]
    bank = Bank(
        attributes=[Attribute(name="A"), Attribute(name="B")], items=items, proportions=[0.01, 0.01, 0.01, 0.97]
    )
    assert replay(bank, pd.DataFrame({"I0": [1], "I1": [1]}), prior="bank")["items"].tolist() == ["I0 I1"]


def test_the_starts(bank):
    responses = random_responses(bank, 600)
    ranked = [bank.item_ids[item] for item in np.argsort(bank.answer_model().success.var(axis=1))]

    def first_items(start, seed=0):
        return replay(bank, responses, length=1, start=start, seed=seed)["items"].tolist()

    assert set(first_items("best")) == {ranked[-1]}
    assert set(first_items("medium")) == set(ranked[8:16])
    assert set(first_items("random")) == set(ranked)
    assert first_items("random", 1) == first_items("random", 1) != first_items("random", 2)


@pytest.mark.parametrize("start", ["best", "medium", "random"])
def test_an_unanswered_item_is_never_offered(bank, start):
    responses = random_responses(bank, 200, missing=0.5)
    for person, items in replay(bank, responses, length=24, start=start)["items"].items():
        assert sorted(items.split()) == sorted(responses.loc[person].dropna().index)


def test_the_priors():
    sample = np.array([0.9, 0.1])
    assert [make_prior(name, 2, sample)[0] for name in ("uniform", "blend", "bank")] == pytest.approx([0.5, 0.7, 0.9])
    assert make_prior("blend", 2, None).tolist() == [0.5, 0.5]


def test_stated_confidence_is_honest_under_the_true_parameters():
    bank, rng = random_bank(60, 4), np.random.default_rng(3)
    truth = draw_profiles(8000, 4, rng)
    results = replay(bank, pd.DataFrame(draw_scores(bank.answer_model().success, truth, rng), columns=bank.item_ids))
    right = (results.filter(like="_mastered").to_numpy() == profiles(4)[truth]).all(axis=1)
    assert right.mean() == pytest.approx(results["confidence"].mean(), abs=0.015)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"length": 0}, "1 or more"),
        ({"length": 5, "confidence": 0.8}, "cannot be combined"),
        ({"confidence": 80}, "between 0 and 1, not 80"),
        ({"min_items": 9, "max_items": 3}, "above the most"),
        ({"rule": "best"}, 'no rule "best". Choose one of: gdi'),
        ({"start": "first"}, "no start"),
        ({"prior": "bank"}, "without class proportions"),
        ({"seed": -1}, "seed must be"),
    ],
)
def test_bad_options_are_explained(bank, responses, options, cause):
    with pytest.raises(UserError, match=cause):
        replay(bank, responses, **options)
