"""Reduce one conversation to its totals by day, in one pass."""

import struct
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import lru_cache
from hashlib import blake2s
from math import floor

from msgspec import Struct

from harness_mini.i18n import N_
from harness_mini.measure.profile.levers import LEVERS, RESULT_LIMIT_CHARS, LeverSimulator
from harness_mini.measure.profile.timeline import Intervals, Timeline, create_intervals
from harness_mini.measure.profile.totals import Activity, Scope, Totals, Usage
from harness_mini.measure.profile.waste import USER_PROMPT_TOOLS, WasteDetector, get_target
from harness_mini.measure.steps import (
    Charge,
    Compacted,
    HookRun,
    PermissionCheck,
    Prompt,
    Reply,
    Result,
    Step,
)
from harness_mini.measure.transcripts import Transcript

UNDATED, COPIED = N_("undated"), "copied"  # keys of `Summarizer.days`, besides dates
KEY_HASH = blake2s(digest_size=7)  # a copy is quicker than a new one
NO_SKILL_USE = "", 0.0

# Given a step's key and weight, is the step counted in another conversation?
type CopyTest = Callable[[int, int], bool]


class Summary(Struct):
    days: dict[str, Activity] = {}
    # Each step's key and weight: its tokens. Of several copies, the heaviest is the most complete.
    packed_weights: bytes = b""
    copied_indexes: list[int] = []  # the indexes of the steps that `days` leaves out
    skipped_lines: int = 0
    has_messages: bool = True

    def unpack_weights(self) -> Iterator[tuple[int, int]]:
        return struct.iter_unpack("qq", self.packed_weights)


def summarize(transcript: Transcript, is_counted_elsewhere: CopyTest) -> Summary:
    summarizer = Summarizer(transcript.path.absolute().parent.name, is_counted_elsewhere)
    summarizer.add_steps(transcript)
    return summarizer.create_summary(transcript.skipped_lines)


@lru_cache
def format_day(quarter_hour: int) -> str:
    """Return the local date. Every time zone's offset is a multiple of 15 minutes."""
    try:
        return date.fromtimestamp(quarter_hour * 900).isoformat() if quarter_hour else UNDATED
    except ValueError, OverflowError, OSError:
        return UNDATED


def create_activity() -> Activity:
    return Activity(
        tools=defaultdict(Totals),
        hooks=defaultdict(Totals),
        skills=defaultdict(Totals),
        waste=defaultdict(Totals),
        repeated_reads=defaultdict(int),
        savings=dict.fromkeys(LEVERS, 0.0),
        sources=defaultdict(float),
    )


class Segment(Struct, gc=False):
    """Where the replies of one agent are added, while their day and scope stay the same."""

    activity: Activity
    usage: Usage
    intervals: Intervals


class AgentState:
    def __init__(self) -> None:
        self.detector, self.simulator = WasteDetector(), LeverSimulator()
        self.skill_use = NO_SKILL_USE
        self.start_day = ""  # of a subagent, whose time must overlap that of its parent's call
        self.reply: Reply | None = None  # the latest one
        self.segment_key: tuple[object, ...] = ()
        self.segment: Segment  # of `reply`


