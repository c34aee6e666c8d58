"""Chapter 6's experiment: ten facts planted in a history. Which survive a real model's summary?

To repeat it: HARNESS_MINI_BACKEND=local python -m harness_mini.course.planted_facts runs.jsonl
"""

import re
from functools import partial
from pathlib import Path

import anthropic

from harness_mini.agent import Agent
from harness_mini.compaction import build_summary_prompt, format_transcript
from harness_mini.course.real_model import run_recording_command
from harness_mini.i18n import N_
from harness_mini.measure.evals import run_eval
from harness_mini.measure.tasks import Task
from harness_mini.messages import Json, build_user_message

WINDOW = 4_000  # for a window of this size, the harness asks for at most 100 words

# A fact counts as retained if its pattern matches, even if the sentence around it is wrong.
FACTS = {
    N_("ticket SHOP-417"): r"SHOP-417",
    N_("due on 14 March"): r"14(th)? March|March 14",
    N_("rule: free from $50"): r"\b50\b",
    N_("exception: Skerry Island pays"): r"Skerry",
    N_("courier is Parcelhawk"): r"Parcelhawk",
    N_("limit of 18 kg"): r"\b18\s?kg",
    N_("Imogen signs off"): r"Imogen",
    N_("prices stay in cents"): r"\bcents\b",
    N_("labels.py is done"): r"labels\.py",
    N_("test_heavy_parcel fails"): r"heavy.parcel",
}

TASK = "Ticket SHOP-417: move the shop to our new courier. It is due on 14 March."
POLICY = """\
Shipping policy. We pack orders on working days, and most leave the same afternoon. Orders of $50 \
or more ship free. Customers get a message when the parcel leaves and another when it arrives. \
Boxes are recycled card, with paper tape. Orders to Skerry Island always pay shipping, whatever \
their value. Gift notes are written by hand and go on top, so that they are seen first."""
CONTRACT = """\
Courier notes. The new courier is Parcelhawk. Their van calls at the side door, and the driver \
likes the boxes stacked by size. They refuse any parcel over 18 kg. Their leaflet has a map of \
depots, which we do not need. Imogen must sign off before anything goes live. The old courier \
will collect its trolley at some point, and has thanked us for our custom."""
TESTS = """\
Running the shop's tests. Adding to the cart: ok. Removing from the cart: ok. An empty cart: ok. \
Finding a product: ok. Reserving stock: ok. Releasing stock: ok. Printing a label: ok. A label \
with a long address: ok. FAILED test_heavy_parcel: the order was accepted, but should have been \
split. Tracking links: ok. One test failed and the others passed."""


def build_turn(id: str, remark: str, tool: str, input: Json, result: str) -> list[Json]:
    """Return a response with one tool call, and the message with its result."""
    call = {"type": "tool_use", "id": id, "name": tool, "input": input}
    tool_result = {"type": "tool_result", "tool_use_id": id, "content": result}
    return [
        {"role": "assistant", "content": [{"type": "text", "text": remark}, call]},
        {"role": "user", "content": [tool_result]},
    ]


def build_planted_history() -> list[Json]:
    edit = {"file_path": "shop/labels.py", "old_string": "OLD_FORMAT", "new_string": "NEW_FORMAT"}
    return [
        build_user_message(TASK),
        *build_turn("call_1", "First, the policy.", "Read", {"file_path": "policy.md"}, POLICY),
        *build_turn("call_2", "Now the contract.", "Read", {"file_path": "courier.md"}, CONTRACT),
        *build_turn(
            "call_3", "I will keep all prices in cents.", "Edit", edit, "Edited in 1 place."
        ),
        *build_turn("call_4", "Time to test.", "Bash", {"command": "python run_tests.py"}, TESTS),
    ]


def find_facts(text: str) -> list[str]:
    return [fact for fact, pattern in FACTS.items() if re.search(pattern, text, re.IGNORECASE)]


def has_all_facts(workspace: Path, summary: str) -> bool:
    return find_facts(summary) == list(FACTS)


def create_summarizer(client: anthropic.Anthropic, workspace: Path) -> Agent:
    """Return an agent with the system prompt of a compaction request."""
    return Agent(client, system=build_summary_prompt(WINDOW), workspace=workspace, max_turns=1)


def record_runs(client: anthropic.Anthropic, out: Path, trials: int = 5) -> None:
    prompt = format_transcript(build_planted_history())
    task = Task(id="courier", prompt=prompt, kind="summary", split="unseen", check=has_all_facts)
    run_eval(
        [task], {"summary": partial(create_summarizer, client)}, trials, out=out, progress=False
    )


if __name__ == "__main__":
    run_recording_command(record_runs)
