from dataclasses import replace

import pytest

from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.diagnostics import SetupError
from harness_mini.permissions import Request

MANAGED = "~/managed/managed-settings.json"


@pytest.fixture
def create_managed_project(create_project, monkeypatch):
    home = create_project().home
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setattr("harness_mini.extensions.folder.MANAGED_DIRECTORY", home / "managed")
    return create_project


def create_hook(command):
    return {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": command}]}]}}


def test_managed_settings_override_the_command_line(create_managed_project):
    files = {
        MANAGED: {"model": "a", "permissions": {"disableBypassPermissionsMode": "disable"}},
        "~/managed/managed-settings.d/10.json": {"permissions": {"deny": ["Read(.env)"]}},
        "~/managed/CLAUDE.md": "POLICY",
    }
    project = create_managed_project(files, trusted=False)
    flags = {"model": "b", "permissions": {"defaultMode": "bypassPermissions"}}
    setup = assemble(project, flags | {"claudeMdExcludes": ["/**"]})
    assert (setup.settings.get("model"), setup.permissions.mode) == ("a", "default")
    assert setup.permissions(Request("Read", {"file_path": ".env"}, project.path)).verdict == "deny"
    assert "POLICY" in setup.memory.instructions
    assert assemble(replace(project, home=project.path)).settings.entries == []


@pytest.mark.parametrize(
    ("managed", "project", "expected"),
    [
        ({}, {}, ["project", "managed"]),
        ({}, {"disableAllHooks": True}, ["managed"]),
        ({"allowManagedHooksOnly": True}, {}, ["managed"]),
        ({"disableAllHooks": True}, {}, []),
    ],
)
def test_only_managed_settings_disable_managed_hooks(
    create_managed_project, managed, project, expected
):
    files = {
        MANAGED: create_hook("managed") | managed,
        ".claude/settings.json": create_hook("project") | project,
    }
    assert [hook.label for hook in assemble(create_managed_project(files)).hooks] == expected


def test_managed_settings_can_forbid_other_allow_rules(create_managed_project):
    files = {
        MANAGED: {"allowManagedPermissionRulesOnly": True, "permissions": {"allow": ["Read"]}},
        ".claude/skills/a/SKILL.md": "---\nallowed-tools: Bash\n---\nBody",
    }
    setup = assemble(
        create_managed_project(files), {"permissions": {"allow": ["Bash"], "deny": ["Edit"]}}
    )
    assert [rule.text for rule in setup.permissions.rules] == ["Edit", "Read"]
    assert setup.skills[0].allowed_tools == ()


def test_an_invalid_managed_value_stops_the_run(create_managed_project):
    with pytest.raises(SetupError, match=r"managed-settings\.json:2"):
        assemble(create_managed_project({MANAGED: {"allowManagedHooksOnly": "yes"}}))
