"""Convert transcript entries to steps: merge split responses, and pair calls with results."""

import re
from bisect import bisect_right
from collections.abc import Container
from datetime import datetime

import msgspec

from harness_mini.measure.agent_state import AgentState, SkillUse
from harness_mini.measure.entries import (
    ENTRY_TYPES,
    ApiUsage,
    Attachment,
    ContentBlock,
    Entry,
    Message,
    convert_entry,
    decode_object,
)
from harness_mini.measure.event_parser import parse_event
from harness_mini.measure.steps import (
    Prompt,
    Reply,
    Result,
    Step,
    create_extra_replies,
    price_reply,
)
from harness_mini.messages import ToolCall
from harness_mini.models.blocks import join_text_blocks

BUFFERED_STEPS = 200  # a reply's later lines may follow its first results
MAX_TEXT_CHARS = 30_000
# Claude Code does not record waits for approval. Time beyond these limits is taken to be one.
MIN_LIMIT_SECONDS = 30.0
TOOL_LIMIT_SECONDS = {
    **dict.fromkeys(("Read", "Edit", "MultiEdit", "Write", "NotebookEdit"), MIN_LIMIT_SECONDS),
    **dict.fromkeys(("WebFetch", "WebSearch"), 120.0),
    "Bash": 600.0,
}
CLAUDE_CODE_COMMAND = re.compile(r"(?s)\s*(?=<command-).*?<command-name>/?([^<\s]+)</command-name>")
PROGRESS_AGENT_ID = re.compile(rb'"agentId": ?"([\w-]+)"')
NO_USAGE = ApiUsage()
JOURNAL_COMMAND = re.compile(r"/([\w:.-]+)(?:\s|$)")

parse_timestamp = datetime.fromisoformat


