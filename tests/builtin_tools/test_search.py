import os
import re
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pathspec import GitIgnoreSpec

from harness_mini.builtin_tools import Glob, Grep, scan, walk
from harness_mini.builtin_tools.disk import MAX_FILE_BYTES
from harness_mini.builtin_tools.gitignore import is_ignored, load_gitignore
from harness_mini.session import Context


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("*.py", "z.py .hidden/c.py src/a.py src/deep/b.py"),
        ("**/*.py", "z.py .hidden/c.py src/a.py src/deep/b.py"),
        ("src/*.py", "src/a.py"),
        ("./src/**/*.{py,md}", "src/a.py src/n.md src/deep/b.py"),
        ("!*.py", "src/n.md"),
    ],
)
def test_glob_lists_shallow_files_first(run_tool, create_file, pattern, expected):
    for name in "src/deep/b.py src/n.md src/a.py z.py .hidden/c.py .git/d.py".split():  # noqa: SIM905
        create_file(name)
    assert run_tool(Glob, pattern=pattern).text.split() == expected.split()


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("app/[id]/page.tsx", "app/[id]/page.tsx"),
        ("app/[id]/page.tsx", "app/[id]/*.[jt]sx"),
        ("app/[id]/page.tsx", r"app/\[id\]/*"),
        ("app/[id]/page.tsx", "app/[[]id]/*"),
        ("app/(shop)/[[...slug]]/[user-id].ts", "**/(shop)/[[...slug]]/[user-id].{js,ts}"),
        ("{{cookiecutter.name}}/a.py", "{{cookiecutter.name}}/*.py"),
        ("{a,b} [1, 2].txt", "{a,b} [1, 2].txt"),
        ("a1.txt", "a[[:digit:]].tx[!s]"),
    ],
)
def test_special_characters_match_literally_too(run_tool, create_file, name, pattern):
    create_file(name, "hit")
    create_file("app/other/page.tsx", "hit")
    assert run_tool(Glob, pattern=pattern).text == name
    assert run_tool(Grep, pattern="hit", glob=pattern).text == name


def test_a_pattern_with_too_many_expansions_is_an_error(get_error):
    assert "Cannot use the pattern" in get_error(Glob, pattern="{a,b}" * 30)


@pytest.mark.parametrize("encoding", ["cp932", "euc_jp", "utf-16", "utf-16-be"])
def test_grep_decodes_short_files(run_tool, create_file, encoding):
    create_file("a.csv", "name,city\n1,大阪\n".encode(encoding))
    assert run_tool(Grep, pattern="大阪", output_mode="content").text == "a.csv:2:1,大阪"


def test_grep_matches_decomposed_text(run_tool, create_file):
    create_file("a", "cafe\u0301")
    assert run_tool(Grep, pattern="café").text == run_tool(Grep, pattern="\u0301").text == "a"


def test_grep_names_a_file_that_it_may_have_misread(run_tool, create_file, get_error):
    create_file("a.txt", "café menu\n".encode() + b"\xff")
    create_file("b.db", b"SQLite\0")
    assert run_tool(Grep, pattern="menu").text == "a.txt"
    assert "possibly misread: a.txt" in run_tool(Grep, pattern="café").text
    assert "binary" in get_error(Grep, pattern="SQLite", path="b.db")


def test_glob_paths(run_tool, create_file, workspace, get_error):
    create_file("src/a.py")
    assert run_tool(Glob, pattern="*", path="src").text == "src/a.py"
    assert run_tool(Glob, pattern=f"{workspace}/src/*.py").text == "src/a.py"
    assert run_tool(Glob, pattern="*.rs").text == "No files found."
    assert "`path`" in get_error(Glob, pattern="../*")
    assert "does not exist" in get_error(Glob, pattern="*", path="nowhere")


def test_truncated_lists_have_a_note(run_tool, create_file):
    for n in range(101):
        create_file(f"{n:03}.txt", "hit\nhit")
    result = run_tool(Glob, pattern="*")
    assert result.data["truncated"] and result.data["numFiles"] == 100
    assert "Only the first 100" in result.text
    assert run_tool(Grep, pattern="hit", head_limit=2).text.startswith("000.txt\n001.txt\n[Only")
    assert "Only" not in run_tool(Grep, pattern="hit", head_limit=101).text


