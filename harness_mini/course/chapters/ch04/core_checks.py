"""What `harness-mini check` expects of approval.py."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from harness_mini.approval import PermissionCheck, Policy, Request, allow_all, get_permission_check
from harness_mini.course.grading.checks import expect
from harness_mini.events import Decision, Event, PermissionDecided, Question
from harness_mini.i18n import N_, _
from harness_mini.messages import ToolCall
from harness_mini.session import Context, RunAborted, Session, Tool, ToolError, ToolInvocation

type CheckClass = type[PermissionCheck]  # The lab passes a subclass with the learner's method.

WORKSPACE = Path("project").absolute()  # never opened
CALL = ToolCall("call_1", "Bash", {"command": "rm -r data"})
REQUEST = Request(CALL.name, CALL.input, WORKSPACE)
ALLOW = Decision("allow", "it is routine")
ASK = Decision("ask", "no rule matches")
DENY = Decision("deny", "it removes files", "Bash(rm *)", "settings.json")
PERMITTED, REJECTED, ABORTED = "returns", "raises ToolError", "raises RunAborted"


def create_invocation(**session_fields: Any) -> ToolInvocation:
    session = Session(lambda request: {}, workspace=WORKSPACE, **session_fields)
    tool = Tool(CALL.name, "", {}, lambda arguments, context: "")
    return ToolInvocation(session, tool, CALL, Context(WORKSPACE, call_id=CALL.id))


def create_policy(decision: Any) -> Policy:
    return lambda request: decision


def create_approver(answer: object) -> Callable[[Question], object]:
    return lambda question: answer


def raise_error(error: Exception, *_: object) -> Any:
    raise error


def get_outcome(function: Callable[..., object], *arguments: object) -> str:
    try:
        function(*arguments)
    except ToolError:
        return REJECTED
    except RunAborted:
        return ABORTED
    return PERMITTED


def get_error_text(check: PermissionCheck) -> str:
    try:
        check(create_invocation())
    except ToolError as error:
        return str(error)
    return _("no ToolError was raised")


def check_allow_all_allows() -> None:
    expect(f"the verdict of allow_all({REQUEST})", "allow", lambda: allow_all(REQUEST).verdict)


def check_decide_returns_a_valid_decision_unchanged() -> None:
    for decision in (ALLOW, ASK, DENY):
        decide = partial(PermissionCheck(create_policy(decision)).decide, REQUEST)
        expect(f"decide, when the policy returns {decision}", decision, decide)


def check_decide_denies_when_the_policy_is_broken() -> None:
    def expect_denial(description: str, policy: Policy) -> None:
        expect(
            description,
            "deny",
            lambda: PermissionCheck(policy).decide(REQUEST).verdict,
        )

    for error in (KeyError("file_path"), ZeroDivisionError()):
        expect_denial(
            N_(f"the verdict of decide, when the policy raises {error!r}"),
            partial(raise_error, error),
        )
    for value in (Decision("Allow", "misspelt"), None, "allow", True):  # type: ignore[arg-type]
        expect_denial(
            N_(f"the verdict of decide, when the policy returns {value!r}"), create_policy(value)
        )


def check_request_approval_accepts_only_true(check_class: CheckClass = PermissionCheck) -> None:
    def expect_approved(description: str, approver: Any, expected: bool | None) -> None:
        check = check_class(allow_all, approver)
        expect(
            f"request_approval(...)[0], {description}",
            repr(expected),
            lambda: check.request_approval(create_invocation(), ASK)[0],
            ok=lambda approved: approved is expected,
        )

    expect_approved(N_("with no approver"), None, None)
    for answer in (True, False, "no", "yes", 1, None, [False]):
        description = N_(f"when the approver returns {answer!r}")
        expect_approved(description, create_approver(answer), answer is True)
    expect_approved(
        N_("when the approver raises ToolError"), partial(raise_error, ToolError()), False
    )


def check_request_approval_passes_a_question_under_the_lock(
    check_class: CheckClass = PermissionCheck,
) -> None:
    invocation, calls = create_invocation(agent_id="call_0"), []

    def approve(question: Question) -> bool:
        calls.append((question, check.approval_lock.locked()))
        return True

    check = check_class(allow_all, approve)
    check.request_approval(invocation, ASK)
    expected = Question(CALL, ASK, WORKSPACE, invocation.session.cancellation, "call_0")
    expect("the approver's questions, in a subagent", [expected], [call[0] for call in calls])
    expect("approval_lock.locked() while the approver runs", True, calls[0][1])
    expect("approval_lock.locked() afterwards", False, check.approval_lock.locked())


def check_request_approval_stops_when_the_run_is_cancelled(
    check_class: CheckClass = PermissionCheck,
) -> None:
    invocation, questions = create_invocation(), []

    def cancel_and_approve(question: Question) -> bool:
        questions.append(question)
        invocation.session.cancellation.cancel()
        return True

    check = check_class(allow_all, cancel_and_approve)
    request_approval = partial(get_outcome, check.request_approval, invocation, ASK)
    expect("request_approval, cancelled while the approver runs", ABORTED, request_approval)
    expect("request_approval, in a run that is already cancelled", ABORTED, request_approval)
    expect("the number of questions in an already cancelled run", 0, len(questions) - 1)


def check_may_read_skips_denied_files_and_those_that_a_rule_asks_about() -> None:
    path, questions = WORKSPACE / "payment.key", list[Question]()
    ask_rule = replace(ASK, reason="a rule asks", rule="Read(*.key)")
    cases = [(ALLOW, True), (ASK, True), (ask_rule, False), (DENY, False), (None, False)]
    for decision, expected in [*cases, (replace(DENY, rule=None), False)]:
        check = PermissionCheck(create_policy(decision), questions.append)
        may_read = partial(check.may_read, WORKSPACE, path)
        expect(f"may_read, when the policy returns {decision}", expected, may_read)
    expect("the questions that may_read put to the approver", [], questions)


def check_a_call_is_permitted_only_if_allowed_or_approved() -> None:
    for decision, answer, outcome, approved in [
        (ALLOW, False, PERMITTED, None),
        (DENY, True, REJECTED, None),
        (ASK, True, PERMITTED, True),
        (ASK, False, REJECTED, False),
        (ASK, "no", REJECTED, False),
        (ASK, None, REJECTED, None),
    ]:
        events: list[Event] = []
        approver = None if answer is None else create_approver(answer)
        check = PermissionCheck(create_policy(decision), approver)
        description = (
            N_(f"verdict {decision.verdict!r}, and an approver that would return {answer!r}")
            if approver
            else N_(f"verdict {decision.verdict!r}, and no approver")
        )
        invocation = create_invocation(listeners=[events.append])
        expect(f"__call__ with {description}", outcome, partial(get_outcome, check, invocation))
        expect(
            f"(call, decision, approved) of each PermissionDecided, with {description}",
            [(CALL, decision, approved)],
            [(e.call, e.decision, e.approved) for e in events if isinstance(e, PermissionDecided)],
        )
    check = PermissionCheck(partial(raise_error, KeyError("file_path")))
    run_check = partial(get_outcome, check, create_invocation())
    expect("__call__ with a policy that raises KeyError", REJECTED, run_check)


def check_the_error_gives_the_reason() -> None:
    def expect_reason(description: str, check: PermissionCheck, reason: str) -> None:
        expect(
            f"the ToolError's text, when {description}",
            f"a text that contains {reason!r}",
            partial(get_error_text, check),
            ok=lambda text: reason in text,
        )

    expect_reason(N_(f"the decision is {DENY}"), PermissionCheck(create_policy(DENY)), DENY.reason)
    error = ToolError("Archive it first.")
    check = PermissionCheck(create_policy(ASK), partial(raise_error, error))
    expect_reason(N_(f"the approver raises {error!r}"), check, str(error))


def check_the_policy_sees_the_call_and_each_file_of_a_search() -> None:
    requests: list[Request] = []

    def deny_reads(request: Request) -> Decision:
        requests.append(request)
        return DENY if request.tool == "Read" else ALLOW

    invocation, path = create_invocation(), WORKSPACE / "payment.key"
    invocation.tool, invocation.hook_decision = replace(invocation.tool, read_only=True), ALLOW
    PermissionCheck(deny_reads)(invocation)
    expected = [replace(REQUEST, read_only=True, hook="allow")]
    expect('the requests for a read-only tool, with a hook\'s "allow"', expected, requests)
    context = invocation.context
    expect("context.may_read(path), when Read is denied", False, lambda: context.may_read(path))
    expect("context.call_id, which must not change", CALL.id, context.call_id)
    expect(
        "(tool, input, workspace) of the request that may_read makes",
        ("Read", {"file_path": str(path)}, WORKSPACE),
        (requests[-1].tool, requests[-1].input, requests[-1].workspace),
    )


def check_a_hook_can_force_a_question_but_not_lift_a_denial() -> None:
    hook_ask = Decision("ask", "the hook is unsure")
    for decision, hook_decision, expected_reasons in [
        (ALLOW, hook_ask, [hook_ask.reason]),
        (DENY, hook_ask, []),
        (DENY, ALLOW, []),
        (ASK, ALLOW, [ASK.reason]),
    ]:
        questions: list[Question] = []
        check = PermissionCheck(create_policy(decision), questions.append)
        invocation = replace(create_invocation(), hook_decision=hook_decision)
        description = N_(
            f"verdict {decision.verdict!r}, hook_decision={hook_decision}, no approval"
        )
        expect(f"__call__ with {description}", REJECTED, partial(get_outcome, check, invocation))
        reasons = [question.decision.reason for question in questions]
        expect(f"the reason of each question, with {description}", expected_reasons, reasons)


def check_get_permission_check_defaults_to_allow_all() -> None:
    check = PermissionCheck(create_policy(DENY))
    session = create_invocation(permission_check=check).session
    expect("a session that has a check", check, partial(get_permission_check, session))
    session = create_invocation().session
    expect(
        "the verdict of the returned check, for a session that has none",
        "allow",
        lambda: get_permission_check(session).decide(REQUEST).verdict,
    )
