"""The reference data beside the checkout: real responses, and what R computes from them."""

import json
import os
from pathlib import Path

import pandas as pd
import pytest

FOLDER = Path(os.environ.get("CDCAT_REFERENCE_DATA") or Path(__file__).resolve().parents[2] / "shared" / "data")


def path(name, file):
    if not (FOLDER / name).is_dir():
        pytest.skip(f"the reference data, which is not part of the project, is not in {FOLDER}")
    return FOLDER / name / file


def frames(name):
    return tuple(pd.read_csv(path(name, file), index_col=0) for file in ("responses.csv", "q.csv"))


def expected(name):
    return json.loads(path(name, "expected.json").read_text(encoding="utf-8"))
