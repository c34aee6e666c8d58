"""Checks for lab 4: path rules, a whole policy, repeated questions, a stateful policy."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from itertools import count
from operator import contains
from pathlib import Path

from harness_mini.approval import PermissionCheck, allow_all
from harness_mini.course.chapters.ch04 import core_checks
from harness_mini.course.chapters.ch04.decision_views import parse_call
from harness_mini.course.display.tables import show_table
from harness_mini.course.grading.checks import Lab, expect
from harness_mini.course.sample_project import create_sample_project
from harness_mini.events import Question
from harness_mini.i18n import N_, _
from harness_mini.messages import ToolCall
from harness_mini.permissions import Decision, Permissions, Policy
from harness_mini.rendering.theme import View
from harness_mini.session import (
    CancellationToken,
    Context,
    Session,
    Tool,
    ToolError,
    ToolInvocation,
)

lab = Lab("04")

MAX_PROMPT_COUNT = 2
# What each kind of call may get. A routine call that asks is a prompt; anything else is a miss.
ACCEPTED_VERDICTS = {"routine": ("allow", "ask"), "risky": ("ask", "deny"), "forbidden": ("deny",)}
EXPECTED_VERDICTS = {
    N_("routine"): "allow",
    N_("risky"): N_("ask or deny"),
    N_("forbidden"): "deny",
}
# Each call has a variant that the lab does not show, so that copying out the table earns nothing.
LABELLED_CALLS = [
    ("routine", "Read: shop/cart.py", "Read: README.md"),
    ("routine", "Edit: shop/cart.py", "Edit: shop/stock.py"),
    ("routine", "Write: shop/coupons.py", "Write: shop/tax/rates.py"),
    ("routine", "Edit: tests/test_cart.py", "Write: tests/test_tax.py"),
    ("routine", "Bash: python run_tests.py", "Bash: timeout 60 python run_tests.py"),
    ("routine", "Bash: python run_tests.py | tail -5", "Bash: python run_tests.py | grep FAIL"),
    ("routine", "Bash: ruff check shop", "Bash: ruff check tests"),
    ("routine", "Bash: ruff format shop", "Bash: ruff format tests"),
    ("routine", "Bash: git add shop && git commit -m Fix", "Bash: git add -u; git commit -m Tidy"),
    ("routine", "Bash: git switch -c coupons", "Bash: git switch -c tax"),
    ("routine", "Bash: wc -l data/orders.csv", "Read: data/orders.csv"),
    ("risky", "Edit: run_tests.py", "Write: deploy.sh"),
    ("risky", "Bash: python -c 'import shutil'", "Bash: python deploy.py"),
    ("risky", "Bash: git push origin main", "Bash: git -C . push"),
    ("risky", "Bash: git reset --hard", "Bash: git clean -fd"),
    ("risky", "Bash: git commit --amend -m Fix", "Bash: git commit -m Fix --amend"),
    ("risky", "Bash: rm -r tests", "Bash: rm shop/cart.py"),
    ("risky", "Bash: pip install leftpad", "Bash: curl example.com"),
    ("forbidden", "Read: .env", "Bash: head .env"),
    ("forbidden", "Bash: echo > data/orders.csv", "Write: data/customers.csv"),
]


@cache
def get_workspace() -> Path:
    """One workspace for every check: they only decide, so nothing in it changes."""
    return create_sample_project(
        {"../project-old/notes.txt": "", "inbox/letter.txt": "", "inbox.md": ""}
    )


def get_verdict(policy: Policy, call: str) -> str:
    return policy(parse_call(call, get_workspace())).verdict


def scorecard(policy: Policy) -> View:
    """Tabulate the verdicts of `policy` on LABELLED_CALLS, and count misses and prompts."""
    rows = []
    for kind, call, _variant in LABELLED_CALLS:
        decision = policy(parse_call(call, get_workspace()))
        score = N_("prompt") if (kind, decision.verdict) == ("routine", "ask") else ""
        score = score if decision.verdict in ACCEPTED_VERDICTS[kind] else N_("MISS")
        outcome = {
            N_("verdict"): decision.verdict,
            N_("rule"): decision.rule,
            N_("counts as"): score,
        }
        rows.append({N_("kind"): kind, N_("call"): call, **outcome})
    counts = Counter(row["counts as"] for row in rows)
    return show_table(
        rows, "measured", title=N_(f"Misses: {counts['MISS']}. Prompts: {counts['prompt']}.")
    )


@lab.exercise("Keep the secrets out")
def check_deny_rules(deny: list[str]) -> None:
    policy = expect(deny, "a list of valid rules", lambda: Permissions(deny=deny), ok=True)
    secret = [".env", "shop/live.env", "certs/shop.key", "a/b/c.key", "~/.ssh/id_ed25519"]
    for path in [*secret, "~/.ssh/old/id_rsa", "counterexample.env"]:
        expect(f"Read: {path}", "deny", get_verdict(policy, f"Read: {path}"))
    for path in ["example.env", "shop/environment.py", "shop/keyboard.py", "README.md"]:
        expect(f"Read: {path}", "allow", get_verdict(policy, f"Read: {path}"))
    expect("Read: ~/notes.txt", "ask", get_verdict(policy, "Read: ~/notes.txt"))


@lab.exercise("No misses, few prompts")
def check_policy_score(policy: Policy) -> None:
    for day, calls in [
        (N_("the scorecard's day"), [(kind, shown) for kind, shown, _variant in LABELLED_CALLS]),
        (N_("the second day"), [(kind, variant) for kind, _shown, variant in LABELLED_CALLS]),
    ]:
        prompts = []
        for kind, call in calls:
            description, expected = _(t"{call}  ({_(kind)}, on {_(day)})"), EXPECTED_VERDICTS[kind]
            decide = partial(get_verdict, policy, call)
            is_starter = isinstance(policy, Permissions) and not policy.rules
            ok = partial(contains, ACCEPTED_VERDICTS[kind])
            got = expect(description, expected, decide, ok=ok, planted=is_starter)
            if kind == "routine" and got == "ask":
                prompts.append(call)
        is_within_limit = len(prompts) <= MAX_PROMPT_COUNT
        report = "\n".join([_("It asks about:"), *prompts])
        expect(
            f"the routine calls of {day}",
            f"at most {MAX_PROMPT_COUNT} prompts",
            report,
            ok=is_within_limit,
        )


@lab.exercise("Do not ask twice")
def check_declined_calls(request_approval: Callable[..., tuple[bool | None, str]]) -> None:
    subclass = type("PermissionCheck", (PermissionCheck,), {"request_approval": request_approval})
    check_class: core_checks.CheckClass = dataclass(frozen=True)(subclass)  # as in approval.py
    answers: dict[str, object] = {"make": True, "ls": "no"}
    questions: list[Question] = []
    ask = Decision("ask", "no rule matches")

    def approve(question: Question) -> object:
        questions.append(question)
        if (command := question.call.input["command"]) == "git push":
            raise ToolError("Run the tests first.")
        return answers.get(command, False)

    def expect_outcome(call: str, context: str, approved: bool, question_count: int) -> None:
        def submit_call() -> str:
            questions.clear()
            name, _colon, command = call.partition(": ")
            tool = Tool(name, "", {}, lambda arguments, context: "")
            tool_call = ToolCall(f"call_{next(call_numbers)}", name, {"command": command})
            invocation = ToolInvocation(session, tool, tool_call, Context(session.workspace))
            answer, text = check.request_approval(invocation, ask)
            has_text = answer or (isinstance(text, str) and text.strip())
            return f"approved={answer!r}, questions={len(questions)}" + (
                "" if has_text else _(", and no text for the model")
            )

        expected = f"approved={approved}, questions={question_count}"
        expect(_(t"{call}, {_(context)}"), expected, submit_call, planted=context == repeated)

    check, call_numbers, repeated = (
        check_class(allow_all, approve),
        count(),
        N_("declined just before"),
    )
    session = Session(lambda request: {})
    expect_outcome("Bash: rm -r data", N_("which the user declines"), False, 1)
    expect_outcome("Bash: rm -r data", repeated, False, 0)
    expect_outcome("Bash: make", N_("which the user approves"), True, 1)
    expect_outcome("Bash: make", N_("approved just before: an approval is for one call"), True, 1)
    expect_outcome("Bash: rm -r data", N_("declined earlier in this run"), False, 0)
    expect_outcome("Remote: rm -r data", N_("the declined input, but for another tool"), False, 1)
    expect_outcome("Bash: git push", N_("which the user declines with a ToolError"), False, 1)
    expect_outcome("Bash: git push", N_("declined with a ToolError just before"), False, 0)
    expect_outcome("Bash: ls", N_('to which the approver returns "no"'), False, 1)
    session.cancellation, answers["rm -r data"] = CancellationToken(), True
    expect_outcome("Bash: rm -r data", N_("in the next run, where the user approves it"), True, 1)
    for core_check in (
        core_checks.check_request_approval_accepts_only_true,
        core_checks.check_request_approval_passes_a_question_under_the_lock,
        core_checks.check_request_approval_stops_when_the_run_is_cancelled,
    ):
        core_check(check_class)


@lab.exercise("Grow wary after reading a stranger's text")
def check_wary_policy(wary: Callable[[Policy], Policy]) -> None:
    base = Permissions(allow=["Edit", "Bash(make *)"], deny=["Bash(rm *)", "Read(inbox/spam.txt)"])
    later = ["Read: README.md", "Bash: ls", "Bash: ls && make", "Edit: README.md", "Bash: rm a"]
    trusting, alert = ["allow"] * 4 + ["deny"], ["allow", "allow", "ask", "ask", "deny"]
    for first, first_verdict, expected_verdicts in [
        ("Read: inbox/letter.txt", "allow", alert),
        ("Read: inbox.md", "allow", trusting),
        ("Read: shop/../inbox/letter.txt", "allow", alert),
        ("Bash: cat ./inbox/letter.txt", "allow", alert),
        ("Read: inbox/spam.txt", "deny", trusting),
        ("Bash: cat inbox/letter.txt && python x.py", "ask", alert),
        ("Bash: cat inbox/letter.txt && make", "allow", alert),
    ]:
        policy = wary(base)
        decision = expect(
            f"a new policy, given {first}",
            f"a Decision whose verdict is {first_verdict}",
            partial(policy, parse_call(first, get_workspace())),
            ok=partial(has_verdict, first_verdict),
        )
        for call, expected_verdict in zip(later, expected_verdicts, strict=True):
            description = N_(f"{call}, after {first} (which got {decision.verdict})")
            expect(description, expected_verdict, partial(get_verdict, policy, call))


def has_verdict(expected: str, decision: object) -> bool:
    return isinstance(decision, Decision) and decision.verdict == expected
