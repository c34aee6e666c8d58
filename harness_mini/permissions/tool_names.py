"""Check the tool name in a rule or hook matcher, so that a typo does not disable a guard."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
lazy from difflib import get_close_matches

# Current and former tools. Settings shared with Claude Code may name any of them.
CLAUDE_CODE_TOOLS = frozenset(
    """
    Agent Artifact AskUserQuestion Bash BashOutput CronCreate CronDelete CronList Edit
    EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree Glob Grep KillBash KillShell LS LSP
    ListMcpResourcesTool Monitor MultiEdit NotebookEdit NotebookRead PowerShell PushNotification
    Read ReadMcpResourceDirTool ReadMcpResourceTool
    RemoteTrigger ScheduleWakeup SendMessage Skill SlashCommand Task
    TaskCreate TaskGet TaskList TaskOutput TaskStop TaskUpdate TeamCreate TeamDelete TodoRead
    TodoWrite ToolSearch WebFetch WebSearch Workflow Write
    """.split()  # noqa: SIM905
)


def suggest_tool_name(name: str, tool_names: Iterable[str] = ()) -> str | None:
    """Return the known tool name that is most similar to `name`, ignoring case."""
    candidates = {known.lower(): known for known in [*CLAUDE_CODE_TOOLS, *tool_names]}
    similar = get_close_matches(name.lower(), candidates, n=1, cutoff=0.75)
    return candidates[similar[0]] if similar else None


def validate_tool_name(name: str, tool_names: Iterable[str]) -> None:
    """Raise ValueError unless `name` is in `tool_names`, a Claude Code tool or an `mcp__` name.

    A `name` that contains `*` must match at least one of them.
    """
    tool_names = sorted(tool_names)
    known_names = [*tool_names, *CLAUDE_CODE_TOOLS, "mcp__"]
    if name.startswith("mcp__") or any(fnmatchcase(known, name) for known in known_names):
        return
    if suggestion := suggest_tool_name(name, tool_names):
        advice = f"Did you mean {suggestion!r}?"
    else:
        advice = f"The rule for a shell command is Bash({name} *), and for a file Read({name})."
    raise ValueError(f"Unknown tool {name!r}. {advice} Tools: {', '.join(tool_names) or 'none'}.")
