"""The E-step: expected counts, from which every M-step and test works."""

from dataclasses import dataclass

import numpy as np

from cdcat_desktop.models.arrays import MISSING, Flags, Floats, Indices, Scores, blocks
from cdcat_desktop.models.groups import LatentGroups


@dataclass(frozen=True)
class Counts:
    right: Floats  # per latent group, flat
    total: Floats
    people: Floats  # per profile
    log_likelihood: float


class Sample:
    """Responses, arranged so that an E-step is two matrix products."""

    def __init__(self, scores: Scores, groups: LatentGroups) -> None:
        self.groups = groups
        self.size = len(scores)
        right, answered = scores == 1, scores != MISSING
        # Items that the same people answered share one column: complete data needs just one.
        first_items, self._form_of_item = _distinct_rows(answered.T)
        indicators = np.hstack([right, answered[:, first_items], np.ones((self.size, 1), np.bool_)])
        first_people, pattern_of_person = _distinct_rows(indicators)
        self._weights = np.bincount(pattern_of_person).astype(np.float64)
        self._patterns = indicators[first_people].astype(np.float64)
        self._items_by_form = np.argsort(self._form_of_item, kind="stable")
        self._form_starts = np.searchsorted(self._form_of_item[self._items_by_form], np.arange(len(first_items)))

    def expect(self, probabilities: Floats, proportions: Floats) -> Counts:
        groups, log_wrong = self.groups, np.log1p(-probabilities)
        terms = np.vstack(
            [
                groups.expand(np.log(probabilities) - log_wrong),
                np.add.reduceat(groups.expand(log_wrong)[self._items_by_form], self._form_starts),
                np.log(proportions),
            ]
        )
        sums = np.zeros_like(terms)
        log_likelihood = 0.0
        for block in blocks(len(self._patterns), groups.profiles):
            patterns, weights = self._patterns[block], self._weights[block]
            joint = terms.T @ patterns.T  # people along the rows' length, where reductions are fastest
            peak = joint.max(axis=0)
            joint -= peak
            np.exp(np.maximum(joint, -200, out=joint), out=joint)  # subnormal numbers would slow the product
            marginal = joint.sum(axis=0)
            log_likelihood += weights @ (np.log(marginal) + peak)
            joint *= weights / marginal
            sums += (joint @ patterns).T
        right, total = sums[: groups.items], sums[groups.items + self._form_of_item]
        return Counts(groups.collapse(right), groups.collapse(total), sums[-1], float(log_likelihood))


def _distinct_rows(flags: Flags) -> tuple[Indices, Indices]:
    """The first row of each kind, and each row's kind."""
    packed = np.ascontiguousarray(np.packbits(flags, axis=1))
    keys = packed.view(f"V{packed.shape[1]}").ravel()
    _, first, kind = np.unique(keys, return_index=True, return_inverse=True)
    return first, kind
