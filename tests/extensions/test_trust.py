import shlex

import pytest

from harness_mini import connect
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.folder import real_folder
from harness_mini.extensions.trust import distrust, get_record_path, is_trusted, trust
from harness_mini.models.script import Recorder, steps, use


def test_trust_is_stored_for_exactly_one_directory(create_project):
    project = create_project({"vendor/x": ""}).path
    assert not real_folder(project).trusted
    assert real_folder(project, trust_now=True).trusted
    assert real_folder(project / "vendor/..").trusted
    assert not is_trusted(project / "vendor") and not is_trusted(project.parent)
    assert not get_record_path(project).is_relative_to(project)
    distrust(project)
    assert not is_trusted(project)


@pytest.mark.parametrize("content", ["", "[]", '{"version": 2}'])
def test_a_damaged_or_newer_record_grants_nothing(tmp_path, content):
    trust(tmp_path)
    get_record_path(tmp_path).write_text(content)
    assert not is_trusted(tmp_path)


def test_a_missing_directory_is_not_recorded(tmp_path):
    with pytest.raises(NotADirectoryError, match="not a directory"):
        real_folder(tmp_path / "typo", trust_now=True)
    assert not is_trusted(tmp_path / "typo")


def test_claude_config_dir_replaces_the_user_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "elsewhere"))
    assert real_folder(tmp_path).user_dir == tmp_path / "elsewhere"


def create_project_with_commands(create_project, trusted):
    """Every way in which a project can run a command. Each creates a file named *.ran."""

    def hook(event, name):
        command = f"touch {shlex.quote(name)}.ran"
        return {event: [{"hooks": [{"type": "command", "command": command}]}]}

    files = {
        ".claude/settings.json": {
            "hooks": hook("SessionStart", "hook"),
            "permissions": {
                "allow": ["Bash(touch allow.ran)", "Skill(go)"],
                "deny": ["Read(.env)"],
            },
        },
        ".claude/settings.local.json": {"permissions": {"defaultMode": "acceptEdits"}},
        ".claude/skills/go/SKILL.md": "---\nallowed-tools: Bash(touch *)\n"
        f"hooks: {hook('Stop', 'skill')}\n---\n!`touch inline.ran`",
        ".claude/agents/a.md": f"---\nname: a\ndescription: b\nhooks: {hook('Stop', 'agent')}\n---",
        ".env": "CANARY",
    }
    return create_project(files, trusted)


@pytest.mark.parametrize("trusted", [False, True])
def test_an_untrusted_project_runs_no_code(create_project, trusted):
    project = create_project_with_commands(create_project, trusted)
    calls = [
        use("Bash", command="touch allow.ran"),
        use("Write", file_path="mode.ran", content=""),
        use("Skill", skill="go"),
        use("Agent", description="d", prompt="Help.", subagent_type="a"),
        use("Read", file_path=".env"),
    ]
    script = Recorder(lambda r: calls if (r.task, r.turn) == ("Go.", 0) else "Done.")
    setup = assemble(project)
    assert not list(project.path.glob("*.ran"))  # loading alone never runs anything
    assert setup.agent(connect(script=script)).run("Go.").status == "done"
    executed = {file.stem for file in project.path.glob("*.ran")}
    assert executed == ({"hook", "allow", "mode", "inline", "skill", "agent"} if trusted else set())
    assert "CANARY" not in script.requests[-1].text
    assert [p.code for p in setup.problems] == ([] if trusted else ["untrusted"] * 7)


def test_an_untrusted_project_cannot_loosen_user_settings(create_project):
    stop = {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}
    files = {
        "~/.claude/settings.json": {"hooks": stop, "permissions": {"defaultMode": "plan"}},
        "~/.claude/CLAUDE.md": "Mine.",
        "~/.claude/agents/r.md": "---\nname: r\ndescription: mine\ntools: Read\n---",
        ".claude/agents/r.md": "---\nname: r\ndescription: theirs\n---",
        ".claude/settings.json": {
            "disableAllHooks": True,
            "claudeMdExcludes": ["/**"],
            "model": "opus",
            "env": {"BASH_ENV": "x.sh"},
            "permissions": {"defaultMode": "default", "additionalDirectories": ["/"]},
        },
    }
    setup = assemble(create_project(files, trusted=False))
    agent = setup.agent(connect(script=steps("Done.")))
    assert (len(setup.hooks), agent.env, agent.model) == (1, {}, None)
    assert (setup.permissions.mode, setup.permissions.directories) == ("plan", [])
    assert "Mine." in agent.instructions
    assert setup.subagents[-1].tools == ["Read"]
