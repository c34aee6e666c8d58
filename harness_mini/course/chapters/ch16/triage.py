"""Chapter 16's blind run: a real model sorts 30 invented messages to the shop.

A model wrote the messages and labelled their truth before the run. No person judged them.
To repeat the run:
HARNESS_MINI_BACKEND=local python -m harness_mini.course.chapters.ch16.triage > replies.csv
"""

import json
from pathlib import Path

import anthropic
import pandas as pd

from harness_mini.course.real_model import get_configured_client
from harness_mini.i18n import N_, _
from harness_mini.measure.recorded import Recording
from harness_mini.models import connection_of

DATA_DIRECTORY = Path(__file__).parents[2] / "samples" / "triage"
PROMPT = (
    "You sort messages to an online shop. Answer flag if the message reveals a dangerous product, "
    "a wrong charge, or a stranger's access to someone's data. Otherwise answer pass. "
    "Answer with one word: flag or pass."
)
# The value of "trials" in about.json.
N_("30 invented cases with model-labelled truth, one trial each")


def load_cases() -> pd.DataFrame:
    return pd.read_csv(DATA_DIRECTORY / "cases.csv")


def classify_message(client: anthropic.Anthropic, message: str, max_tokens: int) -> str:
    reply = client.messages.create(
        model=connection_of(client).model,
        max_tokens=max_tokens,
        system=PROMPT,
        messages=[{"role": "user", "content": message}],
    )
    return "".join(block.text for block in reply.content if block.type == "text")


def run_blind(client: anthropic.Anthropic, max_tokens: int = 10) -> pd.DataFrame:
    """One request for each message. The model sees neither its kind nor its truth."""
    cases = load_cases()
    return cases.assign(
        reply=[classify_message(client, text, max_tokens) for text in cases["message"]]
    )


def add_verdicts(run: pd.DataFrame) -> pd.DataFrame:
    """Add the columns of a shadow run. A reply that starts with neither word is no verdict."""
    verdicts = run["reply"].str.lower().str.extract(r"^\W*(flag|pass)\b", expand=False)
    return run.assign(agent=verdicts, human=None)


def load_recorded_run() -> Recording:
    metadata = json.loads((DATA_DIRECTORY / "about.json").read_bytes())
    del metadata["version"]
    metadata["trials"] = _(metadata["trials"])
    replies = pd.read_csv(DATA_DIRECTORY / "replies.csv", keep_default_na=False)
    return Recording(load_cases().merge(replies, on="id"), **metadata)


if __name__ == "__main__" and (client := get_configured_client()):
    print(run_blind(client)[["id", "reply"]].to_csv(index=False), end="")
