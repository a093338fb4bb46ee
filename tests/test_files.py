import errno
import os

import pytest

from cdcat_desktop import UserError
from cdcat_desktop.files import write_files


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path, write, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    target = write("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match="No space left"):
        write_files({target: b"new"})
    assert target.read_text() == "old"
    assert list(tmp_path.iterdir()) == [target]


def test_no_file_is_written_unless_all_can_be(tmp_path):
    with pytest.raises(UserError, match="cannot be written"):
        write_files({tmp_path / "a.csv": b"a", tmp_path / "nowhere" / "b.csv": b"b"})
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_a_private_file_stays_private(write):
    target = write("old")
    target.chmod(0o600)
    write_files({target: b"new"})
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("new", 0o600)
