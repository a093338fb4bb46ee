import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from cdcat_desktop.models.groups import LatentGroups
from cdcat_desktop.models.profiles import group_labels, profiles
from tests.simulated import random_bank


def test_labels_come_in_the_order_that_r_prints():
    assert [label[2:-1] for label in group_labels(3)] == ["000", "100", "010", "001", "110", "101", "011", "111"]


@given(st.integers(0, 1000), st.integers(1, 5))
def test_a_profile_falls_in_the_group_that_spells_its_needed_attributes(seed, attributes):
    q = random_bank(14, attributes, seed, largest=5).q_matrix()
    groups = LatentGroups(q)
    for item, needs in enumerate(q):
        for profile, mastered in enumerate(profiles(attributes).astype(int)):
            label = f"P({''.join(map(str, mastered[needs]))})"
            assert groups.positions[item, profile] - groups.starts[item] == group_labels(needs.sum())[label]


def test_collapse_sums_the_profiles_of_each_group():
    groups = LatentGroups(np.array([[False, True], [True, True]]))
    assert groups.collapse(np.array([[1.0, 2, 4, 8], [1, 2, 3, 4]])).tolist() == [3, 12, 1, 2, 3, 4]
