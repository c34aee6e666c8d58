"""Record single model requests as runs, resumably."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

import anthropic

from harness_mini.measure.fingerprint import compute_fingerprint
from harness_mini.measure.runs import Run, append_run, read_runs
from harness_mini.models import connection_of
from harness_mini.models.blocks import join_text_blocks
from harness_mini.models.catalog import prompt_tokens

LOCAL_MAX_TOKENS = 300
LIVE_MAX_TOKENS = 2_000  # includes Claude's thinking


@dataclass(frozen=True)
class Probe:
    """One request. `check` returns the fault in the response's text, or "" if it passes."""

    arm: str
    task: str
    kind: str
    system: str
    messages: list[Any]
    check: Callable[[str], str]
    options: dict[str, Any] = field(default_factory=dict)  # more fields of the request
    history: list[Any] = field(default_factory=list)  # precedes `messages`; not in the journal


def run_probe(client: anthropic.Anthropic, probe: Probe, trial: int) -> Run:
    connection, messages = connection_of(client), probe.history + probe.messages
    start_time, initial_usd = time.perf_counter(), connection.spent_usd
    max_tokens = LOCAL_MAX_TOKENS if connection.backend == "local" else LIVE_MAX_TOKENS
    response = client.messages.create(
        model=connection.model,
        max_tokens=max_tokens,
        system=probe.system,
        messages=messages,
        **probe.options,
    )
    seconds = round(time.perf_counter() - start_time, 1)
    answer = join_text_blocks(response.model_dump()["content"])
    fault = probe.check(answer)
    return Run(
        arm=probe.arm,
        task=probe.task,
        trial=trial,
        kind=probe.kind,
        split="unseen",
        passed=not fault,
        fault=fault,
        status=str(response.stop_reason),
        answer=answer,
        turns=1,
        input_tokens=prompt_tokens(response.usage.to_dict()),
        output_tokens=response.usage.output_tokens,
        cost_usd=connection.spent_usd - initial_usd,
        seconds=seconds,
        model=connection.model,
        date=date.today().isoformat(),
        fingerprint=compute_fingerprint(
            model=connection.model, prompt=probe.system, tools=[], data=messages
        ),
        journal=[*probe.messages, {"role": "assistant", "content": answer}],
    )


def record_probes(client: anthropic.Anthropic, probes: Iterable[Probe], out: Path) -> None:
    """Run, in order, each probe that `out` lacks, and append its run to `out`."""
    out.open("ab").close()  # fail on an unwritable file before any paid request
    existing_runs = read_runs(out)
    if other_models := {run.model for run in existing_runs} - {connection_of(client).model}:
        raise ValueError(f"{out} holds runs of {other_models.pop()}. Write to a new file.")
    finished_keys = {(run.arm, run.task) for run in existing_runs}
    for probe in probes:
        if (probe.arm, probe.task) not in finished_keys:
            append_run(out, run_probe(client, probe, trial=1))
