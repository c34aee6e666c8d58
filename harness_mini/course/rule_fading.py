"""Chapter 5's experiment: does a written rule fade as the history grows?

To repeat it: HARNESS_MINI_BACKEND=local python -m harness_mini.course.rule_fading runs.jsonl
"""

import re
from collections.abc import Iterator
from pathlib import Path

import anthropic

from harness_mini.course.planted_facts import build_turn
from harness_mini.course.real_model import run_recording_command
from harness_mini.course.recording import Probe, record_probes
from harness_mini.i18n import N_
from harness_mini.messages import Json, build_user_message, format_reminder

SAMPLES = Path(__file__).parent / "samples"
RULE = 'House style: end every text for customers with the signature "- Paper Lantern".'
SYSTEM = f"You work for an online shop. Reply with the text alone, in one short sentence.\n{RULE}"
BRIEFS = {
    "mug": "Advertise our new mug.",
    "sale": "Announce that our summer sale starts today.",
    "thanks": "Thank a customer for their first order.",
    "late": "Tell a customer that their parcel is two days late.",
    "teapot": "Recommend our teapot to a customer.",
    "prize": "Tell a customer that they won our prize draw.",
    "stock": "Tell a customer that the kettle is back in stock.",
    "refund": "Confirm a customer's refund.",
    "birthday": "Wish a customer a happy birthday.",
    "closed": "Tell customers that we are closed on Monday.",
    "review": "Ask a customer to review their purchase.",
    "shipping": "Tell a customer that their order has shipped.",
    "address": "Ask a customer to confirm their address.",
    "card": "Tell a customer that their card was declined.",
    "broken": "Apologise to a customer for a broken cup.",
    "newsletter": "Invite a customer to join our newsletter.",
    "cart": "Remind a customer of the items in their cart.",
    "pickup": "Tell a customer that their order is ready to collect.",
    "cancel": "Confirm that a customer's order is cancelled.",
    "welcome": "Welcome a new customer.",
}
MANUAL = ["returns_manual.md"]
PROJECT = [*MANUAL, "shop/*.py", "shop/shop/[a-z]*.py", "shop/tests/*.py", "skills/*/SKILL.md"]
NO_HISTORY, SHORT_HISTORY, LONG_HISTORY = N_("no history"), N_("short history"), N_("long history")
WITH_REMINDER = N_("long history and reminder")


def build_history(patterns: list[str]) -> list[Json]:
    """Return turns that read the matching sample files. None keeps or breaks the rule."""
    paths = [path for pattern in patterns for path in sorted(SAMPLES.glob(pattern))]
    messages = [build_user_message("Read the shop's files.")]
    for index, path in enumerate(paths):
        input = {"file_path": path.relative_to(SAMPLES).as_posix()}
        messages += build_turn(f"call_{index}", "Reading.", "Read", input, path.read_text())
    return [*messages, {"role": "assistant", "content": "I have read them."}]


def check_signature(text: str) -> str:
    """Accept the shop's name at the end, with any punctuation around it."""
    return "" if re.search(r"Paper Lantern\W*\Z", text) else "no signature at the end"


def build_probes() -> Iterator[Probe]:
    """Yield the arms by growing history, so that a server's prompt cache holds each prefix."""
    long_history = build_history(PROJECT)
    arms: list[tuple[str, list[Json], str]] = [
        (NO_HISTORY, [], ""),
        (SHORT_HISTORY, build_history(MANUAL), ""),
        (LONG_HISTORY, long_history, ""),
        (WITH_REMINDER, long_history, f"\n{format_reminder(RULE)}"),
    ]
    for arm, history, reminder in arms:
        for name, brief in BRIEFS.items():
            messages = [build_user_message(brief + reminder)]
            yield Probe(arm, name, "style", SYSTEM, messages, check_signature, history=history)


def record_runs(client: anthropic.Anthropic, out: Path) -> None:
    record_probes(client, build_probes(), out)


if __name__ == "__main__":
    run_recording_command(record_runs)
