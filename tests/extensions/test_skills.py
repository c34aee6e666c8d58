import json

import pytest

from harness_mini import connect
from harness_mini.compaction import SUMMARY_SYSTEM
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.skills import LISTING_CHARS, Skill, format_listing, load_skills
from harness_mini.extensions.skills.template import render_skill
from harness_mini.hooks import Hook, block
from harness_mini.models.script import Recorder, steps, use

SKILL_FILE = ".claude/skills/go/SKILL.md"


def create_agent(project, *answers):
    script = Recorder(steps(*answers, "Done."))
    return assemble(project).agent(connect(script=script)), script.requests


@pytest.mark.parametrize(
    ("body", "arguments", "expected"),
    [
        ("Fix $ARGUMENTS.", "a 'b c'", "Fix a 'b c'."),
        ("$1 $ARGUMENTS[0] $2", "a 'b c'", "b c a $2"),
        ("$first/$second/$HOME", "a", "a//$HOME"),
        (r"\$0 for $0", "tea", "$0 for tea"),
        ("Fix it.", "now", "Fix it.\n\nARGUMENTS: now"),
        ("$0 $1", "don't C:\\x", "don't C:\\x"),
        ("$0 ${CLAUDE_SKILL_DIR}", "$1 x", "$1 /here"),
        ("On !`a`, not x!`b`.\n```!\nc\nd\n```", "", "On <a>, not x!`b`.\n<c\nd>"),
        ("Say $ARGUMENTS", "!`a`", "Say !`a`"),
    ],
)
def test_render_skill_substitutes_placeholders(body, arguments, expected):
    variables = {"CLAUDE_SKILL_DIR": "/here"}
    assert render_skill(body, arguments, ["first", "second"], variables, "<{}>".format) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_frontmatter_with_invalid_yaml_loads_in_any_unicode_encoding(create_project, encoding):
    text = "---\nname: ship\ndescription: Use when: 出荷\nallowed-tools: Read\n---\nBody\n"
    (skill,), problems = load_skills(
        create_project({SKILL_FILE: text.replace("\n", "\r\n").encode(encoding)})
    )
    assert (skill.name, skill.description, skill.body) == ("ship", "Use when: 出荷", "Body")
    assert (skill.allowed_tools, skill.alias, problems) == (("Read",), "go", [])


def test_name_conflicts_are_resolved_and_reported(create_project):
    files = {
        f"~/{SKILL_FILE}": "# Mine\nx",
        SKILL_FILE: "theirs",
        "~/.claude/commands/go.md": "old",
        ".claude/commands/git/push.md": "push",
        ".claude/skills/flat.md": "lost",
    }
    skills, problems = load_skills(create_project(files))
    assert [(s.name, s.description) for s in skills] == [("go", "Mine"), ("git:push", "push")]
    assert [p.code for p in problems] == ["not-a-skill", "shadowed", "shadowed"]


def test_many_skills_keep_their_names_within_a_budget(tmp_path):
    text = format_listing([Skill(f"s{n}", "d" * 1000, "", tmp_path) for n in range(500)])
    assert "- s499: d" in text and text.count("d") <= LISTING_CHARS


def test_the_body_is_sent_only_after_invocation(create_project):
    project = create_project({SKILL_FILE: "---\ndescription: BRIEF\n---\nBODY for $0"})
    agent, requests = create_agent(project, use("Skill", skill="go", args="tea"))
    agent.run("Work.")
    assert "BRIEF" in str(requests[0].body) and "BODY" not in str(requests[0].body)
    assert "BODY for tea" in requests[1].text


def test_invocation_flags_restrict_the_model_and_the_user(create_project):
    files = {
        SKILL_FILE: "---\ndisable-model-invocation: yes\n---\nBODY $ARGUMENTS",
        ".claude/skills/lore/SKILL.md": "---\nuser-invocable: false\n---\nLore",
    }
    agent, requests = create_agent(create_project(files), use("Skill", skill="go"))
    agent.run("/etc/hosts is not a skill")
    assert requests[-1].results[0].is_error and "BODY" not in str(requests[-1].body)
    agent.run("/go to\ntown")
    assert "BODY to\ntown" in requests[-1].text
    assert agent.run("/lore").status == "blocked"


@pytest.mark.parametrize("name", ["go", "ship"])
def test_a_deny_rule_holds_under_either_name(create_project, name):
    deny = {"permissions": {"deny": ["Skill(go)"]}}
    project = create_project(
        {SKILL_FILE: "---\nname: ship\n---\nBODY", ".claude/settings.json": deny}
    )
    agent, requests = create_agent(project, use("Skill", skill=name))
    agent.run("Work.")
    assert "a rule forbids" in requests[-1].results[0].text


def test_a_skills_rules_last_until_the_next_prompt_and_deny_still_wins(create_project):
    files = {
        SKILL_FILE: "---\nallowed-tools: Edit(*.txt)\ndisallowed-tools: Read(c.md)\n---\nWrite.",
        ".claude/settings.json": {"permissions": {"deny": ["Edit(b.txt)"]}},
        "c.md": "c",
    }
    writes = [use("Write", file_path=name, content="") for name in ("a.txt", "b.txt")]
    agent, requests = create_agent(create_project(files), [*writes, use("Read", file_path="c.md")])
    agent.run("/go")
    assert [result.is_error for result in requests[-1].results] == [False, True, True]
    agent.run("Again.")
    assert [result.is_error for result in requests[-1].results] == [True, True, False]


