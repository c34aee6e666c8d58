import json
import os
import re
import sys
from pathlib import Path

import pytest

from harness_mini.builtin_tools import Edit, Glob, Read, Write
from harness_mini.builtin_tools.disk import MAX_FILE_BYTES
from harness_mini.session import Context

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links, modes and pipes")
JAPANESE = (
    "# 注文の合計を計算します。税率は十パーセントです。\r\nrate = 10\r\n# 表示は円単位です。\r\n"
)


def test_read_numbers_lines_as_an_editor_does(run_tool, create_file):
    path = create_file("a.txt", "\ufeffcafé ☕\r\nform\ffeed\nlast")
    result = run_tool(Read, file_path="a.txt")
    assert result.text == "1\tcafé ☕\n2\tform\ffeed\n3\tlast"
    assert result.data["file"]["filePath"] == str(path)
    assert result.data["file"]["totalLines"] == 3


def test_read_a_range(run_tool, create_file, get_error):
    create_file("a.txt", "a\nb\nc\n")
    assert run_tool(Read, file_path="a.txt", offset=2, limit=1).text == (
        "2\tb\n[Lines 2-2 of 3. For more, use offset=3.]"
    )
    assert run_tool(Read, file_path="a.txt", offset=0).text.startswith("1\ta")
    assert "ends at line 3" in get_error(Read, file_path="a.txt", offset=4)


def test_following_the_offsets_reads_every_line_once(run_tool, create_file):
    lines = [f"{n} " + "x" * 100 for n in range(1000)]
    create_file("long.txt", "\n".join(lines))
    seen, offset = [], 1
    while offset:
        result = run_tool(Read, file_path="long.txt", offset=offset)
        assert len(result.text) < 30_000
        seen += result.data["file"]["content"].split("\n")
        offset = (result := re.search(r"offset=(\d+)", result.text)) and int(result[1])
    assert seen == lines


def test_read_reports_an_empty_file_and_a_truncated_line(run_tool, create_file):
    create_file("empty")
    create_file("wide", "x" * 50_000)
    assert run_tool(Read, file_path="empty").text == "[The file is empty.]"
    assert run_tool(Read, file_path="wide").text.endswith("[48,000 more characters]")


@pytest.mark.parametrize("encoding", ["cp932", "utf-16"])
def test_read_names_another_encoding(run_tool, create_file, encoding):
    create_file("a.py", JAPANESE.encode(encoding))
    text = run_tool(Read, file_path="a.py").text
    assert "1\t# 注文の合計" in text and "Not UTF-8" in text


@posix_only
def test_read_refuses_what_is_not_a_text_file(create_file, get_error, workspace):
    create_file("image.png", b"\x89PNG\0\0")
    os.truncate(create_file("huge.log"), MAX_FILE_BYTES + 1)
    os.mkfifo(workspace / "pipe")
    (workspace / "loop").symlink_to("loop")
    for name, expected in {
        "image.png": "binary",
        "huge.log": "over 10 MB",
        "pipe": "not a regular file",
        "/dev/zero": "not a regular file",
        ".": "use Glob",
        "missing": "does not exist",
        "image.png/x": "does not exist",
        "loop": "symbolic links",
        "a\0b": "null",
        "x" * 5000: "too long",
    }.items():
        assert expected in get_error(Read, file_path=name)


def test_write_creates_then_replaces(run_tool, workspace):
    path = workspace / "new" / "a.txt"
    assert run_tool(Write, file_path=str(path), content="一\r\n").text == "Created new/a.txt."
    assert path.read_bytes() == "一\r\n".encode()
    data = run_tool(Write, file_path="new/a.txt", content="2").data
    assert (data["type"], data["originalFile"]) == ("update", "一\r\n")
    assert list(path.parent.iterdir()) == [path]


@posix_only
def test_a_write_keeps_the_mode_and_a_new_file_gets_the_default_mode(
    run_tool, create_file, workspace
):
    (script := create_file("run.sh", "a")).chmod(0o750)
    run_tool(Edit, file_path="run.sh", old_string="a", new_string="b")
    run_tool(Write, file_path="new", content="")
    assert (script.read_text(), script.stat().st_mode & 0o777) == ("b", 0o750)
    assert (workspace / "new").stat().st_mode == create_file("usual").stat().st_mode


def test_a_failed_write_loses_nothing(create_file, get_error, monkeypatch, workspace):
    def raise_disk_full(descriptor):
        raise OSError(28, "No space left on device")

    path = create_file("a.txt", "original")
    assert "surrogate" in get_error(Write, file_path="a.txt", content="\ud800")
    monkeypatch.setattr(os, "fsync", raise_disk_full)
    assert "No space left" in get_error(Write, file_path="a.txt", content="new")
    assert path.read_text() == "original" and list(workspace.iterdir()) == [path]


@posix_only
def test_writers_refuse_links_and_pipes(create_file, get_error, workspace):
    outside = create_file("../outside.txt", "canary")
    (workspace / "link").symlink_to(outside)
    (workspace / "dangling").symlink_to("../planted")
    os.mkfifo(workspace / "pipe")
    assert "is a link" in get_error(Edit, file_path="link", old_string="canary", new_string="x")
    assert "is a link" in get_error(Write, file_path="link", content="x")
    assert "is a link" in get_error(Write, file_path="dangling", content="x")
    assert "not a regular file" in get_error(Write, file_path="pipe", content="x")
    assert outside.read_text() == "canary" and not (workspace / "../planted").exists()


