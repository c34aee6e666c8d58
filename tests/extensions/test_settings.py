import json
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness_mini.extensions.diagnostics import SetupError
from harness_mini.extensions.parsing.strict_json import read_json
from harness_mini.extensions.settings import load_settings
from harness_mini.extensions.settings.rules import load_permissions
from harness_mini.permissions import Request

USER, PROJECT = "~/.claude/settings.json", ".claude/settings.json"
LOCAL = ".claude/settings.local.json"


def create_permissions(**lists):
    return {"permissions": lists}


def decide(project, tool, command_line=None, **input):
    permissions, _ = load_permissions(load_settings(project, command_line))
    return permissions(Request(tool, input, project.path))


def test_the_highest_layer_wins_and_overridden_values_have_a_reason(create_project):
    project = create_project({USER: {"model": "a"}, PROJECT: {"model": "b"}, LOCAL: {"model": "c"}})
    assert load_settings(project, {"model": None}).get("model") == "c"
    loaded = load_settings(project, {"model": "d"})
    assert loaded.get("model") == "d"
    assert [s.scope for s in loaded.entries if "command line" in s.ignored] == [
        "user",
        "project",
        "local",
    ]


def test_lists_are_concatenated_with_line_numbers(create_project):
    project = create_project(
        {USER: create_permissions(deny=["A"]), PROJECT: create_permissions(deny=["B", "C"])}
    )
    entries = load_settings(project).get_effective("permissions.deny")
    assert [(s.value, project.format_path(s.file), s.line) for s in entries] == [
        ("A", USER, 4),
        ("B", PROJECT, 4),
        ("C", PROJECT, 5),
    ]


def test_a_deny_from_the_lowest_layer_beats_an_allow_from_the_highest(create_project):
    project = create_project({USER: create_permissions(deny=["Bash(make *)"])})
    decision = decide(
        project, "Bash", create_permissions(allow=["Bash(make docs)"]), command="make docs"
    )
    assert (decision.verdict, decision.source) == ("deny", str(project.user_dir / "settings.json"))


def test_a_leading_slash_is_relative_to_the_layers_directory(create_project):
    project = create_project(
        {
            USER: create_permissions(deny=["Read(/a)"]),
            PROJECT: create_permissions(deny=["Read(/b)"]),
        }
    )
    assert decide(project, "Read", file_path="a").verdict == "allow"
    assert decide(project, "Read", file_path=str(project.user_dir / "a")).verdict == "deny"
    assert decide(project, "Read", file_path="b").verdict == "deny"


def test_an_exception_works_within_its_file_only(create_project):
    both = ["Read(*.env)", "Read(!sample.env)"]
    project = create_project({PROJECT: create_permissions(deny=both)}, trusted=False)
    assert decide(project, "Read", file_path="sample.env").verdict == "allow"
    create_project({USER: create_permissions(deny=both[:1])})
    assert decide(project, "Read", file_path="sample.env").verdict == "deny"