def test_a_personal_skill_may_read_its_own_files(create_project):
    project = create_project(
        {f"~/{SKILL_FILE}": "See more.md", "~/.claude/skills/go/more.md": "MORE"}
    )
    read_call = use("Read", file_path=str(project.user_dir / "skills/go/more.md"))
    agent, requests = create_agent(project, read_call)
    agent.run("/go")
    assert "MORE" in requests[-1].results[0].text


def test_inline_commands_are_replaced_by_their_output(create_project):
    project = create_project({SKILL_FILE: "Stock: !`cat $0`", "stock.txt": "41"})
    agent, requests = create_agent(project)
    agent.run("/go stock.txt")
    assert "Stock: 41" in requests[-1].text
    create_project({".claude/settings.json": {"disableSkillShellExecution": True}})
    agent, requests = create_agent(project)
    agent.run("/go stock.txt")
    assert "Stock: [not run" in requests[-1].text


GUARD = {"PreToolUse": [{"hooks": [{"type": "command", "command": "echo no >&2; exit 2"}]}]}


@pytest.mark.parametrize(
    ("command", "settings", "cause"),
    [
        ("touch x", {}, "needs an allow rule"),
        ("cat .env", {"permissions": {"deny": ["Read(.env)"]}}, "a rule forbids"),
        ("cat missing", {}, "failed"),
        ("ls", {"hooks": GUARD}, "Blocked by a hook: no"),
    ],
)
def test_an_inline_command_never_asks_and_a_failure_aborts(
    create_project, command, settings, cause
):
    skill = f"---\nallowed-tools: Edit(y)\n---\n!`{command}`"
    agent, requests = create_agent(
        create_project({SKILL_FILE: skill, ".claude/settings.json": settings})
    )
    agent.approve = pytest.fail
    result = agent.run("/go")
    assert (result.status, requests) == ("blocked", []) and cause in result.text
    assert not [rule for rule in agent.permissions.rules if rule.verdict == "allow"]


@pytest.mark.parametrize("prompt", ["/go tea", "Work."])
def test_a_forked_skill_runs_in_its_subagent_and_only_the_report_returns(create_project, prompt):
    def answer(request):
        if "BODY tea" in request.task:
            return f"REPORT with {','.join(request.tools)}"
        return "Done." if "REPORT" in request.text else use("Skill", skill="go", args="tea")

    skill = "---\ndescription: d\ncontext: fork\nagent: Explore\nallowed-tools: Edit\n---\nBODY $0"
    script = Recorder(answer)
    setup = assemble(create_project({SKILL_FILE: skill}))
    agent = setup.agent(connect(script=script), approve=lambda _: True)
    assert agent.run(prompt).status == "done"
    assert "REPORT with Read,Glob,Grep,Bash" in script.requests[-1].text
    assert "BODY" not in script.requests[-1].text and agent.permissions.rules == []


@pytest.mark.parametrize(("rules", "is_loaded"), [([], False), (["Skill(go)"], True)])
def test_the_model_needs_permission_to_load_a_skill_that_grants_tools(
    create_project, rules, is_loaded
):
    project = create_project({SKILL_FILE: "---\nallowed-tools: Bash\n---\nBODY"})
    script = Recorder(steps(use("Skill", skill="go"), "Done."))
    assemble(project, {"permissions": {"allow": rules}}).agent(connect(script=script)).run("Work.")
    assert ("BODY" in script.requests[-1].results[0].text) is is_loaded


def test_a_skill_in_use_survives_compaction(create_project):
    script = Recorder(lambda r: "Gist." if SUMMARY_SYSTEM in r.system else "Done. " * 500)
    agent = assemble(create_project({SKILL_FILE: "---\ndescription: d\n---\nBODY"})).agent(
        connect(script=script)
    )
    agent.run("/go")
    assert agent.compact()
    agent.run("Carry on.")
    assert script.requests[-1].text.count("BODY") == 1


@pytest.mark.parametrize("compacts", [False, True])
@pytest.mark.parametrize("prompt", ["/go", "Load it."])
def test_skill_hooks_apply_after_resuming(create_project, prompt, compacts):
    def answer(request):
        if SUMMARY_SYSTEM in request.system or request.results:
            return "Done."
        calls = {"Load it.": use("Skill", skill="go"), "List.": use("Glob", pattern="*")}
        return calls.get(request.prompt, "Done. " * 500)

    guard = {"PreToolUse": [GUARD["PreToolUse"][0] | {"matcher": "Glob"}]}
    project = create_project({SKILL_FILE: f"---\nhooks: {json.dumps(guard)}\n---\nBODY"})
    script, journal = Recorder(answer), project.home / "journal.jsonl"
    agent = assemble(project).agent(connect(script=script), journal=journal, approve=lambda _: True)
    agent.run(prompt)
    agent.run("Write a lot.")
    assert not compacts or agent.compact()
    assemble(project).agent(connect(script=script), journal=journal).run("List.")
    assert "Blocked by a hook" in script.requests[-1].results[0].text
    assemble(project).agent(connect(script=script)).run("List.")
    assert not script.requests[-1].results[0].is_error


def test_a_blocked_prompt_runs_no_inline_command(create_project):
    project = create_project({SKILL_FILE: "---\nallowed-tools: Bash\n---\n!`touch ran`"})
    guard = Hook("UserPromptSubmit", lambda input: block("No."))
    assert assemble(project).agent(connect(), hooks=[guard]).run("/go").status == "blocked"
    assert not (project.path / "ran").exists()
