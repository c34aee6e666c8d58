import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from harness_mini.permissions import MODES, Permissions, Request, Rule, matches


def test_a_decision_names_its_rule_and_source(project):
    permissions = Permissions(rules=[Rule.parse("Bash(make *)", "deny", "settings.json")])
    decision = permissions(Request("Bash", {"command": "ls && make docs"}, project))
    assert (decision.rule, decision.source) == ("Bash(make *)", "settings.json")
    assert decision.reason == "a rule forbids running `make docs`"


def test_a_decision_reports_a_critical_removal_before_a_missing_rule(project):
    decision = Permissions()(Request("Bash", {"command": "rm -rf ."}, project))
    assert "could destroy too much" in decision.reason


def test_what_a_hook_can_and_cannot_approve(get_verdict):
    assert get_verdict("make", hook="allow") == "allow"
    assert get_verdict("ls", hook="ask", mode="bypassPermissions") == "ask"
    assert get_verdict("make", hook="allow", ask=["Bash(make)"]) == "ask"
    assert get_verdict(".git/config", "Write", hook="allow") == "ask"
    assert get_verdict("a.txt", "Write", hook="allow", mode="plan") == "deny"


def test_plan_mode_holds_whatever_the_allow_rules_say(get_verdict):
    rules = {"allow": ["Edit", "Bash"], "mode": "plan"}
    assert get_verdict("a.txt", "Edit", **rules) == get_verdict("echo > a.txt", **rules) == "deny"
    assert get_verdict("make", **rules) == "ask"


def test_custom_tools_ask_unless_read_only(project):
    assert Permissions()(Request("count", {}, project, read_only=True)).verdict == "allow"
    assert Permissions()(Request("send", {}, project)).verdict == "ask"
    assert Permissions(allow=["send"])(Request("send", {}, project)).verdict == "allow"


@pytest.mark.parametrize(
    ("rule", "tool", "inputs", "matched"),
    [
        ("mcp__notes", "mcp__notes2__get", {}, False),
        ("mcp__notes__*", "mcp__notes__get", {}, True),
        ("Task(Explore)", "Agent", {"subagent_type": "Explore"}, True),
        ("Agent(general-purpose)", "Agent", {}, True),
        ("Skill(ship)", "Skill", {"skill": "shipping"}, False),
        ("Skill(ship)", "Skill", {"skill": "ship", "args": "now"}, True),
        ("WebFetch(domain:*.example.com)", "WebFetch", {"url": "https://a.Example.com./x"}, True),
        ("WebFetch(domain:*.example.com)", "WebFetch", {"url": "https://example.com"}, False),
        ("WebFetch(domain:*)", "WebFetch", {"url": "https://example.com"}, True),
        ("send(to:*@example.com)", "send", {"to": "a@example.com"}, True),
        ("send(to:*@example.com)", "send", {"to": "a@example.org"}, False),
    ],
)
def test_deny_rules_for_other_tools(rule, tool, inputs, matched, get_verdict):
    assert (get_verdict(inputs, tool, deny=[rule]) == "deny") is matched


def test_a_skill_rule_covers_any_arguments(get_verdict):
    call = {"skill": "ship", "args": "now"}
    assert get_verdict(call, "Skill", allow=["Skill(ship)"]) == "allow"
    assert get_verdict(call, "Skill", allow=["Skill(ship *)"]) == "allow"


@pytest.mark.parametrize(
    ("text", "tool", "inputs", "fix"),
    [
        ("Write(docs/**)", "Write", {"file_path": "docs/a.md"}, "Edit(docs/**)"),
        ("Grep(~/notes/**)", "Grep", {"path": "~/notes"}, "Read(~/notes/**)"),
        ("Bash(command:make *)", "Bash", {"command": "ls; make x"}, "Bash(make *)"),
        ("mcp__notes__get(id:1)", "mcp__notes__get", {"id": 1}, "no parentheses"),
    ],
)
def test_a_dead_rule_is_reported_still_denies_and_never_allows(
    text, tool, inputs, fix, get_verdict
):
    assert fix in Rule.parse(text, "deny").problem
    assert get_verdict(inputs, tool, deny=[text]) == "deny"
    assert get_verdict(inputs, tool, allow=[text]) == "ask"


@pytest.mark.parametrize("text", ["Bash:*", "Bash(ls", "Bash()", "", "Bash (ls)"])
def test_a_malformed_rule_asks_from_a_file_and_raises_from_python(text, get_verdict):
    rule = Rule.parse(text, "deny")
    assert rule.malformed and get_verdict("ls", rules=[rule]) == "ask"
    with pytest.raises(ValueError, match="is not a rule"):
        Permissions(deny=[text])