def test_a_tilde_means_home_only_when_it_names_one(run_tool, create_file, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    (Path.home() / "a").write_text("home")
    create_file("~$lock.txt", "here")
    assert run_tool(Read, file_path="~/a").text == "1\thome"
    assert run_tool(Read, file_path="~$lock.txt").text == "1\there"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932", "utf-16"])
def test_edit_keeps_every_other_byte(run_tool, create_file, encoding):
    path = create_file("a.py", JAPANESE.encode(encoding))
    result = run_tool(
        Edit, file_path="a.py", old_string="10\n# 表示", new_string="8\nx = 1\n# 表示"
    )
    assert result.text == "Edited a.py in 1 place."
    assert path.read_bytes() == JAPANESE.replace("10", "8\r\nx = 1").encode(encoding)


def test_edit_leaves_mixed_endings_and_backslashes_alone(run_tool, create_file):
    path = create_file("a", "a\r\nb.*\nc\rd")
    run_tool(Edit, file_path="a", old_string="b.*", new_string=r"\1\n")
    assert path.read_bytes() == b"a\r\n\\1\\n\nc\rd"


def test_edit_refuses_unencodable_text(create_file, get_error):
    path = create_file("a.py", before := JAPANESE.encode("cp932"))
    assert "cp932" in get_error(Edit, file_path="a.py", old_string="rate", new_string="☕")
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "expected"),
    [("x", "2 times"), ("z", "not in the file"), ("", "empty"), ("y", "the same")],
)
def test_edit_rejects_an_invalid_old_string(create_file, get_error, old, expected):
    path = create_file("a", "x x")
    assert expected in get_error(Edit, file_path="a", old_string=old, new_string="y")
    assert path.read_text() == "x x"


def test_replace_all(run_tool, create_file):
    path = create_file("a", "x x")
    result = run_tool(Edit, file_path="a", old_string="x", new_string="xx", replace_all=True)
    assert path.read_text() == "xx xx" and "2 places" in result.text
    assert result.data["originalFile"] == "x x" and result.data["replaceAll"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932", "utf-16"])
def test_write_keeps_the_encoding_bom_and_crlf(run_tool, create_file, encoding):
    path = create_file("a.py", JAPANESE.encode(encoding))
    expected = JAPANESE.replace("10", "8")
    run_tool(Write, file_path="a.py", content=expected.replace("\r\n", "\n"))
    assert path.read_bytes() == expected.encode(encoding)


def test_cr_line_endings_are_read_and_kept(run_tool, create_file):
    path = create_file("a", "a\rb\r")
    assert run_tool(Read, file_path="a").text == "1\ta\n2\tb"
    run_tool(Edit, file_path="a", old_string="a\nb", new_string="a\nb\nc")
    assert path.read_bytes() == b"a\rb\rc\r"
    run_tool(Write, file_path="a", content="x\ny\n")
    assert path.read_bytes() == b"x\ry\r"


def test_edit_keeps_the_endings_of_unchanged_lines(run_tool, create_file):
    path = create_file("a", "a\r\nb\nc\n")
    run_tool(Edit, file_path="a", old_string="a\nb\nc", new_string="a\nb\nd")
    assert path.read_bytes() == b"a\r\nb\nd\n"


def test_write_keeps_mixed_line_endings(run_tool, create_file):
    path = create_file("a", "a\r\nb\nc\r\n")
    run_tool(Write, file_path="a", content="a\nb\nnew\nc")
    assert path.read_bytes() == b"a\r\nb\nnew\r\nc"


def test_write_refuses_a_binary_file_and_unencodable_text(create_file, get_error):
    path = create_file("a.py", JAPANESE.encode("cp932"))
    create_file("shop.db", b"SQLite\0")
    assert "cp932" in get_error(Write, file_path="a.py", content="☕")
    assert path.read_bytes() == JAPANESE.encode("cp932")
    assert "binary" in get_error(Write, file_path="shop.db", content="")


def test_overlapping_matches_are_ambiguous(create_file, get_error):
    create_file("a", "}\r\n}\r\n}")
    assert "2 times" in get_error(Edit, file_path="a", old_string="}\n}", new_string="x")


@pytest.mark.parametrize(
    ("actual", "requested"),
    [
        ("9.41\u202fAM.txt", "9.41 AM.txt"),
        ("テ\u3099ータ/Bob’s\xa0notes.txt", "データ/Bob's notes.txt"),
        ("report\u200b（1）.txt", "report(1).txt"),
    ],
)
@pytest.mark.skipif(sys.platform == "darwin", reason="APFS treats NFD and NFC as one name")
def test_a_lookalike_path_is_named(run_tool, create_file, get_error, actual, requested):
    create_file(actual, "actual")
    assert json.dumps(actual) in get_error(Read, file_path=requested)
    assert json.dumps(actual) in get_error(Write, file_path=requested, content="")
    assert run_tool(Glob, pattern=requested).text == actual
    create_file(requested, "exact")
    assert run_tool(Read, file_path=requested).text == "1\texact"


def test_a_denied_lookalike_is_not_named(create_file, get_error, workspace):
    create_file("a\xa0b")
    context = Context(workspace, may_read=lambda path: False)
    assert "Use Glob" in get_error(Read, context=context, file_path="a b")
