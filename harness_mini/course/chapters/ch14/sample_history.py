"""Generate an invented working week of transcripts in Claude Code's format."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from harness_mini.messages import Json
from harness_mini.models.catalog import ALIASES, CACHE_SECONDS

START_TIME = datetime(2026, 9, 7, 9, tzinfo=UTC)
INSTRUCTION_TOKENS, OUTPUT_TOKENS, CHARS_PER_TOKEN = 20_000, 300, 4


class Workload(NamedTuple):
    skill: str
    conversation_count: int
    use_count: int  # in each conversation
    call_count: int  # in each use
    response_seconds: float
    result_chars: int
    pause_seconds: float  # between uses


WORKLOADS = [
    Workload("release-notes", 1, 2, 11, 20, 3_000, 60),
    Workload("review", 3, 2, 5, 15, 30_000, 900),
    Workload("report", 5, 6, 3, 10, 2_000, 600),
    Workload("commit", 5, 8, 1, 3, 1_000, 120),
]


def write_sample_history(directory: Path) -> None:
    for hour, workload in enumerate(WORKLOADS):
        for day in range(workload.conversation_count):
            name = f"{workload.skill}-{day}"
            start = START_TIME + timedelta(days=day, hours=2 * hour)
            lines = (json.dumps(line) for line in generate_lines(name, workload, start))
            (directory / f"{name}.jsonl").write_text("\n".join(lines) + "\n")


def generate_lines(name: str, workload: Workload, now: datetime) -> Iterator[Json]:
    """Yield one conversation. A pause longer than the 5-minute TTL empties the cache."""

    def create_line(role: str, content: object, **fields: object) -> Json:
        return {
            "type": role,
            "uuid": f"{name}-{now.timestamp()}",
            "sessionId": name,
            "timestamp": now.isoformat(),
            "message": {"role": role, "content": content, **fields},
        }

    prompt_tokens, cached_tokens = INSTRUCTION_TOKENS, 0
    for use_index in range(workload.use_count):
        yield create_line("user", f"<command-name>/{workload.skill}</command-name>")
        for call_index in range(workload.call_count + 1):
            id = f"{name}-{use_index}-{call_index}"
            call = {"type": "tool_use", "id": id, "name": "Bash", "input": {"command": id}}
            is_last = call_index == workload.call_count
            usage = {
                "input_tokens": 0,
                "cache_read_input_tokens": cached_tokens,
                "cache_creation_input_tokens": prompt_tokens - cached_tokens,
                "output_tokens": OUTPUT_TOKENS,
            }
            now += timedelta(seconds=workload.response_seconds)
            content = [{"type": "text", "text": "Done."} if is_last else call]
            yield create_line("assistant", content, id=id, model=ALIASES["opus"], usage=usage)
            cached_tokens, prompt_tokens = prompt_tokens, prompt_tokens + OUTPUT_TOKENS
            if not is_last:
                now += timedelta(seconds=1)
                text = "x" * workload.result_chars
                result = {"type": "tool_result", "tool_use_id": id, "content": text}
                yield create_line("user", [result])
                prompt_tokens += workload.result_chars // CHARS_PER_TOKEN
        now += timedelta(seconds=workload.pause_seconds)
        if workload.pause_seconds > CACHE_SECONDS["5m"]:
            cached_tokens = 0
