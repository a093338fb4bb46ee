import os

import pytest
from hypothesis import settings

from tests.simulated import random_bank, random_responses

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _scratch_home(tmp_path, monkeypatch):
    monkeypatch.setenv("CDCAT_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session")
def bank():
    return random_bank()


@pytest.fixture()
def responses(bank):
    return random_responses(bank, 300)


@pytest.fixture()
def write(tmp_path):
    def write(content, name="table.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
