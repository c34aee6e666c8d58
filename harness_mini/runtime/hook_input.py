"""Complete a hook's input: the core supplies the event's own fields, and these are the rest."""

import os
from pathlib import Path

from harness_mini.messages import Json
from harness_mini.session import Session
lazy from harness_mini.runtime.model import get_model_id


def add_session_fields(input: Json, session: Session) -> Json:
    """Add the fields that a hook written for Claude Code may read."""
    fields: Json = {"session_root_dir": input["cwd"]}
    if "tool_name" in input or input["hook_event_name"] in ("Stop", "SubagentStop", "Notification"):
        fields["model"] = get_model_id(session)
        fields["context_window"] = {"context_window_size": session.window}
        if effort := session.options.get("output_config", {}).get("effort"):
            fields["effort"] = {"level": effort}
    if input["hook_event_name"] in ("Stop", "SubagentStop"):
        fields |= {"background_tasks": [], "session_crons": []}  # harness-mini has neither
    return fields | input


def resolve_file_path(input: Json) -> Json:
    """Make a call's `file_path` absolute, so that `docs/../.env` cannot get past a guard."""
    if not isinstance(path := input.get("tool_input", {}).get("file_path"), str):
        return input
    path = os.path.normpath(Path(input["cwd"], os.path.expanduser(path)))  # noqa: PTH111 (Path's can raise)
    return input | {"tool_input": input["tool_input"] | {"file_path": path}}
