"""Helpers for the "Try it on a real model" cells, the only cells that use HARNESS_MINI_BACKEND."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import anthropic
lazy from IPython.core.getipython import get_ipython
lazy from IPython.display import display

from harness_mini import sandbox
from harness_mini.agent import Agent
from harness_mini.builtin_tools import BUILTIN_TOOLS
from harness_mini.course.display.trace import Trace
from harness_mini.course.install.diagnosis import probe_model
from harness_mini.course.sample_project import create_sample_project
from harness_mini.events import Question
from harness_mini.i18n import N_, _
from harness_mini.i18n.runtime_messages import translate_runtime_text
from harness_mini.models import connect
from harness_mini.models.budget import DEFAULT_CAP_USD
from harness_mini.models.catalog import LOCAL_MODEL_GB
from harness_mini.models.connection import connection_of
from harness_mini.models.errors import BudgetExceeded, CannotConnect, explain
lazy from harness_mini.measure.evals.workspaces import EvalStopped

OFFLINE_MESSAGE = N_("Skipped: the course is offline. Set HARNESS_MINI_BACKEND to local or live.")


def format_offline_instructions() -> str:
    return _(t"""\
Skipped: the course is offline. For a real model, stop JupyterLab (Ctrl-C in its terminal), then:

- **An open model on your machine, free.** Install [Ollama](https://ollama.com) and run
  `python start.py ollama` once: it asks before it downloads {LOCAL_MODEL_GB} GB.
  Then run `python start.py --backend local`.
  [Details](../docs/local-model.md)
- **Claude, at most ${DEFAULT_CAP_USD:g} per kernel.** Run `export ANTHROPIC_API_KEY=your-key`
  (PowerShell: `Set-Item Env:ANTHROPIC_API_KEY your-key`), then `python start.py --backend live`.
  [Details](../docs/backends.md)

If you installed the package, the commands are `harness-mini ollama` and `harness-mini lab`.""")


def get_configured_client(**options: Any) -> anthropic.Anthropic | None:
    """Return a client for a real model that responds. Otherwise say what to do, and return None."""
    try:
        client = connect_real_model(**options)
    except CannotConnect as error:
        print(_(t"Skipped: {translate_runtime_text(str(error))}"))
        return None
    if client and (shell := get_ipython()):
        handler = partial(show_model_error, client)
        shell.set_custom_exc((anthropic.AnthropicError, EvalStopped), handler)  # type: ignore[no-untyped-call]
    elif client is None and get_ipython():
        bundle = {"text/markdown": format_offline_instructions(), "text/plain": _(OFFLINE_MESSAGE)}
        display(bundle, raw=True)  # type: ignore[no-untyped-call]
    elif client is None:
        print(_(OFFLINE_MESSAGE))
    return client


def show_model_error(
    client: anthropic.Anthropic, shell: Any, *exc_info: Any, tb_offset: int | None = None
) -> None:
    """Print a cell's uncaught failure of `client` as one sentence. Others keep their traceback."""
    error = exc_info[1]
    is_from_client = (
        isinstance(error, anthropic.APIError) and error.request.url.host == client.base_url.host
    )
    if is_from_client or isinstance(error, BudgetExceeded | CannotConnect | EvalStopped):
        print(_(t"Stopped: {translate_runtime_text(explain(error, client))}"))
    else:
        shell.showtraceback(exc_info, tb_offset=tb_offset)


def connect_real_model(**options: Any) -> anthropic.Anthropic | None:
    """Return None if the backend is offline. Raise CannotConnect if the model does not respond."""
    client = connect(**options)
    if connection_of(client).backend == "offline":
        return None
    if message := probe_model(client):
        raise CannotConnect(message)
    return client


def run_with_real_model(
    prompt: str, *, allow_unsandboxed: bool = False, **agent_options: Any
) -> Trace | None:
    """Run `prompt` in a new sample project and return the trace. `agent_options` go to `Agent`."""
    if not (client := get_configured_client()):
        return None
    trace = Trace()
    defaults = {
        "tools": BUILTIN_TOOLS,
        "approve": create_sandbox_approver(allow_unsandboxed),
        "max_turns": 20,
    }
    options: dict[str, Any] = defaults | {"workspace": create_sample_project()} | agent_options
    print(_(t"Asking {connection_of(client).model}. The trace appears when the run ends."))
    Agent(client, on_event=trace, **options).run(prompt)
    return trace


def run_recording_command(record: Callable[[anthropic.Anthropic, Path], None]) -> None:
    """Call `record` with the configured client and the output path in `sys.argv[1]`."""
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        sys.exit("Name one file for the runs, such as runs.jsonl. A second call adds the rest.")
    try:
        if client := connect_real_model():
            record(client, Path(sys.argv[1]))
        else:
            print(_(OFFLINE_MESSAGE))
    except (ValueError, OSError, anthropic.AnthropicError) as error:
        sys.exit(f"Error: {error}")


def create_sandbox_approver(allow_unsandboxed: bool = False) -> Callable[[Question], bool]:
    """Return an approver that accepts edits in the workspace and sandboxed commands."""

    def approve(question: Question) -> bool:
        call = question.call
        if call.name in ("Edit", "Write"):
            return is_safe_to_edit(question)
        if call.name != "Bash" or call.input.get("dangerouslyDisableSandbox"):
            return False
        if sandbox.available() or allow_unsandboxed:
            return True
        print(
            _("Declined a command: there is no sandbox here. allow_unsandboxed=True would run it.")
        )
        return False

    return approve


def is_safe_to_edit(question: Question) -> bool:
    """Return True if the file is in the workspace and not hidden: .claude and .git hold code."""
    workspace, name = question.workspace.resolve(), str(question.call.input.get("file_path"))
    path = (workspace / name).resolve()
    if name.startswith("~") or not path.is_relative_to(workspace):
        return False
    return not any(part.startswith(".") for part in path.relative_to(workspace).parts)
