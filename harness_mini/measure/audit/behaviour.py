"""Measure the slow patterns of skills and subagents in transcripts, which outrank wording."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from harness_mini.i18n import N_
from harness_mini.measure.audit.checks.wording import TOP_MODEL
from harness_mini.measure.audit.findings import LEVEL_AND_FIX, Finding
from harness_mini.measure.audit.items import Item
from harness_mini.measure.profile.waste import WasteDetector
from harness_mini.measure.steps import Compacted, Prompt, Reply, Result, Step

type Subject = tuple[str, str]  # an item's kind and name

MESSAGES = {
    "slow-serial-reads": N_("{message} Look-ups that could have shared a turn: {count}. {totals}"),
    "slow-reread": N_("{message} Reads of text that was already in the context: {count}. {totals}"),
    "slow-serial-outputs": N_("{message} Files written in consecutive turns: {count}. {totals}"),
    "slow-parallel-in-words": N_(
        "{message} Look-ups or subagents started one per turn: {count}. {totals}"
    ),
    "slow-top-model": N_("{message} Responses from a top model: {count}. {totals}"),
}
# The other patterns are faults only where the wording shows a different intent.
STANDALONE_CODES = ("slow-serial-reads", "slow-reread", "slow-serial-outputs")
MIN_OCCURRENCES = 3  # for a finding that the wording does not suggest; also one for each use


@dataclass
class Behaviour:
    uses: set[tuple[str, float]] = field(default_factory=set)
    counts: Counter[str] = field(default_factory=Counter)  # by finding code
    seconds: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))


@dataclass
class AgentState:
    detector: WasteDetector = field(default_factory=WasteDetector)
    previous: Result | None = None
    written_paths: set[str] = field(default_factory=set)

    def classify_result(self, result: Result) -> list[str]:
        """Return the codes of the slow patterns that `result` shows."""
        cause, previous, self.previous = (
            self.detector.classify_result(result),
            self.previous,
            result,
        )
        name, path = result.call.name, str(result.call.input.get("file_path"))
        is_serial = (
            previous is not None
            and previous.call.name == name
            and len(previous.reply.calls) == len(result.reply.calls) == 1
            and not previous.is_error
        )
        if result.is_error:
            return []
        if cause == "repeated reads" or (name == "Read" and path in self.written_paths):
            return ["slow-reread"]
        if cause:
            return ["slow-serial-reads", "slow-parallel-in-words"]
        if name == "Bash":  # a command may change any file
            self.written_paths.clear()
        if name == "Write" and path not in self.written_paths:
            self.written_paths.add(path)
            return ["slow-serial-outputs"] if is_serial else []
        return ["slow-parallel-in-words"] if is_serial and name in ("Agent", "Task") else []


class BehaviourRecorder:
    def __init__(self) -> None:
        self.behaviours: defaultdict[Subject, Behaviour] = defaultdict(Behaviour)
        self.states: defaultdict[str, AgentState] = defaultdict(AgentState)  # by agent

    def add(self, step: Step) -> None:
        match step:
            case Prompt() | Compacted():
                self.states.pop(step.agent, None)
            case Reply():
                self.record(step, ["slow-top-model"] if TOP_MODEL.search(step.model) else [], 1)
            case Result(reply=reply):
                if codes := self.states[step.agent].classify_result(step):
                    self.record(reply, codes, 1 / len(reply.calls))

    def record(self, reply: Reply, codes: list[str], time_share: float) -> None:
        """A subagent's steps count for its own file, and for the skill that started it."""
        uses = {("skill", reply.skill): ("", reply.skill_start)} if reply.skill else {}
        if reply.agent:
            uses["subagent", reply.agent_type] = reply.agent, 0
        for subject, use in uses.items():
            behaviour = self.behaviours[subject]
            behaviour.uses.add(use)
            for code in codes:
                behaviour.counts[code] += 1
                behaviour.seconds[code] += time_share * reply.seconds


def apply_behaviour(
    findings: list[Finding], items: list[Item], behaviours: dict[Subject, Behaviour]
) -> tuple[list[Finding], list[Finding]]:
    """Return the findings to report, and the wording findings that the transcripts contradict."""
    behaviour_by_file = {
        item.file: behaviour
        for item in items
        if (behaviour := behaviours.get((item.kind, item.name)))
    }
    suggested = {(finding.file, finding.code) for finding in findings}
    unsuggested = [
        Finding(
            file,
            1,
            code,
            "waste",
            N_("The transcripts show a slow pattern."),
            LEVEL_AND_FIX[code][1],
        )
        for file, behaviour in behaviour_by_file.items()
        for code in STANDALONE_CODES
        if (file, code) not in suggested
        and behaviour.counts[code] >= max(MIN_OCCURRENCES, len(behaviour.uses))
    ]
    reported, contradicted = [], []
    for finding in findings + unsuggested:
        behaviour = behaviour_by_file.get(finding.file)
        if not behaviour or finding.code not in MESSAGES:
            reported.append(finding)
        elif count := behaviour.counts[finding.code]:
            seconds = behaviour.seconds[finding.code]
            uses = len(behaviour.uses)
            totals = N_(f"Recorded uses: {uses}. Model time in those turns: {seconds:,.0f} s.")
            message = MESSAGES[finding.code].format(
                message=finding.message, count=count, totals=totals
            )
            reported.append(replace(finding, message=message, measured_seconds=round(seconds, 3)))
        else:
            contradicted.append(finding)
    return reported, contradicted
