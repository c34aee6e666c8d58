"""Run prompts on either harness in the container, and record what happened."""

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from harness_mini.claude_code.container import API_ENVIRONMENT, Container, create_container
from harness_mini.claude_code.program import get_program, get_version
from harness_mini.claude_code.project_copy import read_files
from harness_mini.claude_code.protocol import Client
from harness_mini.claude_code.results import CallRecord, HookRecord, RunRecord
from harness_mini.messages import Json
from harness_mini.models.catalog import DEFAULT_MODEL
from harness_mini.models.script import Script

type Harness = Literal["claude-code", "harness-mini"]

HARNESSES = ("claude-code", "harness-mini")
ARGUMENTS = """
    --input-format stream-json --output-format stream-json --verbose --include-hook-events
    --permission-prompt-tool stdio
"""
ENVIRONMENT = {
    "CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS": "1",
    "CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST": "1",  # A project's `env` cannot choose the API.
}
STATUSES = {"success": "done", "error_max_turns": "max_turns", "error_max_budget_usd": "budget"}


def run_prompt(
    prompt: str | Sequence[str],
    script: Script,
    project: str | Path = ".",
    *,
    harness: Harness = "claude-code",
    approve: bool = False,
    permission_mode: str | None = None,
    settings: Json | None = None,
    model: str = DEFAULT_MODEL,
    max_turns: int = 100,
    window: int | None = None,
    home: str | Path | None = None,
    env: Mapping[str, str] = frozendict(),
    arguments: Sequence[str] = (),
    timeout: float = 60,
) -> RunRecord:
    """Run `prompt`, or several in one session, on a trusted copy of `project`.

    `script` plays the model, and `approve` answers every approval request. `settings` outranks the
    project's settings. `home` is copied as the home directory, which is otherwise empty.
    `arguments` are added to Claude Code's command line.
    Raises TimeoutError after `timeout` seconds.
    """
    prompts = [prompt] if isinstance(prompt, str) else list(prompt)
    if not prompts or not all(text.strip() for text in prompts):
        raise ValueError(f"prompt={prompt!r} is empty.")
    if harness not in HARNESSES:
        raise ValueError(f"harness={harness!r} is not one of {HARNESSES}.")
    if arguments and harness != "claude-code":
        raise ValueError(f"arguments={arguments!r} needs harness='claude-code'.")
    harness_version = get_version() if harness == "claude-code" else version("harness-mini")
    messages: list[Json] = []
    with create_container(project, home) as container:
        if harness == "claude-code":
            options = ["--model", model, "--max-turns", str(max_turns), *arguments]
            with start_claude_code(
                container, script, timeout, approve, permission_mode, settings, options, env, window
            ) as client:
                result = [client.run_prompt(text) for text in prompts][-1]
                client.close()
            report = result and parse_result(result)
            calls, hooks, messages = client.get_calls(), client.get_hooks(), client.messages
        else:
            job: Json = {"prompts": prompts, "approve": approve, "env": dict(env)}
            job["permission_mode"] = permission_mode
            job |= {"settings": settings, "model": model, "max_turns": max_turns, "window": window}
            argv = [sys.executable, "-P", "-m", f"{__package__}.worker"]
            with container.start(argv, script, timeout, env, window) as process:
                assert process.stdin and process.stdout
                with process.stdin:
                    process.stdin.write(json.dumps(job).encode())
                output = process.stdout.read()
            report = json.loads(output or "{}")
            calls = [CallRecord(**fields) for fields in report.pop("calls", [])]
            hooks = [HookRecord(**fields) for fields in report.pop("hooks", [])]
        if not report:
            raise ValueError(f"{harness} exited without a result: {container.stderr.strip()}")
        return RunRecord(
            harness,
            harness_version,
            **report,
            calls=calls,
            hooks=hooks,
            requests=container.requests,
            exchanges=container.exchanges,
            files=read_files(container.project_copy),
            transcripts=read_transcripts(container),
            messages=messages,
            stderr=container.stderr,
        )


@contextmanager
def start_claude_code(
    container: Container,
    script: Script,
    timeout: float,
    approve: bool = False,
    permission_mode: str | None = None,
    settings: Json | None = None,
    arguments: Sequence[str] = (),
    env: Mapping[str, str] = frozendict(),
    window: int | None = None,
) -> Iterator[Client]:
    settings = dict(settings or {})
    settings["env"] = settings.get("env", {}) | API_ENVIRONMENT
    argv = [str(get_program()), *ARGUMENTS.split(), "--settings", json.dumps(settings)]
    argv += ["--permission-mode", permission_mode] if permission_mode else []
    with container.start(
        [*argv, *arguments], script, timeout, ENVIRONMENT | dict(env), window
    ) as process:
        yield Client(process, approve)


def parse_result(result: Json) -> Json:
    status = STATUSES.get(result["subtype"], "error")
    return {
        "status": "error" if status == "done" and result.get("is_error") else status,
        "text": result.get("result") or "\n".join(result.get("errors", [])),
        "cost_usd": result["total_cost_usd"],
    }


def read_transcripts(container: Container) -> dict[str, bytes]:
    """Return the files in .claude/projects/*/ by relative path, the main transcript first."""
    files = {
        name.split("/", 3)[3]: content
        for name, content in read_files(container.home_copy).items()
        if Path(name).full_match(".claude/projects/*/**") and ".jsonl" in name
    }
    return dict(sorted(files.items(), key=lambda item: item[0].count("/")))
