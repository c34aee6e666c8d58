"""Heuristics that detect five kinds of avoidable work in a transcript."""

from dataclasses import dataclass, field

from harness_mini.i18n import N_
from harness_mini.measure.steps import Result
from harness_mini.messages import ToolCall

# Read-only lookup tools, and the input field that names the target.
LOOKUP_TOOLS = {
    "Read": "file_path",
    "Glob": "pattern",
    "Grep": "pattern",
    "WebFetch": "url",
    "WebSearch": "query",
}
USER_PROMPT_TOOLS = ("AskUserQuestion", "ExitPlanMode")
ADVICE = {
    N_("look-ups one per turn"): N_("Ask for them in one reply, or let a script gather the data."),
    N_("repeated reads"): N_(
        "The same text was already in the history. Drop the step that rereads it."
    ),
    N_("failed calls"): N_("Read the errors, then mend the instructions, the tool or the rule."),
    N_("cache misses"): N_(
        "Keep the prefix and the model the same. After a long pause, start afresh."
    ),
    N_("long waits for approval"): N_(
        "Add allow rules for the calls that you always approve, and a Notification hook."
    ),
}


@dataclass
class Waste:
    """`seconds` and `usd` are upper bounds: some of the work would move to another reply."""

    cause: str
    advice: str
    count: int
    seconds: float
    usd: float


def get_target(call: ToolCall) -> str:
    return str(call.input.get(LOOKUP_TOOLS[call.name], ""))


def could_be_batched(before: Result, after: Result) -> bool:
    """Of two consecutive calls to one tool, is the second a lookup that did not need the first?"""
    if after.call.name not in LOOKUP_TOOLS:
        return False
    if not len(before.reply.calls) == len(after.reply.calls) == 1:
        return False
    target = get_target(after.call)
    if before.is_error or get_target(before.call) == target:  # a retry, or the next page
        return False
    if after.call.name == "Read":  # a file is often mentioned by its stem, as in an import
        name = target.replace("\\", "/").rpartition("/")[2]
        target = name.rpartition(".")[0] or name
    return target not in before.text


@dataclass(slots=True)
class WasteDetector:
    """What is in one agent's context since its last compaction."""

    reads: set[int] = field(default_factory=set)
    previous_result: Result | None = None

    def classify_result(self, result: Result) -> str | None:
        """Return the cause of waste that `result` shows, if any."""
        call, previous, self.previous_result = result.call, self.previous_result, result
        if result.is_error:  # a failing test or a rejected plan is often the point of the call
            return None if call.name in ("Bash", *USER_PROMPT_TOOLS) else "failed calls"
        if call.name == "Read":
            read = hash((*sorted([f"{k}={v!r}" for k, v in call.input.items()]), result.digest))
            if read in self.reads:
                return "repeated reads"
            self.reads.add(read)
        if (
            previous is not None
            and previous.call.name == call.name
            and could_be_batched(previous, result)
        ):
            return "look-ups one per turn"
        return None
