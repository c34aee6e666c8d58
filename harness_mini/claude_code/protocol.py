"""A client of Claude Code's stream-json protocol, which the Agent SDK also speaks."""

import json
import re
import subprocess
from collections.abc import Callable
from contextlib import suppress

from harness_mini.claude_code.results import Behavior, CallRecord, HookRecord
from harness_mini.messages import Json
from harness_mini.models.blocks import join_text_blocks, to_block_list

# A callback on these events shows that a call passed the permission check and ran.
OBSERVED_EVENTS = ("PostToolUse", "PostToolUseFailure")
# A deny rule for a whole tool removes the tool, so its calls are not among `permission_denials`.
REMOVED_TOOL = re.compile(r"No such tool available: .* is disabled")
# The Agent tool applies its deny rules itself, after the permission check has let the call pass.
DENIED_SUBAGENT = "denied by permission rule"
DECLINED = "The user declined this call."


class Client:
    """Sends prompts, answers each approval request with `approve`, and keeps all messages."""

    def __init__(self, process: subprocess.Popen[bytes], approve: bool) -> None:
        assert process.stdin and process.stdout
        self.stdin, self.stdout, self.approve = process.stdin, process.stdout, approve
        self.messages: list[Json] = []
        self.decisions: dict[str, Behavior] = {}  # by call id; the first evidence counts
        self.answer_mcp: Callable[[str, Json], Json] = lambda server, message: {}
        hooks = {event: [{"hookCallbackIds": [event]}] for event in OBSERVED_EVENTS}
        request = {"subtype": "initialize", "hooks": hooks}
        self.send({"type": "control_request", "request_id": "initialize", "request": request})

    def send(self, message: Json) -> None:
        with suppress(BrokenPipeError):  # `run_prompt` reports that the program has exited.
            self.stdin.write(json.dumps(message).encode() + b"\n")
            self.stdin.flush()

    def run_prompt(self, prompt: str) -> Json | None:
        """Return the `result` message once the session is idle, or None if the program exits."""
        self.send({"type": "user", "message": {"role": "user", "content": prompt}})
        result = None
        while line := self.stdout.readline():
            if not (line.startswith(b"{") and line.endswith(b"\n")):
                continue
            self.messages.append(message := json.loads(line))
            match message:
                case {"type": "control_request", "request_id": request_id, "request": request}:
                    response = {"subtype": "success", "request_id": request_id}
                    response["response"] = self.answer_request(request)
                    self.send({"type": "control_response", "response": response})
                case {"subtype": "permission_denied", "tool_use_id": call_id}:
                    self.decisions.setdefault(call_id, "deny")
                case {"type": "result"}:
                    result = message
                    for denial in message.get("permission_denials", []):
                        self.decisions.setdefault(denial["tool_use_id"], "deny")
                case {"subtype": "session_state_changed", "state": "idle"} if result:
                    break  # A background subagent can outlast the first result.
        return result

    def answer_request(self, request: Json) -> Json:
        match request:
            case {"subtype": "can_use_tool", "tool_use_id": call_id, "input": tool_input}:
                self.decisions.setdefault(call_id, "ask")
                if self.approve:
                    return {"behavior": "allow", "updatedInput": tool_input}
                return {"behavior": "deny", "message": DECLINED}
            case {"subtype": "hook_callback", "tool_use_id": call_id}:
                self.decisions.setdefault(call_id, "allow")
            case {"subtype": "mcp_message", "server_name": server, "message": message}:
                response = {"jsonrpc": "2.0", "id": message.get("id", 0)}
                return {"mcp_response": response | {"result": self.answer_mcp(server, message)}}
        return {}

    def close(self) -> None:
        """End the session, and wait until the program has written its transcript."""
        with suppress(BrokenPipeError):
            self.stdin.close()
        self.stdout.read()

    def get_calls(self) -> list[CallRecord]:
        blocks = [
            (block, message.get("parent_tool_use_id"))
            for message in self.messages
            if message["type"] in ("assistant", "user")
            for block in to_block_list(message["message"]["content"])
        ]
        results = {b["tool_use_id"]: b for b, _ in blocks if b["type"] == "tool_result"}
        calls = []
        for block, agent_id in blocks:
            if block["type"] == "tool_use":
                result = results.get(block["id"], {"is_error": True})
                text, is_error = join_text_blocks(result.get("content")), result.get("is_error")
                default: Behavior = "deny" if REMOVED_TOOL.search(text) else "invalid"
                decision = self.decisions.get(block["id"], default if is_error else "allow")
                if block["name"] == "Agent" and is_error and DENIED_SUBAGENT in text:
                    decision = "deny"
                fields = block["id"], block["name"], block["input"], decision, text
                calls.append(CallRecord(*fields, bool(is_error), agent_id))
        return calls

    def get_hooks(self) -> list[HookRecord]:
        return [parse_hook(m) for m in self.messages if m.get("subtype") == "hook_response"]


def parse_hook(message: Json) -> HookRecord:
    """A hook blocks with exit code 2, or with a decision in its JSON output."""
    event, detail = message["hook_event"], message.get("output", "").strip()
    output = None
    with suppress(ValueError):
        output = json.loads(message.get("stdout", ""))
    match message.get("exit_code"), output:
        case (
            (2, _)
            | (0, {"decision": "block"} | {"continue": False})
            | (0, {"hookSpecificOutput": {"permissionDecision": "deny"}})
        ):
            return HookRecord(event, "blocked", detail)
    return HookRecord(event, "passed" if message["outcome"] == "success" else "broken", detail)
