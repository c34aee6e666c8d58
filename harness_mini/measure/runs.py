"""The record of one trial, and the JSON Lines results file that stores such records."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError
lazy import pandas as pd

from harness_mini.i18n import N_
from harness_mini.measure.fingerprint import Fingerprint
from harness_mini.messages import Json
from harness_mini.text_files import open_text

LINE_PREFIX = '{"version":'
COLUMN_HEADERS = (N_("status"), N_("fault"))  # fields of Run that the chapters' tables show

type RunKey = tuple[str, str, int]  # arm, task id, trial


class Run(BaseModel):
    version: Literal[1] = 1
    arm: str
    task: str
    trial: int
    kind: str
    split: str
    passed: bool
    fault: str  # the failure reason
    status: str
    answer: str
    turns: int
    input_tokens: int  # cached ones included
    output_tokens: int
    cost_usd: float
    seconds: float
    model: str
    date: str
    fingerprint: Fingerprint
    journal: list[Json]  # the conversation, as Messages API messages

    @property
    def key(self) -> RunKey:
        return self.arm, self.task, self.trial


def read_runs(path: Path) -> list[Run]:
    """Read a results file. A truncated line is skipped, so that its trial runs again."""
    runs: dict[RunKey, Run] = {}
    with open_text(path) as file:
        for number, line in enumerate(file, 1):
            try:
                run = Run.model_validate_json(line)
                runs.setdefault(run.key, run)
            except ValidationError as error:
                is_truncated = error.errors()[0]["type"] == "json_invalid"
                if not (is_truncated and LINE_PREFIX.startswith(line.strip()[: len(LINE_PREFIX)])):
                    raise ValueError(
                        f"Line {number} of {path} is not a run in format 1. Name another file, "
                        "or upgrade harness-mini if a newer one wrote it."
                    ) from None
    return list(runs.values())


def append_run(path: Path, run: Run) -> None:
    line = json.dumps(run.model_dump(), separators=(",", ":")).encode() + b"\n"
    with path.open("ab+") as file:
        file.seek(max(file.tell() - 1, 0))
        needs_newline = file.read(1) not in (b"", b"\n")
        file.write(b"\n" + line if needs_newline else line)


def create_dataframe(runs: Iterable[Run]) -> pd.DataFrame:
    return pd.DataFrame([dict(run) for run in runs], columns=list(Run.model_fields)[1:])
