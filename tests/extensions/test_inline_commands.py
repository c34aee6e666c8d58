import subprocess

import pytest

from harness_mini import ToolError, connect
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.skills.template import create_command
from harness_mini.hooks import Hook
from harness_mini.models.script import Recorder, steps, use

VALUES = [
    "$(touch escaped)",
    "`touch escaped`",
    "it's \"; touch escaped; \\",
    "x\nEOF\ntouch escaped",
    "a[$(touch escaped)] * 大阪 $HOME",
]


def run_script(template, value, directory):
    command = create_command(template, {"$0": value, "$ARGUMENTS": value})
    arguments = ["/bin/bash", "-c", command.script]
    env = {"PATH": "/usr/bin:/bin"} | command.env
    return subprocess.check_output(arguments, env=env, cwd=directory, text=True)


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("echo $0", "{}"),
        ('echo "é $0."', "é {}."),
        ("echo '<$0>'", "<{}>"),
        (r"echo $'\t$0\t'", "\t{}\t"),
        ("""echo "$(echo '$0')" """, "{}"),
        ('echo "`echo "$0"`"', "{}"),
        ('echo "${missing:-$0}"', "{}"),
        ('name=$0; echo "$name"', "{}"),
        ('# don\'t $0\necho "$0"', "{}"),
        ("cat <<< $0", "{}"),
        ('echo "let sh -c $0"', "let sh -c {}"),
        ("cat <<EOF\nit's $0\nEOF", "it's {}"),
        ("cat <<'EOF'\n$(x) $0\nEOF", "$(x) {}"),
        ("echo $0 | cat # let sh -c", "{}"),
    ],
)
def test_an_argument_is_data_in_every_quoting_context(tmp_path, template, expected):
    for value in VALUES:
        assert run_script(template, value, tmp_path) == expected.format(value) + "\n"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "template",
    [
        "echo $(($0 + 0))",
        "n=$0; echo $((n))",
        "[[ $0 -eq 7 ]] && echo 7",
        '[[ "$0" -eq 7 ]] && echo 7',
        'eval "echo $0"',
        'echo x | xargs -I{} /bin/sh -ec "echo $0"',
        "awk 'BEGIN { print $0 }'",
        "bash -c 'echo $0'",
        'echo "echo $0" | sh',
        "sh <<EOF\necho $0\nEOF",
    ],
)
def test_a_command_that_evaluates_its_argument_accepts_only_plain_values(tmp_path, template):
    assert run_script(template, "7", tmp_path) == "7\n"
    for value in VALUES:
        with pytest.raises(ToolError, match="could run as code"):
            run_script(template, value, tmp_path)


def load_skill(create_project, body, arguments, settings=None, hooks=()):
    files = {".claude/skills/go/SKILL.md": body, ".claude/settings.json": settings or {}}
    project = create_project(files | {".env": "CANARY", "a b.txt": "spaced"})
    script = Recorder(steps(use("Skill", skill="go", args=arguments), "Done."))
    setup = assemble(project, {"permissions": {"allow": ["Skill(go)"]}})
    setup.agent(connect(script=script), hooks=hooks).run("Work.")
    assert not (project.path / "escaped").exists()
    return script.requests[-1].results[0]


@pytest.mark.parametrize("command", ['printf %s "$0"', "printf %s $0", "printf %s '$0'"])
def test_an_allow_rule_with_a_wildcard_covers_any_argument(create_project, command):
    body = f"---\nallowed-tools: Bash(printf *)\n---\nGot !`{command}`"
    assert load_skill(create_project, body, "'$(touch escaped)'").text.endswith(
        "Got $(touch escaped)"
    )


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("git $ARGUMENTS", "push origin"),
        ('cat "$0"', ".env"),
        ("$0 push", "git"),
        ("cat .$0", "env"),
    ],
)
def test_an_argument_cannot_bypass_a_deny_rule(create_project, command, arguments):
    settings = {"permissions": {"allow": ["Bash"], "deny": ["Bash(git push *)", "Read(.env)"]}}
    result = load_skill(create_project, f"!`{command}`", arguments, settings)
    assert result.is_error and "a rule forbids" in result.text


@pytest.mark.parametrize(("rewrite", "is_error"), [("{} | rev", False), ("echo other", True)])
def test_a_hook_sees_the_value_and_its_rewrite_keeps_it_as_data(create_project, rewrite, is_error):
    commands = []

    def rewrite_command(input):
        commands.append(input["tool_input"]["command"])
        updated = {"updatedInput": {"command": rewrite.format(commands[0])}}
        return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **updated}}

    hooks = [Hook("PreToolUse", rewrite_command, matcher="Bash")]
    settings = {"permissions": {"allow": ["Bash"]}}
    result = load_skill(create_project, "!`echo $0`", "'a;touch escaped'", settings, hooks)
    assert commands == ["echo 'a;touch escaped'"] and result.is_error == is_error
    assert is_error or result.text.endswith("depacse hcuot;a")


def test_a_post_tool_use_hook_can_redact_an_inline_commands_output(tmp_path):
    skill = tmp_path / ".claude/skills/show/SKILL.md"
    skill.parent.mkdir(parents=True)
    skill.write_text("The value is !`cat value.txt`.")
    (tmp_path / "value.txt").write_text("canary")
    output = {"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedToolOutput": "***"}}
    setup = assemble(Folder(tmp_path, home=tmp_path / "home", trusted=True))
    hooks = [Hook("PostToolUse", lambda input: output, matcher="Bash")]
    agent = setup.agent(connect(script=lambda request: request.text), hooks=hooks)
    text = agent.run("/show").text
    assert "The value is ***." in text and "canary" not in text
