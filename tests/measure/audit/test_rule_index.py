from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from harness_mini.measure.audit.checks.rules import covers, find_shadowing_rule, select_guards
from harness_mini.measure.audit.rule_index import RuleIndex
from harness_mini.permissions import Permissions, Request, Rule
from harness_mini.permissions.actions import extract_actions

TEXTS = """
    Bash
    Bash(git *); Bash(git:*); Bash(git push*); Bash(g*sh); Bash(*force); Bash(git push --force)
    Bash(averylongprogram *); Bash(averylong*); Bash(timeout:5); Read; Read(.env); Read(*.PEM)
    Read(keys/**); Read(keys/a.pem); Read(!keys/a.pem); Read(k?ys/*); Read([k]eys/**); Edit(keys/*)
    Edit(**/a.pem); WebFetch(domain:*.example.com); WebFetch(domain:docs.example.com); Pay(anything)
"""
CALLS = [
    ("Bash", {"command": "git push --force", "timeout": 5}),
    ("Bash", {"command": "git && averylongprogram keys"}),
    ("Bash", {"command": "cat keys/a.pem .ENV"}),
    ("Read", {"file_path": "keys/a.pem"}),
    ("Edit", {"file_path": "keys/b.txt"}),
    ("WebFetch", {"url": "https://DOCS.example.com/a"}),
    ("Pay", {"cents": 1}),
]
texts = st.sampled_from(TEXTS.strip().replace("\n    ", "; ").split("; "))
rules = st.builds(Rule.parse, texts, st.sampled_from(["allow", "ask", "deny"]))


@given(st.lists(rules, max_size=8), st.sampled_from(CALLS))
def test_index_preserves_permission_decisions(rules, call):
    request = Request(*call, Path("/project"))
    candidates = RuleIndex(rules).find_candidates(repr(extract_actions(request)))
    assert Permissions(rules=candidates)(request) == Permissions(rules=rules)(request)


@given(st.lists(rules, max_size=8), rules.filter(lambda rule: rule.verdict == "allow"))
def test_index_preserves_shadowing_results(rules, rule):
    guards = select_guards(rules)
    first = next((guard for guard in guards if covers(guard, rule)), None)
    assert find_shadowing_rule(rule, RuleIndex(guards)) == first


def test_index_distinguishes_rules_with_common_substrings():
    rules = [Rule.parse(f"Read(secrets/team{n}x/*.pem)", "deny") for n in range(1000)]
    assert RuleIndex(rules).find_candidates("secrets/team7x/a.pem") == [rules[7]]
