import pytest

from harness_mini import connect
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.skills.runner import SkillRunner, get_skills
from harness_mini.models.script import Recorder, steps, use

GUARD = "hooks:\n  PreToolUse:\n    - hooks: [{type: command, command: exit 2}]"
SKILL_FILE = "web/.claude/skills/style/SKILL.md"
FILES = {"web/app.js": "x\n", SKILL_FILE: f"---\ndescription: Web style.\n{GUARD}\n---\nUse tabs."}
READ = use("Read", file_path="web/app.js")


def create_agent(project, *answers, flags=None, **options):
    script = Recorder(steps(*answers, "Done."))
    return assemble(project, flags).agent(connect(script=script), **options), script.requests


def test_listing_is_sent_once_and_leaves_the_tools_unchanged(create_project):
    project = create_project(FILES | {".claude/skills/ship/SKILL.md": "Ship it."})
    agent, requests = create_agent(project, READ, use("Read", file_path="web/app.js", limit=1))
    agent.run("Go.")
    assert [request.text.count("Web style.") for request in requests] == [0, 1, 1]
    assert requests[0].body["tools"] == requests[-1].body["tools"]


@pytest.mark.parametrize("pattern", ["web", "web/", "w*"])
def test_gitignored_directory_is_skipped(create_project, pattern):
    agent, _ = create_agent(create_project(FILES | {".gitignore": pattern}), READ)
    agent.run("Go.")
    assert get_skills(agent) == []


def test_skill_that_changed_during_the_conversation_is_reported(create_project):
    project, events = create_project(FILES), []
    agent, _ = create_agent(project, READ, on_event=events.append)
    [runner] = [layer for layer in agent.middleware if isinstance(layer, SkillRunner)]
    runner.nested.start_time = (project.path / SKILL_FILE).stat().st_ctime - 1
    agent.run("Go.")
    assert get_skills(agent) == []
    assert any("changed after" in getattr(event, "text", "") for event in events)


@pytest.mark.parametrize(("trusted", "flags"), [(False, None), (True, {"disableAllHooks": True})])
def test_trust_and_settings_withhold_its_hooks(create_project, trusted, flags):
    agent, _ = create_agent(create_project(FILES, trusted=trusted), READ, flags=flags)
    agent.run("Go.")
    assert [(skill.name, skill.hooks) for skill in get_skills(agent)] == [("style", ())]


def test_its_hooks_apply_after_resuming(create_project, tmp_path):
    project, options = create_project(FILES, trusted=True), {"journal": tmp_path / "a.jsonl"}
    agent, _ = create_agent(project, READ, use("Skill", skill="style"), **options)
    agent.approve = lambda question: True
    agent.run("Go.")
    resumed, _ = create_agent(project, **options)
    assert "exit 2" in [hook.label for hook in resumed.hooks]
