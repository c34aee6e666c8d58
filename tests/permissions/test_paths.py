import pytest

from harness_mini.permissions import Permissions, Request, Rule


@pytest.mark.parametrize("path", ["../x", "../project-old/x", "link/a.txt", "link/../x", "~/x"])
def test_outside_is_decided_by_the_resolved_path(path, get_verdict, project, home):
    (project / "link").symlink_to(home / "notes")
    assert get_verdict(path, "Read") == get_verdict(path, "Write", mode="acceptEdits") == "ask"


def test_allow_needs_both_ends_of_a_link_and_deny_either(get_verdict, project, home):
    (project / "link").symlink_to(home / "notes")
    assert get_verdict("link/a.txt", "Read", allow=["Read(link/**)"]) == "ask"
    assert get_verdict("link/a.txt", "Read", allow=["Read(~/notes/**)"]) == "ask"
    assert get_verdict("link/a.txt", "Read", deny=["Read(link/**)"]) == "deny"
    assert get_verdict("link/a.txt", "Read", deny=["Read(~/notes/**)"]) == "deny"


def test_links_and_unresolvable_paths_are_refused(get_verdict, project):
    (project / "alias").symlink_to("README.md")
    (project / "loop").symlink_to("loop")
    assert get_verdict("alias", "Read") == "allow"
    for path in ("alias", "loop", "a\0b", "~a\0", "x" * 5000):
        assert get_verdict(path, "Write", mode="bypassPermissions") == "deny"


def test_a_workspace_reached_through_a_link_keeps_its_rules(project, tmp_path):
    (tmp_path / "alias").symlink_to(project)
    permissions = Permissions(allow=["Edit(/src/**)"], deny=["Read(/.env)"])
    for tool, path, expected in [
        ("Edit", "src/app.py", "allow"),
        ("Read", project / ".env", "deny"),
    ]:
        request = Request(tool, {"file_path": str(path)}, tmp_path / "alias")
        assert permissions(request).verdict == expected


@pytest.mark.parametrize(
    ("patterns", "path", "expected"),
    [
        (["./.env"], "src/.env", "deny"),
        (["/.env"], "src/.env", "allow"),
        ([".env"], ".ENV", "deny"),
        (["secrets/"], "a/secrets/key", "deny"),
        (["a/b/**"], "x/a/b/c", "allow"),
        (["*.key"], "new\nline/a.key", "deny"),
        (["#x"], "#x", "deny"),
        (["../home/**"], "../home/notes/a.txt", "deny"),
        (["[z-a]"], "[z-a]", "deny"),
        (["[draft"], "[draft", "deny"),
        (["!a.env", "*.env"], "a.env", "deny"),
        (["*.env", "!a.env", "a.*"], "a.env", "deny"),
        (["/*.env", "!a.env"], "a.env", "deny"),
        (["*.env", "!docs"], "docs/a.env", "deny"),
        (["*.env", "!docs/**"], "docs/a.env", "allow"),
    ],
)
def test_deny_patterns(patterns, path, expected, get_verdict):
    assert get_verdict(path, "Read", deny=[f"Read({p})" for p in patterns]) == expected


@pytest.mark.parametrize(
    ("pattern", "path", "expected"),
    [
        ("*.py", "src/a.py", "allow"),
        ("./a.py", "src/a.py", "ask"),
        ("/src/*.py", "src/pkg/a.py", "ask"),
        ("/src/*", "src/pkg/a.py", "ask"),
        ("**", "../x", "ask"),
        ("../**", "../x", "ask"),
        ("!a.py", "a.py", "ask"),
        ("**", ".claude/settings.json", "ask"),
        ("**", "src/.GIT/config", "ask"),
        ("**", ".claude/worktrees/fix/a.py", "allow"),
        ("**", ".claude/worktrees/fix/.git/config", "ask"),
        ("**", ".gitignore", "allow"),
    ],
)
def test_allow_patterns(pattern, path, expected, get_verdict):
    assert get_verdict(path, "Write", allow=[f"Edit({pattern})"]) == expected


def test_two_slashes_mean_the_root(get_verdict, home):
    assert get_verdict(home / "notes/a.txt", "Read", allow=[f"Read(/{home}/**)"]) == "allow"


def test_rules_keep_the_anchor_and_the_exemptions_of_their_own_file(get_verdict, home):
    mine = Rule.parse("Read(/a.txt)", "deny", "user", anchor=home / "notes")
    assert get_verdict(home / "notes/a.txt", "Read", rules=[mine]) == "deny"
    assert get_verdict("a.txt", "Read", rules=[mine]) == "allow"
    two_files = [Rule.parse("Read(*.env)", "deny", "user"), Rule.parse("Read(!a.env)", "deny", "x")]
    assert get_verdict("a.env", "Read", rules=two_files) == "deny"


def test_additional_directories_count_as_the_workspace(get_verdict):
    settings = {"directories": ["../home/notes"], "mode": "acceptEdits"}
    assert get_verdict("~/notes/b.txt", "Write", **settings) == "allow"
    assert get_verdict("~/b.txt", "Write", **settings) == "ask"


@pytest.mark.parametrize("pattern", ["../*", "/etc/*", "*/../../*", "{src,..}/*", "~/*"])
def test_a_glob_pattern_can_point_outside(pattern, get_verdict):
    assert get_verdict("**/*.{py,md}", "Glob") == "allow"
    assert get_verdict(pattern, "Glob") == "ask"


def test_searches_follow_read_rules(get_verdict):
    assert get_verdict({"pattern": "x"}, "Grep", deny=["Read(.env)"]) == "allow"
    assert get_verdict("src", "Grep", deny=["Read(src/**)"]) == "deny"
    assert get_verdict("~/notes", "Grep", allow=["Read(~/notes/**)"]) == "allow"


def test_a_read_deny_does_not_cover_notebook_edits_as_in_claude_code(get_verdict):
    settings = {"deny": ["Read(*.ipynb)"], "mode": "acceptEdits"}
    assert get_verdict({"notebook_path": "a.ipynb"}, "NotebookEdit", **settings) == "allow"
    assert get_verdict("a.ipynb", "Write", **settings) == "deny"
