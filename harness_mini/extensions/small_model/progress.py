"""Track what the model's calls have achieved, and tell it in a note after each result."""

from dataclasses import dataclass, field, replace

from harness_mini.extensions.small_model.actions import RETRY_TEMPERATURE, set_temperature
from harness_mini.extensions.small_model.goals import (
    EDITING,
    GOALS,
    LOOKING,
    NO_GOAL,
    RUNNING,
    Goal,
)
from harness_mini.extensions.small_model.listing import (
    MAX_FILES,
    MAX_SIMILAR_FILES,
    Files,
    get_group,
    list_files,
)
from harness_mini.messages import Json, ToolResult, get_tool_calls
from harness_mini.session import (
    Middleware,
    Model,
    ModelRequest,
    Next,
    Session,
    ToolError,
    ToolInvocation,
)

MAX_SETBACKS = 3  # after this many, no action counts as premature
MAX_NAMES = 4  # of files, in a note
EMPTY_OUTPUTS = ("(no output)", "0", "0.0", "[]", "{}", "None")


@dataclass
class Progress:
    """What has happened since the prompt."""

    goal: Goal = NO_GOAL
    successful_tools: list[str] = field(default_factory=list)  # since a file last changed
    used_tools: set[str] = field(default_factory=set)
    seen_paths: set[str] = field(default_factory=set)  # read whole, or matched by a search
    has_changed_files: bool = False
    has_seen_excerpt: bool = False
    has_many_matches: bool = False  # the last search found more than one Edit can change
    is_inconclusive: bool = False  # the last result was an error, empty, or a part of the facts
    empty_search_count: int = 0
    setback_count: int = 0  # errors, empty results, repeated calls, commands without effect
    repeated_tool: str = ""
    calls: list[tuple[str, Json]] = field(default_factory=list)  # since a file last changed
    executed_ids: set[str] = field(default_factory=set)

    def list_read_paths(self) -> list[str]:
        return [input["file_path"] for name, input in self.calls if name == "Read"]

    def record_setback(self, note: str = "") -> list[str]:
        self.setback_count += 1
        self.is_inconclusive = True
        return [note] if note else []


def get_progress(session: Session) -> Progress:
    progress: Progress = session.state.setdefault("progress", Progress())
    return progress


class ProgressTracker(Middleware):
    """Keeps the Progress, and rejects a call that has been made before."""

    def wrap_run(self, session: Session, prompt: str, call_next: Next[str]) -> str:
        session.state["progress"] = Progress()
        return call_next(session, prompt)

    def wrap_model_call(self, request: ModelRequest, call_next: Model) -> Json:
        is_retry = get_progress(request.session).repeated_tool
        return call_next(set_temperature(request, RETRY_TEMPERATURE) if is_retry else request)

    def before_tool_call(self, invocation: ToolInvocation) -> None:
        progress, call = get_progress(invocation.session), invocation.call
        progress.repeated_tool = call.name if (call.name, call.input) in progress.calls else ""
        if progress.repeated_tool:
            progress.setback_count += 1
            raise ToolError("You already did that, and nothing has changed since. Try another way.")
        if call.name in LOOKING | EDITING | RUNNING:
            progress.calls.append((call.name, call.input))

    def wrap_tool_call(self, invocation: ToolInvocation, call_next: Next[ToolResult]) -> ToolResult:
        progress, call = get_progress(invocation.session), invocation.call
        files = {} if invocation.tool.read_only else list_files(invocation.session)
        result = call_next(invocation)
        progress.executed_ids.add(call.id)
        progress.is_inconclusive = False
        if call.name == "Plan":
            progress.goal = GOALS[call.input["goal"]]
            return result
        progress.used_tools.add(call.name)
        notes = [] if invocation.tool.read_only else record_effect(invocation, result, files)
        if result.is_error:
            progress.record_setback()
        elif call.name in LOOKING:
            notes = record_look(invocation, result.data or {})
        if not progress.is_inconclusive:
            progress.successful_tools.append(call.name)
        return replace(result, text="\n".join([result.text, *notes]))

    def after_turn(self, session: Session, response: Json, results: list[ToolResult]) -> None:
        """If a rule, a hook or the user rejected a call, the model must be free to stop."""
        progress = get_progress(session)
        is_executed = all(call.id in progress.executed_ids for call in get_tool_calls(response))
        if not (is_executed or progress.repeated_tool):
            progress.setback_count = MAX_SETBACKS


