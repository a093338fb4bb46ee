import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cdcat_desktop import UserError, load_bank, save_bank
from cdcat_desktop.banks.file import pack_bank, unpack_bank
from cdcat_desktop.resources import EXAMPLE_BANK
from tests.simulated import random_bank

SMALL = random_bank(4, 2)


def edited(change):
    document = json.loads(zipfile.ZipFile(io.BytesIO(pack_bank(SMALL))).read("bank.json"))
    change(document)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("bank.json", json.dumps(document))
    return buffer.getvalue()


def test_a_bank_comes_back_whole_and_holds_nobody(tmp_path):
    bank = load_bank(EXAMPLE_BANK)
    save_bank(bank, tmp_path / "copy.cdbank")
    assert load_bank(tmp_path / "copy.cdbank") == bank
    with zipfile.ZipFile(tmp_path / "copy.cdbank") as archive:
        assert archive.namelist() == ["bank.json"]
        assert b"simulated-0001" not in archive.read("bank.json")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"id,E1\n1,0\n", "damaged, or is not a bank"),
        (pack_bank(SMALL)[:-30], "damaged, or is not a bank"),
        (edited(lambda d: d.update(format_version=2, bank=None)), "newer version"),
        (edited(lambda d: d["bank"]["items"][1].update(probabilities=[0.2, 1.0])), r"items\.1\.probabilities"),
        (edited(lambda d: d["bank"]["items"][1].update(probabilities=[0.2])), "wrong number of probabilities"),
        (edited(lambda d: d["bank"]["items"][1].update(needs=[7])), "do not match"),
        (edited(lambda d: d["bank"]["items"][1].update(id="I1")), "listed twice"),
        (edited(lambda d: d["bank"].update(proportions=[0.5] * 4)), "sum to 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_bank_is_named_with_the_cause(write, content, cause):
    with pytest.raises(UserError, match=f"^bad.cdbank .*{cause}"):
        load_bank(write(content, "bad.cdbank"))


@settings(max_examples=400)
@given(st.integers(0, len(pack_bank(SMALL)) - 1), st.integers(0, 255))
def test_a_changed_byte_is_refused_or_harmless(position, value):
    content = bytearray(pack_bank(SMALL))
    content[position] = value
    try:
        assert unpack_bank(bytes(content), "bank") == SMALL
    except UserError as error:
        assert "damaged" in str(error) or "limit" in str(error)


def test_an_oversized_bank_is_refused(monkeypatch):
    monkeypatch.setattr("cdcat_desktop.banks.file.MAX_BANK_BYTES", 100)
    with pytest.raises(UserError, match="the limit is 100"):
        unpack_bank(pack_bank(SMALL), "bank")
