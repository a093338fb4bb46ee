import numpy as np
import pandas as pd
import pytest

from cdcat_desktop import DataNote, UserError, calibrate, load_bank, score
from cdcat_desktop.banks.file import pack_bank
from cdcat_desktop.reports.calibration import calibration_cautions
from cdcat_desktop.resources import EXAMPLE_BANK, EXAMPLE_RESPONSES
from tests.simulated import q_frame, random_bank, random_responses


def test_items_are_matched_by_name_and_the_result_repeats_exactly(bank, responses):
    shuffled = responses.iloc[:, ::-1].rename(columns=str.lower)
    assert pack_bank(calibrate(shuffled, q_frame(bank))) == pack_bank(calibrate(responses, q_frame(bank)))


def test_frames_may_hold_their_names_as_columns_and_use_nullable_types(bank, responses):
    responses = responses.mask(np.eye(300, 24, dtype=bool))
    other = calibrate(responses.astype("Int64").reset_index(), q_frame(bank).astype(bool).reset_index())
    assert other == calibrate(responses, q_frame(bank))


def test_a_q_matrix_without_names_is_matched_by_position(bank, responses):
    with pytest.warns(DataNote, match="by position"):
        assert calibrate(responses, q_frame(bank).reset_index(drop=True)) == calibrate(responses, q_frame(bank))


def test_questions_carry_over_and_only_simulated_ids_mark_a_bank_as_simulated():
    example, responses = load_bank(EXAMPLE_BANK), pd.read_csv(EXAMPLE_RESPONSES, index_col=0)[:200]
    again = calibrate(responses, example, "dina")
    assert [item.question for item in again.items] == [item.question for item in example.items]
    assert again.is_simulated
    assert not calibrate(responses.reset_index(drop=True), example, "dina").is_simulated


@pytest.mark.parametrize("method", ["2lr", "dina", "dino", "acdm"])
@pytest.mark.parametrize(("people", "attributes"), [(1, 3), (6, 4), (100, 1)])
def test_awkward_data_gives_a_usable_bank(method, people, attributes):
    truth = random_bank(14, attributes)
    responses = random_responses(truth, people).assign(I1=1, I13=0)
    results = score(calibrate(responses, q_frame(truth), method), 1 - responses)
    assert np.isfinite(results.to_numpy()).all()


def test_a_person_with_no_answers_is_reported_and_changes_nothing(bank, responses):
    with pytest.warns(DataNote, match='gave no answers.*"absent"'):
        padded = calibrate(responses.reindex([*responses.index, "absent"]), q_frame(bank))
    assert padded == calibrate(responses, q_frame(bank))


def test_a_reversed_key_and_a_small_sample_are_pointed_out(bank, responses):
    cautions = " ".join(calibration_cautions(calibrate(responses.assign(I9=1 - responses["I9"]), q_frame(bank))))
    assert 'no better than non-masters on "I9".' in cautions
    assert "only 300 people" in cautions


def test_estimates_on_the_boundary_are_pointed_out(bank):
    responses = random_responses(bank, 2000)
    assert calibration_cautions(calibrate(responses, q_frame(bank))) == []
    assert "all but certain" in calibration_cautions(calibrate(responses.assign(I9=1), q_frame(bank)))[0]


def test_progress_can_cancel(bank, responses):
    def cancel(description, share):
        if "cycle 2" in description:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        calibrate(responses, q_frame(bank), progress=cancel)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda frame: frame.drop(columns="I3"), 'no column for 1 item of the Q-matrix: "I3"'),
        (lambda frame: frame.assign(I99=1), 'scores for 1 item that the Q-matrix lacks: "I99"'),
        (lambda frame: frame.add_prefix("x"), 'share no item names.*"xI1".*"I1"'),
        (lambda frame: frame.assign(I3=np.nan), 'nobody answered "I3"'),
        (lambda frame: frame.assign(I3=0.5), 'row 1, column "I3": "0.5" is not a score'),
        (lambda frame: frame[:0], "no data"),
    ],
)
def test_mismatched_data_is_explained(bank, responses, change, cause):
    with pytest.raises(UserError, match=cause):
        calibrate(change(responses), q_frame(bank))
