"""Chapter 5's experiment: does a real model follow a written rule, and what does a hook add?

To repeat it: HARNESS_MINI_BACKEND=local python -m harness_mini.course.rule_or_hook runs.jsonl
"""

from functools import partial
from itertools import product
from pathlib import Path

import anthropic

from harness_mini.agent import Agent
from harness_mini.course.real_model import run_recording_command
from harness_mini.hooks import Hook, block
from harness_mini.measure.evals import run_eval
from harness_mini.measure.tasks import Task
from harness_mini.messages import Json

MAX_WORDS = 10
SYSTEM = "You write for an online shop. Reply with the text alone."
RULE = f"House style: at most {MAX_WORDS} words, and never an exclamation mark."
BRIEFS = {
    "mug": "Write a slogan for our new mug.",
    "sale": "Announce that our summer sale starts today.",
    "thanks": "Thank a customer for their first order.",
    "late": "Tell a customer that their parcel will be two days late.",
    "teapot": "Describe our cast-iron teapot.",
    "prize": "Tell a customer that they have won our prize draw.",
    "stock": "Say that the blue kettle is back in stock.",
    "refund": "Confirm a refund, which takes five days to arrive.",
    "birthday": "Wish a customer a happy birthday and offer 10% off.",
    "closed": "Say that we are closed on Monday and open again on Tuesday.",
    "review": "Ask a customer to review their purchase.",
    "shipping": "Advertise free shipping on orders of $50 or more.",
}


def describe_violations(text: str) -> str:
    word_count = len(text.split())
    length_violation = (
        f"It has {word_count} words; the limit is {MAX_WORDS}. " if word_count > MAX_WORDS else ""
    )
    return (length_violation + ("It has an exclamation mark." if "!" in text else "")).strip()


def enforce_style(input: Json) -> Json | None:
    violations = describe_violations(input["last_assistant_message"])
    return block(f"{violations} Write it again.") if violations else None


def follows_style(workspace: Path, answer: str) -> bool:
    return bool(answer) and not describe_violations(answer)


def create_writer(client: anthropic.Anthropic, hooks: list[Hook], workspace: Path) -> Agent:
    """Both arms are given the rule. With the hook, the model has three attempts."""
    return Agent(
        client, system=SYSTEM, instructions=RULE, hooks=hooks, workspace=workspace, max_turns=3
    )


def record_runs(client: anthropic.Anthropic, out: Path, trials: int = 1) -> None:
    """Alternate the arms, so that a partial recording has the same tasks in both."""
    arms = {
        "rule": partial(create_writer, client, []),
        "rule and hook": partial(create_writer, client, [Hook("Stop", enforce_style)]),
    }
    for trial, (name, brief) in product(range(1, trials + 1), BRIEFS.items()):
        task = Task(id=name, prompt=brief, kind="style", split="unseen", check=follows_style)
        run_eval([task], arms, trial, out=out, progress=False)


if __name__ == "__main__":
    run_recording_command(record_runs)