def test_grep_modes(run_tool, create_file):
    create_file("a.py", "one\r\nTax\r\ntax\r\nfour\r\nfive\r\n")
    create_file("b.md", "tax")
    create_file("c.bin", b"tax\0")

    def grep(**input):
        return run_tool(Grep, pattern="^tax$", **input).text.split()

    assert grep() == ["a.py", "b.md"]
    assert grep(glob="*.md") == grep(path="b.md") == ["b.md"]
    assert grep(output_mode="count", **{"-i": True}) == ["a.py:2", "b.md:1"]
    assert grep(output_mode="content", **{"-n": False}) == ["a.py:tax", "b.md:tax"]
    assert grep(output_mode="content", path="a.py", **{"-i": True, "-C": 1}) == [
        "a.py-1-one",
        "a.py:2:Tax",
        "a.py:3:tax",
        "a.py-4-four",
    ]


def test_grep_obeys_gitignore_and_glob_does_not(run_tool, create_file):
    create_file(".gitignore", "\ufeff*.log\r\nbuild/\r\n/top.txt\r\n")
    create_file("src/.gitignore", "!keep.log\n")
    for name in ["top.txt", "build/a", "src/x.log", "src/keep.log", "src/top.txt"]:
        create_file(name, "hit")
    assert run_tool(Grep, pattern="hit").text == "src/keep.log\nsrc/top.txt"
    assert run_tool(Grep, pattern="hit", path="src").text == "src/keep.log\nsrc/top.txt"
    assert run_tool(Grep, pattern="hit", path="build").text == "build/a"  # asked for by name
    assert run_tool(Glob, pattern="*.log").text == "src/keep.log\nsrc/x.log"


def test_one_invalid_gitignore_line_affects_no_other(run_tool, create_file):
    create_file(".gitignore", "!\nbad\\\n[z-a]\n*.log\n")
    create_file("a.log", "hit")
    assert run_tool(Grep, pattern="hit").text == "No matches found."


@pytest.mark.parametrize("mode", ["files_with_matches", "content", "count"])
def test_a_denied_file_never_appears(run_tool, create_file, workspace, mode):
    create_file("secret.env", "key=canary")
    create_file("open.txt", "key=public")
    context = Context(workspace, may_read=lambda path: path.name != "secret.env")
    for result in (
        run_tool(Grep, context, pattern="key", output_mode=mode),
        run_tool(Glob, context, pattern="*"),
    ):
        assert "open.txt" in result.text
        assert "secret" not in repr(result) and "canary" not in repr(result)


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")
def test_no_link_is_followed_outside_the_root(run_tool, create_file, workspace):
    outside = create_file(f"../{workspace.name}-sibling/a.txt", "hit")
    for name, target in {
        "file": outside,
        "directory": outside.parent,
        "up": ".",
        "loop": "loop",
        "alias": create_file("real", "hit"),
    }.items():
        (workspace / name).symlink_to(target)
    os.mkfifo(workspace / "pipe")
    expected = "alias\nreal\n[Not searched, symbolic links: directory, file, loop, up]"
    assert run_tool(Grep, pattern="hit").text == run_tool(Glob, pattern="**/*").text == expected


def test_grep_names_skipped_files(run_tool, create_file):
    os.truncate(create_file("huge.log"), MAX_FILE_BYTES + 1)
    assert "Not searched, over 10 MB or unreadable: huge.log" in run_tool(Grep, pattern="x").text


def test_invalid_and_catastrophic_patterns(create_file, get_error, monkeypatch):
    monkeypatch.setattr(scan, "MATCH_TIMEOUT_SECONDS", 0.05)
    create_file("a", "a" * 200 + "!")
    assert "Bad regular expression" in get_error(Grep, pattern="total(")
    assert "too slow" in get_error(Grep, pattern="(a|aa)+$")


