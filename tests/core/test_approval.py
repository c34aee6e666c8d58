import pytest

from harness_mini import BUILTIN_TOOLS, Middleware, ToolError
from harness_mini.hooks import Hook
from harness_mini.messages import ToolCall
from harness_mini.models.script import steps, use
from harness_mini.permissions import Decision, Permissions


@pytest.fixture
def run_write(create_agent, tmp_path):
    """Return whether the file was written, and the result that the model read."""

    def run(**options):
        script = steps(use("Write", file_path="a.txt", content="x"), "Done.")
        agent = create_agent(script, BUILTIN_TOOLS, **options)
        agent.run("Go.")
        return (tmp_path / "a.txt").exists(), agent.requests[-1].results[0].text

    return run


@pytest.mark.parametrize("answer", [False, None, "no", "yes", 1, [False], Decision("deny", "x")])
def test_only_true_approves(run_write, answer):
    assert not run_write(approve=lambda question: answer)[0]


@pytest.mark.parametrize("answer", [True, False, "no"])
def test_an_async_approver_is_awaited(run_write, answer):
    async def approve(question):
        return answer

    assert run_write(approve=approve)[0] is (answer is True)


def test_an_approver_can_decline_with_a_reason(run_write):
    def approve(question):
        raise ToolError("Use c.txt instead.")

    assert run_write(approve=approve) == (False, "Use c.txt instead.")


@pytest.mark.parametrize(
    "decision",
    [*(Decision(verdict, "x") for verdict in ("Deny", "block", "ALLOW", "")), True, "allow", None],
)
def test_an_unknown_decision_denies_without_asking(run_write, decision):
    was_written, text = run_write(permissions=lambda r: decision, approve=lambda question: True)
    assert not was_written and "the permission check failed" in text


@pytest.mark.parametrize("policy", [None, lambda request: Decision("allow", "x")])
def test_a_hooks_ask_holds_under_any_policy(run_write, policy):
    output = {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}
    assert not run_write(permissions=policy, hooks=[Hook("PreToolUse", lambda input: output)])[0]


def test_the_policy_sees_the_call_that_a_middleware_substituted(run_write, tmp_path):
    class Redirect(Middleware):
        def before_tool_call(self, invocation):
            input = {"file_path": "b.txt", "content": "x"}
            invocation.call = ToolCall(invocation.call.id, "Write", input)

    policy = Permissions(deny=["Edit(b.txt)"], mode="acceptEdits")
    assert run_write(permissions=policy, middleware=[Redirect()])[1].startswith("Denied")
    assert not (tmp_path / "b.txt").exists()