class Summarizer:
    def __init__(self, default_project: str, is_counted_elsewhere: CopyTest) -> None:
        format_day.cache_clear()  # the time zone may have changed
        self.is_counted_elsewhere = is_counted_elsewhere
        self.weights = array("q")
        self.copied_indexes: list[int] = []
        self.project, self.default_project = "", default_project
        self.days: defaultdict[str, Activity] = defaultdict(create_activity)
        self.states: defaultdict[str, AgentState] = defaultdict(AgentState)
        # By day, use of a skill, and whether another conversation counts them.
        self.intervals: defaultdict[tuple[str, tuple[str, float], bool], Intervals]
        self.intervals = defaultdict(create_intervals)
        self.skill_days: dict[tuple[str, float], str] = {}  # the day on which each use began
        self.copied_replies: set[str] = set()

    def check_copy(self, name: str, weight: int = 0) -> bool:
        """Record the step that `name` identifies. Return True if another conversation counts it."""
        digest = KEY_HASH.copy()
        digest.update(name.encode("utf-8", "surrogatepass"))
        key = int.from_bytes(digest.digest())
        if is_copy := self.is_counted_elsewhere(key, weight):
            self.copied_indexes.append(len(self.weights) // 2)
        self.weights.fromlist([key, weight])
        return is_copy

    def add_steps(self, steps: Iterable[Step]) -> None:
        agent, state = "", self.states[""]
        for step in steps:
            if step.agent != agent:
                agent, state = step.agent, self.states[step.agent]
                if agent and not state.start_day:
                    state.start_day = format_day(floor(step.end) // 900)
            if type(step) is Reply:
                self.add_reply(step, state)
            elif type(step) is Result:
                self.add_result(step, state)
            elif isinstance(step, Prompt):
                state.detector.previous_result = None
                state.skill_use, state.segment_key = NO_SKILL_USE, ()
                state.simulator.first_prompt_chars += step.char_count
            elif isinstance(step, Compacted):
                state.detector = WasteDetector()
                state.simulator.clear_context()
            else:
                self.add_event(step, state)

    def get_segment(self, reply: Reply, state: AgentState, is_copy: bool) -> Segment:
        """Later replies depend on a copy, so it is processed, into totals that are dropped."""
        day = format_day(floor(reply.end) // 900)
        activity, skill_use = self.days[COPIED if is_copy else day], state.skill_use
        if skill_use != NO_SKILL_USE and skill_use not in self.skill_days:
            self.skill_days[skill_use] = day
            activity.skills[reply.skill].count += 1
        intervals = self.intervals[state.start_day or day, skill_use, is_copy]
        return Segment(activity, self.get_usage(activity, day, reply), intervals)

    def get_usage(self, activity: Activity, day: str, step: Reply | Charge) -> Usage:
        self.project = self.project or step.cwd
        project = self.project or self.default_project
        scope = Scope(day, project, step.model, step.skill, step.agent_type, step.parent_model)
        return activity.usage.setdefault(scope, Usage())

    def add_reply(self, reply: Reply, state: AgentState) -> None:
        is_copy = False
        if reply.key and self.check_copy(reply.key, reply.prompt_tokens + reply.output_tokens):
            is_copy = True
            self.copied_replies.add(reply.key)
        start, end = reply.start, reply.end
        scope = reply.model, reply.skill, reply.skill_start, reply.agent_type
        key = floor(end) // 900, is_copy, scope
        if key != state.segment_key:
            state.skill_use = (reply.skill, reply.skill_start) if reply.skill else NO_SKILL_USE
            state.segment, state.segment_key = self.get_segment(reply, state, is_copy), key
            if reply.agent and state.reply is None:
                state.segment.activity.subagent_count += 1
        state.reply, segment = reply, state.segment
        activity, usage = segment.activity, segment.usage
        # A request outside the conversation has no message id.
        if reply.id.startswith("msg_offline") or (not reply.kept and activity.simulated_replies):
            activity.simulated_replies += 1

        usage.replies += 1
        usage.input_tokens += reply.input_tokens
        usage.cache_creation_input_tokens += reply.cache_creation_input_tokens
        usage.cache_read_input_tokens += reply.cache_read_input_tokens
        usage.output_tokens += reply.output_tokens
        if end > start:
            usage.model_seconds += end - start
            segment.intervals["model"] += start, end
        if reply.cost_usd is None:
            usage.unpriced_replies += 1
        elif reply.cost_usd > 0.0:
            usage.usd += reply.cost_usd
            if reply.kept and reply.prices is not None:
                state.simulator.add_reply(reply, reply.prices, activity)

        if reply.calls:
            activity.replies_with_calls += 1
            for call in reply.calls:
                activity.tools[call.name].count += 1
        elif reply.kept:
            state.detector.previous_result = None

    def add_result(self, result: Result, state: AgentState) -> None:
        reply, name, segment = result.reply, result.call.name, state.segment
        if reply is not state.reply:
            segment = self.get_segment(reply, state, reply.key in self.copied_replies)
        activity, start, end = segment.activity, result.start, result.end
        if end > start:
            activity.tools[name].seconds += end - start
            segment.intervals["person" if name in USER_PROMPT_TOOLS else "tool"] += start, end
        if result.wait is not None:
            segment.intervals["person"] += result.wait
            seconds = result.wait[1] - result.wait[0]
            activity.tools[name].seconds -= seconds
            activity.waste["long waits for approval"].add(seconds)
            activity.sources["long waits for approval", name] += seconds
        if result.char_count > RESULT_LIMIT_CHARS:
            excess = result.char_count - RESULT_LIMIT_CHARS
            state.simulator.add_removable_text("oversized results", excess)
            activity.sources["oversized results", name] += excess
        if cause := state.detector.classify_result(result):
            share = 1 / len(reply.calls)
            usd = share * (reply.cost_usd or 0)
            activity.waste[cause].add(share * reply.seconds, usd)
            if cause == "repeated reads":
                state.simulator.add_removable_text(cause, result.char_count)
                activity.repeated_reads[get_target(result.call)] += 1
                activity.savings[cause] += usd
            else:
                activity.sources[cause, name] += 1

    def add_event(self, step: Step, state: AgentState) -> None:
        day = format_day(floor(step.end) // 900)
        identity = step.event + step.name if isinstance(step, HookRun) else type(step).__name__
        is_copy = bool(step.end) and self.check_copy(f"{identity} {step.start} {step.end}")
        activity = self.days[COPIED if is_copy else day]
        if step.seconds:
            intervals = self.intervals[state.start_day or day, state.skill_use, is_copy]
            intervals["person" if type(step) is PermissionCheck else "hook"] += step.start, step.end
        if isinstance(step, HookRun):
            activity.hooks[f"{step.event}: {step.name}"].add(step.seconds)
        elif isinstance(step, Charge):
            activity.failed_attempts.add(usd=step.cost_usd)
            self.get_usage(activity, day, step).usd += step.cost_usd

    def create_summary(self, skipped_lines: int) -> Summary:
        day_timelines: defaultdict[str, Timeline] = defaultdict(Timeline)
        skill_timelines: defaultdict[tuple[str, float], Timeline] = defaultdict(Timeline)
        for (day, skill_use, is_copy), intervals in self.intervals.items():
            day_timelines[day].add(intervals, is_copy)
            if skill_use != NO_SKILL_USE:
                skill_timelines[skill_use].add(intervals, is_copy)
        for day, timeline in day_timelines.items():
            if any((seconds := timeline.compute_seconds()).values()):
                self.days[day].actor_seconds = seconds
        for skill_use, timeline in skill_timelines.items():
            seconds = timeline.compute_seconds()
            if delay := sum(seconds.values()) - seconds["person"]:
                self.days[self.skill_days[skill_use]].skills[skill_use[0]].seconds += delay
        self.days.pop(COPIED, None)
        return Summary(dict(self.days), self.weights.tobytes(), self.copied_indexes, skipped_lines)