def test_an_interrupted_search_is_not_an_empty_one(create_file, get_error, workspace):
    create_file("a", "hit")
    (context := Context(workspace)).stop.set()
    assert "stopped" in get_error(Grep, context=context, pattern="hit")


def test_a_search_of_one_file_has_a_timeout(create_file, get_error, monkeypatch):
    create_file("a", "hit")
    monkeypatch.setattr(walk, "SEARCH_TIMEOUT_SECONDS", -1)
    assert "stopped" in get_error(Grep, pattern="hit", path="a")


def test_a_cancelled_search_keeps_its_matches(run_tool, create_file, workspace):
    create_file("a", "hit")
    create_file("b", "hit")
    context = Context(workspace, may_read=lambda path: context.stop.set() or True)
    first, note = run_tool(Grep, context, pattern="hit").text.splitlines()
    assert first == "a" and note.startswith("[There may be more. The search was stopped")


def test_too_many_files_are_refused_unread(run_tool, create_file, get_error, monkeypatch):
    monkeypatch.setattr(scan, "FILES_BEFORE_COUNTING", 2)
    monkeypatch.setattr(scan, "MAX_FILES", 4)
    for name in "abcd":
        create_file(name, f"file {name}")
    assert run_tool(Grep, pattern="file").text.split() == list("abcd")
    create_file("e", "file e")
    assert "over 4 files" in get_error(Grep, pattern="file c")
    assert run_tool(Grep, pattern="file").text.startswith(
        "a\nb\n[There may be more. There are over 4"
    )
    assert run_tool(Grep, pattern="file e", glob="[b-e]").text == "e"


def test_a_pattern_that_is_slow_only_across_lines_is_searched(run_tool, create_file, monkeypatch):
    monkeypatch.setattr(scan, "MATCH_TIMEOUT_SECONDS", 0.2)
    create_file("a", "some words\n" * 20_000 + ",42")
    assert run_tool(Grep, pattern=r"[^,]*\d\d", output_mode="count").text == "a:1"


PARTS = r"a b \s \s* \s*+ [^a] .* ^ $ \A \Z \b (?!\s) (?<!\s) (?>\s*) (?:a|b)".split()  # noqa: SIM905


@settings(derandomize=True)
@given(
    parts=st.lists(st.sampled_from(PARTS), min_size=1, max_size=3),
    lines=st.lists(st.text("ab ", max_size=3), max_size=4),
    ending=st.sampled_from(["\n", "\r\n"]),
)
@example(parts=[r"\A", "b"], lines=["a", "b"], ending="\n")
@example(parts=["a", r"(?!\s)"], lines=["a", "b"], ending="\n")
@example(parts=["a", r"\s*+", "$"], lines=["a", "b"], ending="\n")
def test_each_line_is_matched_independently(tmp_path_factory, parts, lines, ending):
    directory, pattern = tmp_path_factory.mktemp("grep"), "".join(parts)
    (directory / "f").write_bytes("".join(line + ending for line in lines).encode())
    count = sum(bool(re.search(pattern, line)) for line in lines)
    result = Grep.use({"pattern": pattern, "output_mode": "count"}, Context(directory))
    assert result.text == (f"f:{count}" if count else "No matches found.")


RULES = ["*", "*/", "a", "a/", "/a", "!a", "a/**", "**/b", "*.x", "!b.x", "a/b", "[ab]", "# a", ""]


@settings(derandomize=True)
@given(
    rules=st.lists(st.sampled_from(RULES), max_size=4),
    components=st.lists(st.sampled_from(["a", "b", "b.x", "c"]), min_size=1, max_size=3),
    end=st.sampled_from(["", "/"]),
)
def test_the_gitignore_prefilter_changes_no_result(tmp_path_factory, rules, components, end):
    directory, path = tmp_path_factory.mktemp("ignore"), "/".join(components) + end
    (directory / ".gitignore").write_text("\n".join(rules))
    expected = GitIgnoreSpec.from_lines(rules).match_file(path)
    assert is_ignored(f"{directory}{os.sep}{path}", load_gitignore(directory)) == expected
