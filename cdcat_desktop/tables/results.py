"""The results table of `score` and `replay`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from cdcat_desktop.models.posterior import Classification


def results_frame(ids: "pd.Index[Any]", attributes: list[str], batches: Sequence[Classification]) -> pd.DataFrame:
    probabilities = np.concatenate([batch.probabilities for batch in batches])
    mastered = np.concatenate([batch.mastered for batch in batches]).astype(np.int64)
    columns: dict[str, Any] = {"confidence": np.concatenate([batch.confidence for batch in batches])}
    columns |= {f"{name}_probability": probabilities[:, at] for at, name in enumerate(attributes)}
    columns |= {f"{name}_mastered": mastered[:, at] for at, name in enumerate(attributes)}
    return pd.DataFrame(columns, index=ids)