class StepParser:
    def __init__(self, agents_with_files: Container[str]) -> None:
        self.agents_with_files = agents_with_files
        self.steps: list[Step] = []
        self.open_replies: dict[str, Reply] = {}  # by message id
        # A resumed or forked conversation repeats old lines. Hashes are smaller than ids.
        self.seen_ids: set[int] = set()
        self.states = {"": AgentState("")}
        self.has_messages = False
        self.sent_calls: dict[
            str | None, tuple[str, float]
        ] = {}  # model and start, by latest entry
        self.declared_agent_types: dict[str, str] = {}  # by agent name
        self.requested_agent_types: dict[int, str] = {}  # by the hash of the prompt
        # The main conversation's skill and model from each time on, which subagents inherit.
        self.main_history = [(float("-inf"), SkillUse(), "")]

    def flush(self, keep: int) -> list[Step]:
        """Remove and return all steps but the last `keep`, with their replies priced."""
        count = max(0, len(self.steps) - keep)
        flushed: list[Step] = []
        for step in self.steps[:count]:
            flushed.append(step)
            if type(step) is Reply:
                if self.open_replies.get(step.id) is step:
                    del self.open_replies[step.id]
                if step.api_usage.iterations and step.cost_usd is None:
                    flushed += map(price_reply, create_extra_replies(step))
                price_reply(step)
        del self.steps[:count]
        return flushed

    def read(self, entry: Entry, agent: str) -> None:
        """A step spans the time since its agent's previous line, or is an instant."""
        kind, message = entry.type, entry.message
        if kind not in ENTRY_TYPES:
            return
        if kind == "progress" and not entry.journal_format:
            self.read_subagent_progress(entry)
            return
        if entry.is_sidechain and not agent:  # old transcripts keep subagents inline
            agent = f"agent-{entry.agent_id or 'inline'}"
        now = parse_timestamp(entry.timestamp).timestamp() if entry.timestamp else 0.0
        if (state := self.states.get(agent)) is None:
            state = self.states[agent] = AgentState(agent)
            self.start_subagent(state, now, "")
        now = now or state.now
        if kind == "assistant" and message is not None:
            if message.model != "<synthetic>":  # an error notice, not the model's
                self.read_reply(entry, message, state, now)
            self.has_messages = True
        elif kind == "user" and message is not None:
            self.read_user_message(entry, message, state, now)
            state.now, self.has_messages = now, True
        elif kind == "progress":
            state.now = now  # a journal records when each call starts
            if pending := state.pending_calls.get(entry.tool_use_id):
                state.pending_calls[entry.tool_use_id] = *pending[:2], now
        elif not self.is_repeated(entry):
            if steps := list(parse_event(entry, state, now)):
                self.steps += steps
                state.now = now
            elif entry.attachment:  # it can start a turn without a prompt
                state.now = max(state.now, now)

    def read_subagent_progress(self, entry: Entry) -> None:
        """Some versions copy a subagent's lines here. They count if its own file is missing."""
        if match := PROGRESS_AGENT_ID.search(entry.data):
            agent = f"agent-{match[1].decode()}"
            if agent not in self.agents_with_files:
                self.read(convert_entry(decode_object(entry.data)["message"]), agent)

    def is_repeated(self, entry: Entry) -> bool:
        key = hash((entry.uuid, entry.timestamp))
        is_repeated = bool(entry.uuid) and key in self.seen_ids
        self.seen_ids.add(key)
        return is_repeated

    def start_subagent(self, state: AgentState, now: float, prompt: str) -> None:
        index = bisect_right(self.main_history, now, key=lambda change: change[0]) - 1
        _, state.skill, state.parent_model = self.main_history[index]
        requested_type = self.requested_agent_types.get(hash(prompt), state.type)
        agent_type = self.declared_agent_types.get(state.name, requested_type)
        state.type = "subagent" if agent_type == "main" else agent_type

    def set_skill(self, state: AgentState, skill: SkillUse, now: float) -> None:
        state.skill = skill
        if not state.name and self.main_history[-1][1:] != (skill, state.model):
            self.main_history.append((now, skill, state.model))

    def read_reply(self, entry: Entry, message: Message, state: AgentState, now: float) -> None:
        """Claude Code writes one line per content block, and repeats the usage on each."""
        calls = []
        if type(blocks := message.content) is list:
            for block in blocks:
                if block.type == "tool_use":
                    if block.name is None:
                        raise ValueError("A tool_use block has no name.")
                    calls.append(ToolCall(f"{block.id}", block.name, block.input or {}))
        message_id = f"{message.id or ''}"
        reply = self.open_replies.get(message_id)
        if reply is None or reply.request_id != entry.request_id:
            # A gateway may reuse a message id, but a subagent that does replays its parent's.
            is_replay = state.name and hash(message_id) in self.seen_ids
            if is_replay or hash((message_id, entry.request_id)) in self.seen_ids:
                return
            reply = self.create_reply(entry, message_id, message.model or "unknown", state, now)
        usage = message.usage
        # The last line has the final count, but a copy may have an earlier one.
        if usage is not None and (usage.output_tokens or 0) >= (reply.api_usage.output_tokens or 0):
            reply.api_usage = usage
        if entry.cost_usd is not None:
            reply.cost_usd = entry.cost_usd
        if now > reply.end:
            reply.end = now
        state.now = reply.end
        if calls and reply.kept:
            self.add_calls(reply, calls, state, now)

    def create_reply(
        self, entry: Entry, message_id: str, model: str, state: AgentState, now: float
    ) -> Reply:
        if entry.kept and model != state.model:
            state.model = model
            self.set_skill(state, state.skill, now)
        if entry.attribution_skill and entry.attribution_skill != state.skill.name:
            self.set_skill(state, SkillUse(entry.attribution_skill, now), now)
        if state.name and entry.attribution_agent:
            state.type = entry.attribution_agent
        reply = Reply(
            message_id,
            model,
            entry.cwd or "",
            entry.uuid or "",
            state.skill.name,
            state.skill.start,
            state.type,
            state.parent_model,
            entry.kept,
            entry.request_id,
            [],
            NO_USAGE,
            agent=state.name,
            start=state.now or now,
            end=now,
        )
        if entry.journal_format:  # one line per response, and offline ids can repeat
            reply.start = now - (entry.duration_ms or 0) / 1000
        elif message_id:
            reply.key = f"{message_id} {entry.request_id}"
            self.seen_ids.add(hash((message_id, entry.request_id)))
            if not state.name:
                self.seen_ids.add(hash(message_id))
            self.open_replies[message_id] = reply
        state.stop_hooks.clear()
        state.has_reminder = False
        self.steps.append(reply)
        return reply

    def add_calls(self, reply: Reply, calls: list[ToolCall], state: AgentState, now: float) -> None:
        """Append the new `calls` to `reply`, and mark them as pending."""
        known_ids = {call.id for call in reply.calls if call.id} if reply.calls else ()
        for call in calls:
            if call.id in known_ids:
                continue
            reply.calls.append(call)
            state.pending_calls[call.id] = call, reply, now
            if call.name == "Skill":
                name = str(call.input.get("skill") or call.input.get("command") or "")
                name = name.removeprefix("/")
                if not (state.skill.is_typed and name == state.skill.name):  # else one use
                    self.set_skill(state, SkillUse(name, now), now)
            elif call.name in ("Agent", "Task"):
                agent_type = str(call.input.get("subagent_type") or "general-purpose")
                self.requested_agent_types[hash(str(call.input.get("prompt")))] = agent_type
        while len(state.pending_calls) > BUFFERED_STEPS + len(reply.calls):  # evict abandoned calls
            del state.pending_calls[next(iter(state.pending_calls))]

    def read_user_message(
        self, entry: Entry, message: Message, state: AgentState, now: float
    ) -> None:
        content, has_results = message.content or "", False
        if type(content) is list:
            for block in content:
                if block.type == "tool_result":
                    has_results = True
                    self.read_result(entry, block, state, now)
        if has_results or entry.is_compact_summary:
            return
        if entry.is_meta:
            state.has_reminder = True
        elif not self.is_repeated(entry):
            text = content if isinstance(content, str) else "".join(b.text or "" for b in content)
            self.read_prompt(entry, text, state, now)

    def read_prompt(self, entry: Entry, text: str, state: AgentState, now: float) -> None:
        self.steps.append(Prompt(len(text), agent=state.name, start=now, end=now))
        if state.name:
            self.start_subagent(state, now, text)
        elif not text.startswith("<task-notification>"):  # a background task's, not the user's
            # A journal has the skill's text, as a reminder, before the prompt that names it.
            is_expanded = entry.journal_format and state.has_reminder
            command = (JOURNAL_COMMAND if is_expanded else CLAUDE_CODE_COMMAND).match(text)
            skill = SkillUse(command[1], now, is_typed=True) if command else SkillUse()
            self.set_skill(state, skill, now)
        state.has_reminder = False

    def read_result(self, entry: Entry, block: ContentBlock, state: AgentState, now: float) -> None:
        if (pending := state.pending_calls.pop(f"{block.tool_use_id}", None)) is None:
            return
        call, reply, start = pending
        content, is_error = block.content, block.is_error or False
        text = content if type(content) is str else join_text_blocks(content)
        digest = hash(text if content is text else repr(content)) if call.name == "Read" else 0
        start = start or now
        end = start + (entry.duration_ms or 0) / 1000 if entry.journal_format else now
        head, agent = text[:MAX_TEXT_CHARS], state.name
        result = Result(
            call, reply, head, digest, is_error, len(text), agent=agent, start=start, end=end
        )
        if now - state.now > MIN_LIMIT_SECONDS and state.now and not entry.journal_format:
            result.wait = infer_approval_wait(call, state, now)
        self.steps.append(result)
        if is_error and call.name == "Skill":
            self.set_skill(state, SkillUse(reply.skill, reply.skill_start), now)

    def read_model_call(self, entry: Entry, agent: str) -> None:
        """A request's entries, from `sent` to `came`, are linked by `parentUuid`."""
        now, uuid = parse_timestamp(entry.timestamp or "").timestamp(), entry.uuid or ""
        model, start = self.sent_calls.pop(entry.parent_uuid, ("unknown", now))
        match entry.attachment:
            case Attachment(type="model_call", sent={"model": str(model)}):
                start = now
            case Attachment(type="model_call", came={"usage": dict(usage)}):
                cwd = entry.cwd or ""
                reply = Reply(uuid, model, cwd, uuid, kept=False, agent="", start=start, end=now)
                reply.api_usage = msgspec.convert(usage, ApiUsage, strict=False)
                self.steps.append(reply)
                self.has_messages = True
                return
        self.sent_calls[uuid] = model, start


def infer_approval_wait(
    call: ToolCall, state: AgentState, now: float
) -> tuple[float, float] | None:
    """Return the part of the silence before `now` that neither `call` nor another can explain."""
    calls = [call, *(pending[0] for pending in state.pending_calls.values())]
    end = now - max(map(get_limit_seconds, calls))
    return (state.now, end) if end > state.now else None


def get_limit_seconds(call: ToolCall) -> float:
    timeout_ms = call.input.get("timeout")
    timeout = timeout_ms / 1000 if isinstance(timeout_ms, int | float) else 0
    return max(timeout, TOOL_LIMIT_SECONDS.get(call.name, float("inf")))
