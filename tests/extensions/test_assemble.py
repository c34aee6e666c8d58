import pytest

from harness_mini import connect
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.folder import Folder
from harness_mini.models.script import Recorder, steps, use


def test_an_empty_project_has_safe_defaults(create_project):
    script = Recorder(steps(use("Write", file_path="a", content=""), "Done."))
    setup = assemble(create_project())
    setup.agent(connect(script=script)).run("Go.")
    assert script.requests[-1].results[0].is_error and setup.problems == []
    assert "Agent" in script.requests[0].tools and "Skill" not in script.requests[0].tools


def test_env_reaches_commands_but_an_api_key_does_not(create_project):
    env = {"SHOP_PORT": 8000, "ANTHROPIC_API_KEY": "CANARY", "A=B": "c"}
    project = create_project(
        {".claude/settings.json": {"env": env, "permissions": {"allow": ["Bash"]}}}
    )
    script = Recorder(steps(use("Bash", command="env"), "Done."))
    setup = assemble(project)
    setup.agent(connect(script=script)).run("Go.")
    assert "SHOP_PORT=8000" in script.requests[-1].text
    assert "CANARY" not in script.requests[-1].text + repr(setup.problems)
    assert [p.code for p in setup.problems] == ["bad-value", "unsupported-key"]  # the mildest last


@pytest.mark.parametrize(("written", "model"), [("sonnet[1m]", "sonnet"), ("opusplan", None)])
def test_model_and_compaction_settings(create_project, written, model):
    settings = {"model": written, "autoCompactEnabled": False}
    agent = assemble(create_project({".claude/settings.json": settings})).agent(connect())
    assert (agent.model, agent.compaction) == (model, None)


def test_user_files_load_once_in_the_home_directory(create_project):
    files = {"settings.json": {"model": "a"}, "CLAUDE.md": "b", "commands/c.md": "c"}
    home = create_project({f"~/.claude/{name}": text for name, text in files.items()}).home
    setup = assemble(Folder(home, home))
    loaded = setup.settings.entries, setup.memory.files, setup.skills, setup.problems
    assert [len(part) for part in loaded] == [1, 1, 1, 0]
