"""Recorded runs of a real model, with the settings and commands that reproduce them."""

import json
from dataclasses import dataclass
from pathlib import Path

lazy import pandas as pd

from harness_mini.i18n import N_, _, translate_text
from harness_mini.measure.runs import create_dataframe, read_runs

RECORDINGS_DIRECTORY = Path(__file__).parent / "data" / "recorded"
# The forms of `date` and `trials` in the metadata, for translation.
METADATA_MESSAGES = (
    N_("{date} and {day}"),
    N_("{task_count} tasks, {trial_count} trials each"),
    N_("{task_count} tasks, {trial_count} trials each ({exceptions})"),
    N_("simple and smolagents: {trial_count}; {exceptions}"),
    N_("{count} summaries of one invented history"),
    N_("{count} briefs, one trial of each in each arm"),
    N_("{count} functions, model-labelled, one trial in each arm"),
    N_("{count} tasks, one trial each"),
    N_("{count} tasks, one trial each ({exceptions})"),
)


@dataclass(frozen=True, repr=False)
class Recording:
    """NAME.jsonl holds the runs and their journals. NAME.json holds the metadata."""

    runs: pd.DataFrame
    model: str
    settings: str
    date: str
    trials: str
    commands: list[str]

    @property
    def source(self) -> str:
        """A one-line attribution for a table or a chart."""
        date, trials = (translate_text(text, "course") for text in (self.date, self.trials))
        return _(t"{self.model}, {date}, {trials}")


def load_recording(name: str) -> Recording:
    if name not in (names := sorted(path.stem for path in RECORDINGS_DIRECTORY.glob("*.json"))):
        raise ValueError(f"No recording is named {name!r}. Choose from: {', '.join(names)}.")
    metadata = json.loads((RECORDINGS_DIRECTORY / f"{name}.json").read_bytes())
    del metadata["version"]
    return Recording(
        create_dataframe(read_runs(RECORDINGS_DIRECTORY / f"{name}.jsonl")), **metadata
    )
