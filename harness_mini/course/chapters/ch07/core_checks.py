"""What `harness-mini check` expects of subagents.py."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from harness_mini.approval import PermissionCheck, Policy, Request, get_permission_check
from harness_mini.course.grading.checks import expect
from harness_mini.events import Decision
from harness_mini.hooks import Hook, HookResult, Hooks, get_hooks
from harness_mini.i18n import _
from harness_mini.messages import Json, build_user_message, get_text
from harness_mini.session import Context, Middleware, ModelRequest, Session, Tool, ToolError
from harness_mini.subagents import (
    GENERAL,
    Subagent,
    combine_policies,
    create_child_session,
    delegate,
    get_depth,
    subagent_tool,
)

REQUEST = Request("Write", {"file_path": "a.txt"}, Path())
SCOUT = Subagent("scout", "Searches files.", "You search.", ["Read"], "haiku", max_turns=7)


def describe_request(request: ModelRequest) -> Json:
    """A model whose answer is the model's name and the messages that it received."""
    text = f"{request.body['model']}: {' '.join(map(get_text, request.body['messages']))}"
    return {"content": [{"type": "text", "text": text}], "stop_reason": "end_turn"}


def create_parent(**fields: Any) -> Session:
    tools = [Tool(name, "", {}, lambda arguments, context: "") for name in ("Read", "Write")]
    options, messages = {"model": "opus", "max_tokens": 9}, [build_user_message("Earlier")]
    return Session(describe_request, tools, options=options, messages=messages, **fields)


def create_context(session: Session | None) -> Context:
    return Context(Path(), call_id="call_1", session=session)


def create_policy(verdict: Any, reason: str = "") -> Policy:
    return lambda request: Decision(verdict, reason)


def check_allows_tool_applies_both_lists() -> None:
    cases: list[tuple[Json, str, bool]] = [
        ({}, "Write", True),
        ({"tools": []}, "Read", False),
        ({"tools": ["Read"]}, "Read", True),
        ({"tools": ["Read"]}, "ReadSecrets", False),
        ({"disallowed_tools": ["Write"]}, "Read", True),
        ({"tools": ["Write"], "disallowed_tools": ["Write"]}, "Write", False),
        ({"tools": ["mcp__shop"]}, "mcp__shop__refund", True),
        ({"tools": ["mcp__shop"]}, "mcp__shopping__refund", False),
        ({"disallowed_tools": ["mcp__shop__*"]}, "mcp__shop__refund", False),
    ]
    for fields, name, expected in cases:
        allows_tool = partial(replace(GENERAL, **fields).allows_tool, name)
        expect(f"allows_tool({name!r}) with {fields}", expected, allows_tool)


def check_combine_policies_keeps_the_stricter_decision() -> None:
    def expect_decision(first: str, second: str, expected: Decision) -> None:
        policies = create_policy(first, "first"), create_policy(second, "second")
        description = _(t"the first policy says {first}, and the second says {second}")
        expect(description, expected, lambda: combine_policies(*policies)(REQUEST))

    expect_decision("allow", "ask", Decision("ask", "second"))
    expect_decision("ask", "allow", Decision("ask", "first"))
    expect_decision("ask", "deny", Decision("deny", "second"))
    expect_decision("deny", "allow", Decision("deny", "first"))
    expect_decision("ask", "ask", Decision("ask", "first"))


def check_a_child_has_the_settings_of_its_type() -> None:
    parent = create_parent(state={"count": 1})
    child = create_child_session(parent, SCOUT, "call_1")
    expected: Json = {"messages": [], "state": {}, "system": "You search.", "max_turns": 7}
    expected |= {"options": {"model": "haiku", "max_tokens": 9}, "parent": parent}
    for name, value in (expected | {"agent_id": "call_1", "agent_type": "scout"}).items():
        expect(f"child.{name} for {SCOUT}", value, getattr(child, name))
    expect('the tools, with tools=["Read"]', ["Read"], [tool.name for tool in child.tools])
    expect("the parent's model afterwards", "opus", parent.options["model"])
    expect("the parent's history afterwards", [build_user_message("Earlier")], parent.messages)
    options = create_child_session(parent, GENERAL, "call_1").options
    expect("child.options for a type without a model", parent.options, options)


def check_a_child_shares_the_rest() -> None:
    check = PermissionCheck(create_policy("ask"), approve=lambda question: True)
    parent = create_parent(listeners=[print], permission_check=check, instructions="Be brief.")
    parent.workspace, parent.env = Path("shop"), {"MODE": "test"}
    child = create_child_session(parent, GENERAL, "call_1")
    for name in ("listeners", "cancellation", "lock", "workspace", "env", "instructions"):
        expect(
            f"child.{name} is parent.{name}", True, getattr(child, name) is getattr(parent, name)
        )
    for name in ("approve", "approval_lock"):
        is_shared = getattr(child.permission_check, name, None) is getattr(check, name)
        expect(f"child.permission_check.{name} is the parent's", True, is_shared)


