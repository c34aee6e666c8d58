import pytest

from harness_mini import connect
from harness_mini.extensions.assemble import assemble
from harness_mini.models.script import Recorder, use


def format_agent_file(fields="", name="checker"):
    return f"---\nname: {name}\ndescription: Use when: in doubt\n{fields}\n---\nYou check."


def test_a_file_becomes_a_subagent_with_its_prompt_tools_model_and_memory(create_project):
    fields = "tools: Read, Write, WebFetch\nmodel: haiku\nskills: [tax]\npermissionMode: plan"
    files = {
        ".claude/agents/team/any-name.md": format_agent_file(fields),
        ".claude/skills/tax/SKILL.md": "Ten per cent.",
        "CLAUDE.md": "STANDING",
    }

    def answer(request):
        if request.results:
            return request.results[0].text
        if request.task == "Check.":
            return use("Write", file_path="a", content="")
        return use("Agent", description="d", prompt="Check.", subagent_type="checker")

    script = Recorder(answer)
    setup = assemble(create_project(files), {"permissions": {"defaultMode": "acceptEdits"}})
    assert "plan mode forbids" in setup.agent(connect(script=script)).run("Go.").text
    inner = script.requests[1]
    assert inner.system.startswith("You check.") and "Ten per cent." in inner.system
    assert inner.tools == ["Read", "Write"] and "haiku" in inner.model and "STANDING" in inner.text


@pytest.mark.parametrize(
    ("fields", "tools", "codes"),
    [
        ("model: inherit", None, []),
        ("tools: '*'", None, []),
        ("tools: []", [], []),
        ("tools: Task, mcp__shop", ["Agent", "mcp__shop"], []),
        ("tools: Bash(git *)", ["Bash"], ["whole-tool"]),
        ("tools: read", ["read"], ["no-tools"]),
        ("allowedTools: Read", None, ["unknown-key"]),
        ("permissionMode: bypassPermissions", None, ["unsupported-mode"]),
        ("maxTurns: many", None, ["bad-value"]),
        ("skills: gone", None, ["missing-skill"]),
        ("hooks: [a", None, ["bad-hook"]),
    ],
)
def test_fields_are_parsed_and_typos_reported(create_project, fields, tools, codes):
    setup = assemble(create_project({".claude/agents/a.md": format_agent_file(fields)}))
    assert (setup.subagents[-1].tools, setup.subagents[-1].model) == (tools, None)
    assert [(p.line, p.code) for p in setup.problems] == [(4, code) for code in codes]


def test_a_readme_is_reported_and_the_project_wins_a_name_conflict(create_project):
    files = {
        "~/.claude/agents/a.md": format_agent_file("maxTurns: 1"),
        ".claude/agents/b.md": format_agent_file("maxTurns: 2"),
        ".claude/agents/README.md": "# Our agents",
    }
    setup = assemble(create_project(files))
    assert setup.subagents[-1].max_turns == 2
    assert [(p.file.name, p.code) for p in setup.problems] == [
        ("README.md", "not-an-agent"),
        ("a.md", "shadowed"),
    ]
