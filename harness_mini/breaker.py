"""Chapter 8: a circuit breaker for a tool that keeps crashing, and a detector for repetition."""

import json
import re
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from harness_mini.events import Notice
from harness_mini.loop import FINAL_STOP_REASONS
from harness_mini.messages import Json, ToolResult, get_text, get_tool_calls
from harness_mini.session import Middleware, Next, RunAborted, Session, ToolInvocation

CIRCUIT_OPEN = "This tool keeps failing and is switched off for now. Use another way, or stop."
MAX_CYCLE_TURNS = 10
# A test run's duration and an object's address change every time without being progress.
NOISE = re.compile(r"\bin \d+(\.\d+)? ?m?s\b|\bat 0x[0-9a-fA-F]+")


@dataclass
class Circuit:
    state: Literal["closed", "open", "half-open"] = "closed"
    failure_count: int = 0
    opened_at: float = 0.0
    probe_thread: int = 0


@dataclass
class Breaker(Middleware):
    """One circuit for each tool. `threshold` crashes in a row open it for `cooldown` seconds."""

    threshold: int = 3
    cooldown: float = 60
    clock: Callable[[], float] = time.monotonic
    circuits: dict[str, Circuit] = field(default_factory=lambda: defaultdict(Circuit))
    lock: threading.Lock = field(default_factory=threading.Lock)  # subagents share one breaker

    def allow(self, tool_name: str) -> bool:
        """Return True if the circuit is closed. After `cooldown`, admit one half-open probe."""
        with self.lock:
            circuit = self.circuits[tool_name]
            if circuit.state == "open" and self.clock() - circuit.opened_at >= self.cooldown:
                circuit.state, circuit.probe_thread = "half-open", threading.get_ident()
                return True
            return circuit.state == "closed"

    def record(self, tool_name: str, ok: bool) -> bool:
        """Record a call's outcome on the thread that made it. Return True if the circuit opened.

        Unless the circuit is closed, only the probe counts: other calls started before it opened.
        """
        with self.lock:
            circuit = self.circuits[tool_name]
            is_probe_thread = circuit.probe_thread == threading.get_ident()
            if circuit.state == "open" or (circuit.state == "half-open" and not is_probe_thread):
                return False
            circuit.failure_count = 0 if ok else circuit.failure_count + 1
            circuit.state = "open" if circuit.failure_count >= self.threshold else "closed"
            circuit.opened_at = self.clock()
            return circuit.state == "open"

    def wrap_tool_call(self, invocation: ToolInvocation, call_next: Next[ToolResult]) -> ToolResult:
        """Answer with the error CIRCUIT_OPEN unless the call is allowed. Record if it crashed.

        When the circuit opens, emit a "tripped" Notice and end the result with CIRCUIT_OPEN.
        An exception from `call_next`, such as a cancellation, is recorded as a success.
        """
        name, ok = invocation.tool.name, True
        if not self.allow(name):
            return ToolResult(CIRCUIT_OPEN, is_error=True)
        try:
            ok = not (result := call_next(invocation)).crashed
        finally:  # an interrupted probe must report too, or its circuit would stay half-open
            has_opened = self.record(name, ok)
        if not has_opened:
            return result
        invocation.session.emit(Notice("tripped", f"{name} keeps failing: its circuit is open."))
        return replace(result, text=f"{result.text}\n{CIRCUIT_OPEN}")


def compute_turn_signature(response: Json, results: list[ToolResult]) -> str:
    """Return a turn's calls and results as text, without ids, NOISE or a Bash `description`.

    A call to an open circuit counts by its name alone. A turn with no call counts by its text.
    """
    parts: list[object] = []
    for call, result in zip(get_tool_calls(response), results, strict=True):
        input = call.input | {"description": None} if call.name == "Bash" else call.input
        is_open = result.is_error and CIRCUIT_OPEN in result.text
        parts.append(call.name if is_open else [call.name, input, NOISE.sub("", result.text)])
    return json.dumps(parts or get_text(response), sort_keys=True)


def no_progress(signatures: Sequence[str], repeats: int = 3) -> str | None:
    """Return a reason if the last `repeats` turns, or one whole cycle, repeat those before them.

    For each period, compare the last max(repeats, period) signatures with those one period
    earlier. By default, "aaaa" and "ababa" give a reason, and "aaa" and "abab" give None.
    """
    for period in range(1, len(signatures) // 2 + 1):
        length = max(repeats, period)
        if signatures[-length:] == signatures[-length - period : -period]:
            return f"No progress: the last {length} turns repeated earlier calls and their results."
    return None


@dataclass(frozen=True)
class RepetitionDetector(Middleware):
    """Ends a run as "stuck" when `detect` returns a reason for the recent turn signatures."""

    detect: Callable[[Sequence[str]], str | None] = no_progress

    def wrap_run(self, session: Session, prompt: str, call_next: Next[str]) -> str:
        """Start with no signatures. They are kept in `state`, so each subagent has its own."""
        session.state["turn_signatures"] = []
        return call_next(session, prompt)

    def after_turn(self, session: Session, response: Json, results: list[ToolResult]) -> None:
        """Record the turn, keeping the last 2 * MAX_CYCLE_TURNS. A final response clears them."""
        signatures = session.state["turn_signatures"]
        if response["stop_reason"] in FINAL_STOP_REASONS:
            signatures.clear()
            return
        signatures.append(compute_turn_signature(response, results))
        del signatures[: -2 * MAX_CYCLE_TURNS]
        if reason := self.detect(signatures):
            raise RunAborted("stuck", reason)
