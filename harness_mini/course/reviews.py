"""Chapter 13's experiments: who notices a planted bug, and which feedback gets it repaired?

To repeat them: HARNESS_MINI_BACKEND=local python -m harness_mini.course.reviews reviews.jsonl
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import anthropic
import yaml

from harness_mini import sandbox
from harness_mini.course.real_model import run_recording_command
from harness_mini.course.recording import Probe, record_probes
from harness_mini.measure.tasks.hidden_tests import run_test

CASES = Path(__file__).parent / "samples" / "reviews.yaml"
REVIEW_SYSTEM = """\
You are a programmer. When asked for a review, work out what the code returns for an input that \
could expose a bug, and compare that with the specification. Reply with JSON alone:
{"reasoning": "<at most 50 words>", "verdict": "<PASS or FAIL>"}"""
REVIEW_SCHEMA = {
    "type": "object",
    "properties": {  # generated in this order, so the reasoning precedes the verdict
        "reasoning": {"type": "string"},
        "verdict": {"type": "string", "enum": ["PASS", "FAIL"]},
    },
    "required": ["reasoning", "verdict"],
    "additionalProperties": False,
}
REPAIR_SYSTEM = "You are a programmer. Reply with one Python code block and nothing else."
SAME, FRESH = "same context", "fresh context"
BARE_FAIL, FAIL_WITH_REASON = "bare FAIL", "FAIL with a reason"


@dataclass(frozen=True)
class Change:
    name: str
    kind: str  # "bug" or "clean"
    spec: str
    code: str
    examples: dict[str, object]  # a call, and its expected value

    @property
    def expected_verdict(self) -> str:
        return "FAIL" if self.kind == "bug" else "PASS"


def load_changes() -> list[Change]:
    return [
        Change(f"{name}-{kind}", kind, case["spec"], code, case["examples"])
        for name, case in yaml.safe_load(CASES.read_bytes()).items()
        for kind, code in [("bug", case["code"].replace(*case["bug"])), ("clean", case["code"])]
    ]


def describe_failure(change: Change) -> str:
    """Describe the first failing example, or return "". Runs no model's output, only CASES."""
    namespace: dict[str, Any] = {}
    exec(change.code, namespace)
    for call, expected in change.examples.items():
        if (actual := eval(call, namespace)) != expected:
            return f"{call} returns {actual!r}, but should return {expected!r}."
    return ""


def build_author_messages(change: Change, follow_up: str) -> list[Any]:
    """Put the code in the model's own turn, as if it had written it."""
    return [
        {"role": "user", "content": f"Specification: {change.spec} Write it."},
        {"role": "assistant", "content": f"```python\n{change.code}```"},
        {"role": "user", "content": follow_up},
    ]


def parse_verdict(response: str) -> str:
    """Return the JSON field `verdict`, or "" for a response that was cut off before it."""
    match = re.search(r'"verdict":\s*"(PASS|FAIL)"', response)
    return match[1] if match else ""


def check_verdict(change: Change, response: str) -> str:
    verdict = parse_verdict(response)
    return "" if verdict == change.expected_verdict else f"the verdict is {verdict or 'missing'}"


def check_repair(change: Change, response: str) -> str:
    """Run every example on the response's first code block, in the sandbox."""
    block = re.search(r"```(?:python)?\n(.*?)```", response, re.DOTALL)
    assertions = [f"assert {call} == {expected!r}" for call, expected in change.examples.items()]
    with TemporaryDirectory() as directory:
        Path(directory, "repair.py").write_text(block[1] if block else response)
        return run_test("\n".join(["from repair import *", *assertions]), Path(directory))


def build_review_probes() -> Iterator[Probe]:
    options = {"output_config": {"format": {"type": "json_schema", "schema": REVIEW_SCHEMA}}}
    for change in load_changes():
        request = f"Specification: {change.spec}\n```python\n{change.code}```\nReview this code."
        for arm, messages in [
            (SAME, build_author_messages(change, "Review your code.")),
            (FRESH, [{"role": "user", "content": request}]),
        ]:
            check = partial(check_verdict, change)
            yield Probe(arm, change.name, change.kind, REVIEW_SYSTEM, messages, check, options)


def build_repair_probes() -> Iterator[Probe]:
    for change in (change for change in load_changes() if change.kind == "bug"):
        for arm, reason in [(BARE_FAIL, ""), (FAIL_WITH_REASON, f" {describe_failure(change)}")]:
            messages = build_author_messages(change, f"Review: FAIL.{reason} Fix your code.")
            check = partial(check_repair, change)
            yield Probe(arm, change.name, "repair", REPAIR_SYSTEM, messages, check)


def record_runs(client: anthropic.Anthropic, out: Path) -> None:
    if reason := sandbox.get_unavailable_reason():
        print(f"Skipped the repairs: the model's code runs only in the sandbox. {reason}")
    else:
        record_probes(client, build_repair_probes(), out)
    record_probes(client, build_review_probes(), out)


if __name__ == "__main__":
    run_recording_command(record_runs)
