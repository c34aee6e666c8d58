"""Plugins and MCP servers are checked, and whatever is skipped is named."""

import pytest
from click.testing import CliRunner

from harness_mini.cli import app
from harness_mini.measure.audit import audit

MANIFEST = ".claude-plugin/plugin.json"
BROAD_SKILL = "---\ndescription: Do it.\nallowed-tools: Bash(*)\n---\nGo.\n"


def create_hooks(command):
    return {"PreToolUse": [{"hooks": [{"type": "command", "command": command}]}]}


def find_locations(directory):
    return {(finding.file, finding.code) for finding in audit(directory).findings}


@pytest.mark.parametrize("prefix", ["", "plugins/my plugin/"])
def test_plugin_components_are_checked(project, prefix):
    files = {
        MANIFEST: {"name": "p"},
        "skills/a/SKILL.md": BROAD_SKILL,
        "commands/b.md": "Read the files one at a time.",
        "agents/c.md": "---\ndescription: d\nallowedTools: Read\n---\n",
        "hooks/hooks.json": {"hooks": create_hooks('python "${CLAUDE_PLUGIN_ROOT}/guard.py"')},
        "guard.py": "exit(2)",
        ".mcp.json": {"db": {"command": "${CLAUDE_PLUGIN_ROOT}/missing.sh"}},
    }
    directory = project({prefix + name: text for name, text in files.items()})
    assert find_locations(directory) == {
        (f"{prefix}skills/a/SKILL.md", "broad-allow"),
        (f"{prefix}commands/b.md", "slow-serial-reads"),
        (f"{prefix}agents/c.md", "unknown-key"),
        (f"{prefix}hooks/hooks.json", "fails-open"),
        (f"{prefix}.mcp.json", "missing-script"),
    }
    result = audit(directory)
    assert (len(result.items), result.standing_tokens, result.not_checked) == (5, 0, {})


def test_marketplace_entries_and_custom_paths(project, tmp_path):
    (tmp_path / "outside.md").write_text("CANARY")
    local = {"name": "a", "source": "./a", "skills": ["./extra/s"], "agents": "./missing"}
    local |= {"commands": "../../outside.md", "hooks": create_hooks("$CLAUDE_PLUGIN_ROOT/x.sh")}
    remote = {"name": "b", "source": {"source": "github", "repo": "o/b"}}
    marketplace = ".claude-plugin/marketplace.json"
    files = {marketplace: {"plugins": [local, remote]}, "a/extra/s/SKILL.md": BROAD_SKILL}
    assert find_locations(project(files)) == {
        ("a/extra/s/SKILL.md", "broad-allow"),
        (marketplace, "missing-component"),
        (marketplace, "missing-script"),
    }
    result = audit(project(files))
    assert "elsewhere: b." in result.notes[0] and "Not followed" in result.notes[1]
    assert "CANARY" not in repr(result)


@pytest.mark.parametrize(
    "manifest", ["{,}", "[]", {"hooks": {"Stop": 3}}, {"skills": "\0"}, {"hooks": "."}]
)
def test_invalid_manifest_is_a_finding(project, manifest):
    assert audit(project({MANIFEST: manifest})).findings


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("./missing.sh", "missing-script"),
        ("node ${CLAUDE_PROJECT_DIR:-.}/missing.js", "missing-script"),
        ("./server.py", "mcp-bad-server"),
        ("python server.py", None),
        ("uv --directory tools run main.py", None),
        ("npx -y some-server@latest", "unpinned-server"),
        ("cmd /c npx -y @scope/server", "unpinned-server"),
        ("npx server@^1.2.3", "unpinned-server"),
        ("uvx --python 3.15 server", "unpinned-server"),
        ("docker run -i --rm -p 80:80 org/server", "unpinned-server"),
        ("npx -y @scope/server@1.2.3", None),
        ("npx tsx server.py", None),
        ("uvx --from server==1.2 serve", None),
        ("docker run -i -e NAME org/server:1.2", None),
    ],
)
def test_servers(find_codes, command, expected):
    program, *args = command.split()
    files = {"server.py": "", "package.json": {"devDependencies": {"tsx": "4"}}}
    files[".mcp.json"] = {"mcpServers": {"s": {"command": program, "args": args}}}
    assert find_codes(files) == ([expected] if expected else [])


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, "Nothing was checked."),
        ({"web/.claude/settings.json": {}}, "Not read: web/.claude/settings.json"),
        ({"CLAUDE.md": "Hi.", "web/.mcp.json": {}}, "Not read: web/.mcp.json"),
        ({"CLAUDE.md": "Hi.", "a/SKILL.md": BROAD_SKILL}, "Not read: a/SKILL.md"),
        ({"skills/a/SKILL.md": "Go.", "skills/a/steps.md": ""}, "Not read: skills/a/steps.md"),
        ({".claude/settings.json": {"enabledPlugins": {"a@b": True}}}, "elsewhere: a@b"),
        ({".claude/settings.json": {"hooks": create_hooks("$TOOLS/x.sh")}}, "Script not read"),
    ],
)
def test_no_findings_is_not_printed_if_something_was_skipped(project, files, expected):
    output = CliRunner().invoke(app, ["audit", str(project(files))]).stdout
    assert expected in output and "No findings" not in output


def test_clean_project_lists_the_files_read(project):
    directory = project({"CLAUDE.md": "Hi.", "README.md": "A shop."})
    output = CliRunner().invoke(app, ["audit", str(directory)]).stdout
    assert output.startswith("No findings.\nFiles read: CLAUDE.md.\n")
