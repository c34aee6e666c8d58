"""Run chapter 18's experiments on the real Claude Code, or look them up in the recording."""

import inspect
import json
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any

lazy from IPython.core.getipython import get_ipython

from harness_mini.claude_code import get_unavailable_reason, get_version, run_command, run_prompt
from harness_mini.course.authoring.isolation import RECORDING_VARIABLE
from harness_mini.course.chapters.ch18.observations import (
    HOOK_INPUT_FILE,
    Observation,
    create_observation,
)
from harness_mini.course.sample_project import create_sample_project
from harness_mini.i18n import N_, _
from harness_mini.measure.fingerprint import compute_digest
from harness_mini.messages import Json
from harness_mini.models.script import Script

RECORDING = Path(__file__).with_name("recording.json")
RECORD_COMMAND = f"python -m {__package__}.record"
TIMEOUT_SECONDS = 180


def get_skip_reason() -> str | None:
    """Return why the notebooks do not run Claude Code, or None if they do."""
    if os.environ.get(RECORDING_VARIABLE):
        return _(t"{RECORDING_VARIABLE} is set, as in the course's builds and tests.")
    return get_unavailable_reason()


def get_script_source(script: Script) -> str:
    try:
        return inspect.getsource(script)
    except OSError, TypeError:  # not a function; the recording has no such script
        return repr(script)


class ClaudeCode:
    """The real program if it can run here, and otherwise its recording.

    Creating one adds the cell magic `%%sdk_file NAME`, which stores a file for `run_sdk`.
    """

    def __init__(self) -> None:
        self.sdk_files: dict[str, str] = {}
        skip_reason = get_skip_reason()
        self.is_live = skip_reason is None
        if self.is_live:
            self.version, self.date = get_version(), date.today().isoformat()
            self.runs: dict[str, tuple[str, Observation]] = {}
            print(_(t"Running the real Claude Code {self.version}, in a sandbox and with no key."))
        else:
            recording = json.loads(RECORDING.read_text())
            self.version, self.date = recording["version"], recording["date"]
            self.runs = {
                name: (digest, Observation.from_json(fields))
                for name, (digest, fields) in recording["runs"].items()
            }
            print(_(t"Showing a RECORDING of Claude Code {self.version}, made on {self.date}."))
            print(_(t"Reason: {skip_reason}\nTo repeat it: {RECORD_COMMAND} recording.json"))
        if shell := get_ipython():
            shell.register_magic_function(self.store_sdk_file, "cell", "sdk_file")

    @property
    def label(self) -> Json:
        """The `evidence` and `source` arguments of a table or chart that shows its results."""
        source = f"Claude Code {self.version}, {_('run just now') if self.is_live else self.date}"
        evidence = "measured" if self.is_live else "recorded"
        return {"evidence": evidence, "source": N_(f"{source}, with a scripted model.")}

    @property
    def comparison_label(self) -> Json:
        return self.label | {
            "source": N_(f"{self.label['source']} Your harness was measured here.")
        }

    def store_sdk_file(self, name: str, source: str) -> None:
        self.sdk_files[name.strip()] = source.strip() + "\n"

    def run(
        self, prompts: Sequence[str], script: Script, files: Mapping[str, object], **options: Any
    ) -> Observation:
        """Run `prompts` in the sample project with `files` added. `options` go to `run_prompt`."""

        def run_live() -> Observation:
            project = create_sample_project(files)
            run = run_prompt(prompts, script, project, timeout=TIMEOUT_SECONDS, **options)
            hook_input = run.files.get(HOOK_INPUT_FILE)
            return create_observation(run.requests, run.status, run.cost_usd, hook_input)

        return self.get_observation("claude", script, [prompts, files, options], run_live)

    def run_sdk(self, arguments: Sequence[str], script: Script) -> Observation:
        """Run `python ARGUMENTS` in the sample project, with the files of `%%sdk_file` added."""

        def run_live() -> Observation:
            project = create_sample_project(self.sdk_files)
            run = run_command(
                [sys.executable, *arguments], script, project, timeout=TIMEOUT_SECONDS
            )
            if run.exit_code:
                raise ValueError(f"{arguments[0]} exited with code {run.exit_code}:\n{run.stderr}")
            return create_observation(run.requests, output=run.stdout.strip())

        return self.get_observation(" ".join(arguments), script, [self.sdk_files], run_live)

    def get_observation(
        self, command: str, script: Script, inputs: list[object], run: Callable[[], Observation]
    ) -> Observation:
        """Call `run`, or return the recorded run and say if its inputs were different."""
        name = f"{command}: {getattr(script, '__name__', type(script).__name__)}"
        digest = compute_digest([get_script_source(script), *inputs])
        if self.is_live:
            self.runs[name] = digest, run()
        elif name not in self.runs:
            raise ValueError(
                _(
                    t"The recording has no run {name!r}. A new experiment needs the real program: "
                    t"see docs/claude-code.md."
                )
            )
        elif self.runs[name][0] != digest:
            print(
                _("Your changes did not reach Claude Code: this is the recording of the original.")
            )
        return self.runs[name][1]