def check_a_child_never_has_more_rights() -> None:
    def expect_verdict(parent_verdict: str | None, own_verdict: str | None, expected: str) -> None:
        check = PermissionCheck(create_policy(parent_verdict)) if parent_verdict else None
        subagent = replace(GENERAL, permissions=create_policy(own_verdict) if own_verdict else None)
        child = create_child_session(create_parent(permission_check=check), subagent, "call_1")
        description = _(t"the parent's policy: {parent_verdict}; the type's policy: {own_verdict}")
        expect(description, expected, lambda: get_permission_check(child).policy(REQUEST).verdict)

    expect_verdict("deny", None, "deny")
    expect_verdict("deny", "allow", "deny")
    expect_verdict("allow", "ask", "ask")
    expect_verdict(None, "deny", "deny")
    expect_verdict(None, None, "allow")


def check_a_child_adds_hooks_that_cannot_approve() -> None:
    def describe_hooks(session: Session) -> list[tuple[str, bool]]:
        return [(hook.name, hook.may_approve) for hook in get_hooks(session).hooks]

    def run_hooks(hooks: Sequence[Hook], input: Json, session: Session) -> HookResult:
        return HookResult()

    subagent = replace(GENERAL, hooks=[Hook("PreToolUse", print, name="own")])
    hooks = Hooks([Hook("PreToolUse", print, name="inherited")], run_hooks)
    others = [Middleware(), Hooks([Hook("PreToolUse", print, name="plugin")], run_hooks)]
    parent = create_parent(middleware=[hooks, *others])
    child = create_child_session(parent, subagent, "call_1")
    description = _("(name, may_approve) of each hook")
    expected = [("inherited", True), ("own", False)]
    expect(f"{description} in the child", expected, describe_hooks(child))
    expect(f"{description} in the parent afterwards", expected[:1], describe_hooks(parent))
    expect("the layers after the first Hooks layer", others, list(child.middleware[1:]))
    child = create_child_session(create_parent(), subagent, "call_1")
    expect(f"{description}, if the parent has no Hooks layer", expected[1:], describe_hooks(child))


def check_get_depth_counts_the_parents() -> None:
    session = create_parent()
    for depth in range(3):
        expect(f"a session with {depth} parents above it", depth, partial(get_depth, session))
        session = create_parent(parent=session)


def check_delegate_returns_the_report() -> None:
    parent = create_parent()
    result = delegate(SCOUT, "Find it", create_context(parent))
    description = _("the subagent answers with its model's name and the messages that it received")
    expect(description, ("haiku: Find it", False), (result.text, result.is_error))
    expect(
        "result.data", {"status": "done", "agentId": "call_1", "content": result.text}, result.data
    )
    expect("the parent's turn_count after the subagent's one turn", 1, parent.turn_count)


def check_delegate_reports_an_unfinished_run_as_an_error() -> None:
    refusal = {"content": [], "stop_reason": "refusal"}
    result = delegate(GENERAL, "Find it", create_context(Session(lambda request: refusal)))
    is_expected = result.is_error and "refused" in result.text
    expect("the run ends as 'refused'", "an error that names the status", result, ok=is_expected)


def check_delegate_rejects_a_call_that_cannot_run() -> None:
    def expect_rejection(description: str, prompt: str, session: Session | None) -> None:
        def get_outcome() -> object:
            try:
                return delegate(GENERAL, prompt, create_context(session), max_depth=1)
            except ToolError:
                return "ToolError"

        expect(description, "ToolError", get_outcome)

    expect_rejection(_("context.session is None"), "Find it", None)
    expect_rejection('prompt=" "', " ", create_parent())
    expect_rejection(_("max_depth=1, at depth 1"), "Find it", create_parent(parent=create_parent()))


def check_subagent_tool_describes_each_type() -> None:
    tool = subagent_tool([SCOUT])
    expect("(tool.name, tool.read_only)", ("Agent", True), (tool.name, tool.read_only))
    for text in (GENERAL.name, GENERAL.description, SCOUT.name, SCOUT.description):
        expect(
            "tool.description", _(t"has {text!r}"), tool.description, ok=text in tool.description
        )
    expect("the required inputs", ["description", "prompt"], sorted(tool.schema["required"]))


def check_subagent_tool_selects_the_type_and_the_model() -> None:
    def expect_text(fields: Json, expected: str, is_error: bool, max_depth: int = 1) -> None:
        input = {"description": "Search", "prompt": "Find it", **fields}
        result = subagent_tool([SCOUT], max_depth).use(input, create_context(create_parent()))
        is_expected = expected in result.text and result.is_error == is_error and not result.crashed
        description = _(
            t"{input}, max_depth={max_depth}. The parent's model is opus; scout's, haiku"
        )
        expect(description, f"{expected!r} in the text, {is_error=}", result, ok=is_expected)

    expect_text({}, "opus: Find it", is_error=False)
    expect_text({"subagent_type": "scout"}, "haiku: Find it", is_error=False)
    expect_text({"subagent_type": "scout", "model": "sonnet"}, "sonnet: Find it", is_error=False)
    expect_text({"subagent_type": "unknown"}, "scout", is_error=True)
    expect_text({}, "", is_error=True, max_depth=0)