def record_look(invocation: ToolInvocation, data: Json) -> list[str]:
    """Update the progress after a Read or a search, and return the notes for the model."""
    progress, call = get_progress(invocation.session), invocation.call
    if data.get("numFiles") == 0:
        progress.empty_search_count += 1
        return progress.record_setback("[Try other words, or Read a file to see its format.]")
    progress.has_many_matches = bool(data.get("hasManyMatches"))
    if call.name == "Grep":
        progress.seen_paths.update(data.get("filenames", []))
    if call.name != "Read":
        return []
    if is_excerpt := bool(data.get("isExcerpt")):
        progress.has_seen_excerpt = True
    else:
        progress.seen_paths.add(call.input["file_path"])
    notes = describe_unread_files(list(list_files(invocation.session)), progress)
    progress.is_inconclusive = is_excerpt or bool(notes)
    return notes


def record_effect(invocation: ToolInvocation, result: ToolResult, before: Files) -> list[str]:
    """Update the progress after a call that may write, and return the notes for the model."""
    progress, name = get_progress(invocation.session), invocation.call.name
    after = list_files(invocation.session)
    changes = describe_changes(before, after)
    # Another tool, or a command in a large project, may have had an effect that is unseen.
    is_observable = name in EDITING | RUNNING and len(before) < MAX_FILES
    if changes or not (is_observable or result.is_error):
        if name in RUNNING and progress.goal.needs == "a tested change":
            return changes  # a test's own output files fix nothing
        progress.has_changed_files, progress.calls = True, progress.calls[-1:]
        progress.successful_tools.clear()
        if empty := [
            path for path in after if after[path] != before.get(path) and not after[path][0]
        ]:
            return progress.record_setback(f"[{empty[0]} is now empty. Is that right?]")
        return [] if name in EDITING else changes
    if result.is_error:
        return []
    if progress.goal.needs == "a change" and not progress.has_changed_files:
        return progress.record_setback("[No file has changed yet.]")
    is_empty = result.text.strip() in EMPTY_OUTPUTS
    if progress.goal.needs == "a command" and is_empty and not progress.setback_count:
        return progress.record_setback("[That is suspicious. Check the format.]")
    return []


def describe_unread_files(names: list[str], progress: Progress) -> list[str]:
    """Say that the latest file is one of many like it, or name the rest of a small project."""
    read_paths = progress.list_read_paths()
    unread = [name for name in names if name not in read_paths]
    similar = [name for name in unread if get_group(name) == get_group(read_paths[-1])]
    if len(similar) >= MAX_SIMILAR_FILES:
        return [f"[{len(similar)} more files are like this one. Use Grep or Python on them all.]"]
    is_gathering_facts = "Edit" in progress.goal.withheld
    if is_gathering_facts and 0 < len(unread) < MAX_NAMES:
        return [f"[Not read yet: {', '.join(unread)}]"]
    return []


def describe_changes(before: Files, after: Files) -> list[str]:
    changes = {
        "Created": [name for name in after if name not in before],
        "Changed": [name for name in after if name in before and before[name] != after[name]],
        "Removed": [name for name in before if name not in after],
    }
    return [
        f"[{verb} {len(names)} files]" if len(names) > MAX_NAMES else f"[{verb} {', '.join(names)}]"
        for verb, names in changes.items()
        if names
    ]
