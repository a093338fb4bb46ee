"""What is believed about an examinee before the first answer."""

import numpy as np

from cdcat_desktop.errors import UserError, look_up
from cdcat_desktop.models.arrays import Floats

# The weight of the calibration sample's class proportions; the rest is uniform.
PRIORS = {"blend": 0.5, "uniform": 0.0, "bank": 1.0}
DEFAULT_PRIOR = "blend"


def make_prior(name: str, profiles: int, proportions: Floats | None) -> Floats:
    weight = look_up(PRIORS, name, "prior")
    if proportions is not None:
        return weight * proportions + (1 - weight) / profiles
    if weight == 1:
        raise UserError('This bank was imported without class proportions, so it has no "bank" prior. Use "uniform".')
    return np.full(profiles, 1 / profiles)