def test_a_subdirectory_inherits_only_restrictions_from_its_repository(create_project):
    deny = ["Read(.env)", "Read(api/keys/**)", "Read(/data)"]
    root_settings = create_permissions(deny=deny, allow=["Edit"])
    files = {".git/HEAD": "", "api/x": "", LOCAL: {"model": "a"}, PROJECT: root_settings}
    root = create_project(files)
    project = replace(root, path=root.path / "api")
    for path in (".env", "keys/a", "../data/a"):
        assert decide(project, "Read", file_path=path).verdict == "deny"
    assert decide(project, "Edit", file_path="x").verdict == "ask"
    loaded = load_settings(project)
    assert loaded.get("model") == "a"
    assert [(p.file, p.code) for p in loaded.problems] == [(root.path / PROJECT, "wrong-scope")]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('{"permissions": {\n"deny": [\n"Bash",\n\n]}}', 3, "trailing comma"),
        ('{\n"model": "a",\n}', 2, "trailing comma"),
        ('{\n// why\n"model": "a"}', 2, "comments"),
        ('{"permissions": {\n"deny": ["A"],\n"deny": []}}', 3, "also on line 2"),
        ('{"permissions": {\n"deny": "Bash"}}', 2, "should be a list"),
        ('{\n"permissions": ["Bash"]}', 2, "should be an object"),
        ('{\n"permissions.deny": ["Bash"]}', 2, "one object inside another"),
        ('{"permissions": {\n"disableBypassPermissionsMode": "no"}}', 2, "disable"),
        ("[]", 1, "one object"),
        ("[" * 100_000, 1, "too deeply"),
        ('{\n"model": "価格"}'.encode("cp932"), 2, "UTF-8"),
        (" " * (5 * 2**20), 1, "4 MiB"),
    ],
    ids=range(12),
)
def test_a_file_that_could_lose_a_rule_is_refused(create_project, text, line, cause):
    with pytest.raises(SetupError, match=rf"settings\.json:{line}: .*{cause}"):
        load_settings(create_project({PROJECT: text}, trusted=False))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows_keep_their_values_and_lines(create_project, encoding):
    text = '{\r\n"//": 1, "//": 2,\r\n"model": "価格"\r\n}'
    entries = load_settings(create_project({PROJECT: text.encode(encoding)})).get_effective("model")
    assert [(s.value, s.line) for s in entries] == [("価格", 3)]


def test_an_empty_file_is_no_settings(create_project):
    assert load_settings(create_project({PROJECT: "\n"})).entries == []


def test_ignored_keys_are_reported_and_the_rest_loads(create_project):
    text = """{
        "permisions": {"allow": ["Edit"]},
        "deny": ["Edit"],
        "editor.fontSize": 12,
        "statusLine": {"type": "command"},
        "model": 5,
        "permissions": {
            "defaultMode": "bypassPermissions",
            "allow": ["Bash:*", 7],
            "deny": ["Write(docs/**)", "Bash(curl * | sh)"]
        }
    }"""
    project = create_project({PROJECT: text})
    loaded = load_settings(project)
    problems = loaded.problems + load_permissions(loaded)[1]
    assert sorted((p.line, p.code) for p in problems) == [
        (2, "unknown-key"),
        (3, "unknown-key"),
        (4, "unknown-key"),
        (5, "unsupported-key"),
        (6, "bad-value"),
        (8, "wrong-scope"),
        (9, "bad-rule"),
        (9, "bad-rule"),
        (10, "dead-rule"),
    ]
    assert "Did you mean `permissions`?" in problems[0].message
    assert decide(project, "Edit", file_path="a").verdict == "ask"
    assert decide(project, "Bash", command="curl x | sh").verdict == "deny"


def test_an_invalid_mode_on_the_command_line_is_refused(create_project):
    with pytest.raises(SetupError, match="command line: `yolo` is not a mode"):
        load_settings(create_project(), create_permissions(defaultMode="yolo"))


def test_bypass_can_be_forbidden(create_project):
    project = create_project(
        {PROJECT: create_permissions(disableBypassPermissionsMode="disable")}, trusted=False
    )
    loaded = load_settings(project, create_permissions(defaultMode="bypassPermissions"))
    permissions, problems = load_permissions(loaded)
    assert (permissions.mode, problems[0].code) == ("default", "bypass-disabled")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=8,
)


@settings(max_examples=40)
@given(value=VALUES)
def test_the_reader_agrees_with_the_json_module(tmp_path_factory, value):
    file = tmp_path_factory.getbasetemp() / "any.json"
    file.write_text(json.dumps({"a": value}, indent=1, ensure_ascii=False))
    assert read_json(file).value == {"a": value}


def test_rules_load_without_the_heavy_libraries():
    code = "import sys, harness_mini.extensions.settings.rules; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "harness_mini.permissions" in loaded
    assert not {"anthropic", "pydantic", "yaml", "markdown_it"} & set(loaded)
