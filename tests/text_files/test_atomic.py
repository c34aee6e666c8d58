import os
import sys

import pytest

from harness_mini.text_files import write_atomically

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links, modes and owners")


@posix_only
def test_mode_and_link_survive(tmp_path):
    write_atomically(target := tmp_path / "a", b"old", mode=0o600)
    assert target.stat().st_mode & 0o777 == 0o600
    target.chmod(0o750)
    os.utime(target, (0, 0))
    (link := tmp_path / "link").symlink_to(target)
    write_atomically(link, b"new")
    assert link.is_symlink() and target.read_bytes() == b"new"
    assert target.stat().st_mode & 0o777 == 0o750 and target.stat().st_mtime > 0


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs root")
def test_owner_and_group_survive(tmp_path):
    (path := tmp_path / "a").touch()
    os.chown(path, 1234, 5678)
    write_atomically(path, b"new")
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 5678)


def test_exclusive_never_overwrites(tmp_path):
    write_atomically(path := tmp_path / "a", b"first", exclusive=True)
    with pytest.raises(FileExistsError) as raised:
        write_atomically(path, b"second", exclusive=True)
    assert raised.value.filename == str(path)
    assert path.read_bytes() == b"first" and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("exclusive", [False, True])
def test_a_failed_write_leaves_no_file(tmp_path, monkeypatch, exclusive):
    def raise_disk_full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", raise_disk_full)
    with pytest.raises(OSError, match="No space left"):
        write_atomically(tmp_path / "a", b"data", exclusive=exclusive)
    assert list(tmp_path.iterdir()) == []
