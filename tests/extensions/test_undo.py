import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness_mini.builtin_tools import Edit, Write
from harness_mini.extensions.undo import CannotUndo, Undo
from harness_mini.session import Context


@pytest.fixture
def undo():
    return Undo()


@pytest.fixture
def write_file(undo, tmp_path):
    [tool] = undo.track([Write])
    return lambda name, text: tool.use({"file_path": name, "content": text}, Context(tmp_path))


@pytest.mark.parametrize(
    "original",
    [b"", b"\xef\xbb\xbfa\r\nb\nc\r", ("送料は無料です。\r\n" * 9).encode("shift_jis")],
    ids=["empty", "bom-and-mixed-endings", "shift-jis"],
)
def test_undo_restores_the_bytes_and_the_mode(undo, write_file, tmp_path, original):
    file = tmp_path / "注文 1.txt"
    file.write_bytes(original)
    file.chmod(0o750)
    assert not write_file(file.name, "new").is_error
    assert undo.undo().startswith("Restored 注文 1.txt")
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (original, 0o750)


def test_changes_are_undone_newest_first_and_failed_calls_do_not_count(undo, write_file, tmp_path):
    [edit] = undo.track([Edit])
    write_file("new/deep/a.txt", "one")
    for old in ("one", "absent"):
        change = {"file_path": "new/deep/a.txt", "old_string": old, "new_string": "two"}
        assert edit.use(change, Context(tmp_path)).is_error == (old == "absent")
    undo.undo()
    assert (tmp_path / "new/deep/a.txt").read_text() == "one"
    assert undo.undo().startswith("Removed")
    assert not (tmp_path / "new").exists()
    with pytest.raises(CannotUndo, match="nothing to undo"):
        undo.undo()


def test_a_later_change_by_the_user_is_never_overwritten(undo, write_file, tmp_path):
    write_file("a.txt", "agent")
    write_file("b.txt", "agent")
    (tmp_path / "b.txt").write_text("mine!")
    with pytest.raises(CannotUndo, match="b.txt has changed since"):
        undo.undo()
    undo.undo(tmp_path / "a.txt")
    assert [file.read_text() for file in tmp_path.glob("*.txt")] == ["mine!"]


def test_a_change_by_the_user_between_two_edits_survives(undo, write_file, tmp_path):
    write_file("a.txt", "first")
    (tmp_path / "a.txt").write_text("mine")
    write_file("a.txt", "second")
    undo.undo()
    with pytest.raises(CannotUndo):
        undo.undo()
    assert (tmp_path / "a.txt").read_text() == "mine"


def test_a_directory_replaced_by_a_link_is_not_followed(undo, write_file, tmp_path):
    write_file("notes/a.txt", "same")
    (tmp_path / "notes").rename(tmp_path / "elsewhere")
    (tmp_path / "notes").symlink_to("elsewhere")
    with pytest.raises(CannotUndo):
        undo.undo()
    assert (tmp_path / "elsewhere/a.txt").exists()


def test_a_change_already_reverted_manually_does_not_block_earlier_ones(undo, write_file, tmp_path):
    write_file("a.txt", "agent")
    write_file("b.txt", "agent")
    (tmp_path / "b.txt").unlink()
    undo.undo()
    undo.undo()
    assert list(tmp_path.glob("*.txt")) == []


@pytest.mark.parametrize("tracked", [False, True])
def test_subagents_that_edit_one_file_at_once_lose_nothing(undo, tmp_path, tracked):
    [edit] = undo.track([Edit]) if tracked else [Edit]
    (file := tmp_path / "a.txt").write_text("abcdefgh")

    def capitalize_letter(letter):
        change = {"file_path": "a.txt", "old_string": letter, "new_string": letter.upper()}
        return edit.use(change, Context(tmp_path))

    with ThreadPoolExecutor(8) as pool:
        assert not any(result.is_error for result in pool.map(capitalize_letter, "abcdefgh"))
    assert file.read_text() == "ABCDEFGH"
    while undo.changes:
        undo.undo()
    assert file.read_text() == ("abcdefgh" if tracked else "ABCDEFGH")


def test_stored_changes_are_private_and_a_damaged_one_is_named(tmp_path):
    [tool] = Undo(tmp_path / "undo").track([Write])
    tool.use({"file_path": "a.txt", "content": "x"}, Context(tmp_path))
    [record] = (tmp_path / "undo").iterdir()
    assert sys.platform == "win32" or record.stat().st_mode & 0o077 == 0
    record.write_text('{"version": 2}')
    with pytest.raises(ValueError, match=record.name):
        Undo(tmp_path / "undo")
