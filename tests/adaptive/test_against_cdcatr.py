import pandas as pd
import pytest

from cdcat_desktop import replay
from cdcat_desktop.jobs.exchange import import_bank
from tests import reference


@pytest.mark.parametrize(
    ("stop", "options"), [("length", {"length": 20}), ("confidence", {"confidence": 0.8, "max_items": 20})]
)
def test_gdi_gives_the_same_tests_item_for_item(stop, options):
    bank = import_bank(reference.path("adaptive", "parameters.csv"), reference.path("adaptive", "q.csv"))
    every = pd.read_csv(reference.path("adaptive", "expected.csv"), index_col="id")
    wanted = every[(every["rule"] == "gdi") & (every["stop"] == stop)]
    results = replay(bank, reference.frames("adaptive")[0], rule="gdi", prior="uniform", **options)
    assert len(wanted) == 12
    assert results["items"].to_dict() == wanted["items"].to_dict()
    figures = wanted.select_dtypes(float)
    assert results[figures.columns].to_numpy() == pytest.approx(figures.to_numpy(), abs=1e-5)