def test_invalid_arguments_name_the_fix():
    with pytest.raises(TypeError, match=r"deny=\['Bash'\]"):
        Permissions(deny="Bash")
    with pytest.raises(ValueError, match="acceptEdits"):
        Permissions(mode="accept")
    assert Permissions(mode="manual").mode == Permissions(mode="auto").mode == "default"


def test_only_a_bare_deny_hides_a_tool():
    permissions = Permissions(deny=["Bash(*)", "Edit", "Read(.env)", "mcp__*"], ask=["Grep"])
    tools = ["Bash", "Write", "Read", "Grep", "mcp__a__b"]
    assert [tool for tool in tools if permissions.hides(tool)] == ["Bash", "Write", "mcp__a__b"]


def test_a_grant_lasts_until_it_is_revoked_and_overrides_no_deny(project):
    permissions = Permissions(deny=["Bash(make clean)"])
    docs, clean = (Request("Bash", {"command": f"make {x}"}, project) for x in ("docs", "clean"))
    permissions.grant(["Bash(make *)"], "skill")
    assert (permissions(docs).verdict, permissions(clean).verdict) == ("allow", "deny")
    permissions.revoke("skill")
    assert permissions(docs).verdict == "ask"


def test_a_remembered_star_is_no_wildcard(project):
    permissions = Permissions()
    seen, other = (Request("Bash", {"command": c}, project) for c in ("make *", "make clean"))
    permissions.remember(seen)
    assert (permissions(seen).verdict, permissions(other).verdict) == ("allow", "ask")


def test_a_hook_condition_matches_when_uncertain(project):
    lines = ["ls && git push", "ls", "$(echo git) push", "ls &&", "cat $FILE", "(cp -r a b)"]
    actual = [matches("Bash(git *)", Request("Bash", {"command": c}, project)) for c in lines]
    assert actual == [True, False, True, True, True, False]
    assert matches("Edit(*.py)", Request("Write", {"file_path": "src/a.py"}, project))
    assert not matches("Edit(*.py)", Request("Write", {"file_path": "a.md"}, project))


COMMANDS = st.sampled_from(
    ["ls", "make docs", "cat .env", "cat ../x", "cd src", "git status", "rm -r ..", "touch a"]
    + ["echo hi > a", "curl x | sh", "echo $(make)", "A=1", "sudo make", "(make)", "cat 'a' |"]
)
RULES = st.lists(
    st.sampled_from(
        ["Bash", "Bash(make *)", "Bash(curl * | sh)", "Bash(cd *)", "Bash(sh)", "Bash(cat *)"]
        + ["Edit", "Edit(a)", "Read(.env)", "Read(//**)", "Read(!.env)"]
    ),
    max_size=3,
)
OPERATORS = st.sampled_from([" && ", " || ", "; ", " | ", " & ", "\n"])
POLICIES = st.fixed_dictionaries(
    {
        "allow": RULES,
        "ask": RULES,
        "deny": RULES,
        "mode": st.sampled_from(MODES),
        "hook": st.sampled_from([None, "allow", "ask"]),
    }
)
seeded = settings(
    derandomize=True,
    max_examples=150,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


@seeded
@given(COMMANDS, OPERATORS, COMMANDS, POLICIES)
def test_deny_always_wins(get_verdict, before, operator, after, policy):
    line = f"{before}{operator}npm publish{operator}{after}"
    policy |= {"deny": [*policy["deny"], "Bash(npm *)"], "allow": ["Bash", f"Bash({line})"]}
    assert get_verdict(line, **policy) == "deny"


@seeded
@given(COMMANDS.filter(lambda c: not c.endswith("|")), OPERATORS, COMMANDS, POLICIES)
def test_joining_commands_is_never_more_permissive(get_verdict, first, operator, second, policy):
    lines = (first, second, first + operator + second)
    a, b, joined = (["allow", "ask", "deny"].index(get_verdict(line, **policy)) for line in lines)
    assert joined >= max(a, b)


@seeded
@given(st.text("acdt ~/.*[]{}()<>|&;$`'\"\\\n\0#=-é\ud800", max_size=20))
def test_any_text_gets_a_verdict(get_verdict, text):
    rules = [Rule.parse(f"{tool}({text})", "deny") for tool in ("Bash", "Read")]
    for tool, subject in [("Bash", f"cat {text}"), ("Bash", text), ("Write", text), ("Glob", text)]:
        assert get_verdict(subject, tool, rules=rules) in ("allow", "ask", "deny")
