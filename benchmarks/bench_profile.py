"""Time `harness-mini profile` on a generated history, beside ccusage if its path is given.

python benchmarks/bench_profile.py MEGABYTES [--ccusage PROGRAM] [--result-chars 4000]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
import uuid
from datetime import UTC, datetime
from pathlib import Path

from harness_mini.models.catalog import ALIASES

TURNS_PER_PROMPT = 12
SOURCE_TEXT = '    total = compute_total(order["items"], discount)  # in cents\n' * 2_000
CCUSAGE_FIELDS = {
    "inputTokens": "input_tokens",
    "cacheCreationTokens": "cache_creation_input_tokens",
    "cacheReadTokens": "cache_read_input_tokens",
    "outputTokens": "output_tokens",
}


class ConversationWriter:
    """Writes lines in Claude Code's shape: one per content block, each in the full envelope."""

    def __init__(self, rng, path, now, model, result_chars, **envelope):
        self.rng, self.path, self.now, self.model = rng, path, now, model
        self.result_chars, self.context_tokens, self.parent_uuid = result_chars, 0, None
        self.envelope = {"isSidechain": False, "version": "2.1.361", "gitBranch": "main"} | envelope
        path.parent.mkdir(parents=True, exist_ok=True)

    def create_id(self, prefix):
        return f"{prefix}_{self.rng.getrandbits(96):024x}"

    def format_line(self, type, message, seconds, **fields):
        self.now += seconds
        timestamp = datetime.fromtimestamp(self.now, UTC).isoformat(timespec="milliseconds")
        entry = {"parentUuid": self.parent_uuid, **self.envelope, "type": type}
        self.parent_uuid = str(uuid.UUID(int=self.rng.getrandbits(128)))
        entry |= {"message": {"role": type, **message}, "uuid": self.parent_uuid, **fields}
        entry["timestamp"] = timestamp.replace("+00:00", "Z")
        return json.dumps(entry, separators=(",", ":")) + "\n"

    def generate_turn(self, is_cached):
        rng, call_id, request_id = self.rng, self.create_id("toolu"), self.create_id("req")
        new_tokens = self.result_chars // 4 if self.context_tokens else 18_000
        read_tokens = self.context_tokens if is_cached else 0
        self.context_tokens += new_tokens
        usage = {
            "input_tokens": 3,
            "cache_creation_input_tokens": self.context_tokens - read_tokens,
            "cache_read_input_tokens": read_tokens,
            "service_tier": "standard",
        }
        response = {"id": self.create_id("msg"), "model": self.model}
        name, target = rng.choice(["Read", "Read", "Bash", "Edit", "Grep"]), rng.randrange(200)
        input = {"file_path": f"src/module_{target}.py"}
        call = {"type": "tool_use", "id": call_id, "name": name, "input": input}
        for block, output_tokens in [({"type": "text", "text": "Next."}, 2), (call, 180)]:
            fields = {"content": [block], "usage": usage | {"output_tokens": output_tokens}}
            yield self.format_line("assistant", response | fields, 2, requestId=request_id)
        text = SOURCE_TEXT[: int(random.Random(target).expovariate(1) * self.result_chars)]
        result = {"type": "tool_result", "tool_use_id": call_id, "content": text}
        yield self.format_line("user", {"content": [result]}, 6 if name == "Bash" else 0.1)

    def write_run(self):
        """Append a prompt and its turns."""
        skill = self.rng.choice([None, None, None, "review", "review", "daily-report", "release"])
        prompt = f"<command-name>/{skill}</command-name>" if skill else "Fix the next test."
        pause_seconds = self.rng.choice([20, 40, 90, 900])
        with self.path.open("a") as file:
            file.write(self.format_line("user", {"content": prompt}, pause_seconds))
            for index in range(TURNS_PER_PROMPT):
                file.writelines(self.generate_turn(is_cached=index > 0 or pause_seconds < 300))


def write_history(directory, megabytes, result_chars):
    """A third of the conversations have a subagent, and a tenth resume the previous one."""
    rng, byte_count, writer = random.Random(0), 0, None
    while byte_count < megabytes * 1e6:
        project, session_id = f"project{rng.randrange(6)}", str(uuid.UUID(int=rng.getrandbits(128)))
        path, previous = directory / project / f"{session_id}.jsonl", writer
        start, model = 1.796e9 + rng.randrange(30 * 86_400), ALIASES[rng.choice(["opus", "sonnet"])]
        envelope = {"cwd": f"/home/ada/{project}", "sessionId": session_id}
        writer = ConversationWriter(rng, path, start, model, result_chars, **envelope)
        if previous and rng.random() < 0.1:
            previous.path.copy(path)
            writer.now, writer.context_tokens = previous.now, previous.context_tokens
        for _ in range(rng.randint(1, 15)):
            writer.write_run()
        if rng.random() < 0.3:
            child = path.with_suffix("") / "subagents" / "agent-a1.jsonl"
            envelope |= {"isSidechain": True, "agentId": "a1", "attributionAgent": "Explore"}
            ConversationWriter(rng, child, writer.now, model, result_chars, **envelope).write_run()
            byte_count += child.stat().st_size
        byte_count += path.stat().st_size
    return writer


def measure_command(label, argv, environment):
    """Print the CPU time and peak memory of `argv`, and return its JSON output."""
    process = subprocess.Popen(argv, stdout=subprocess.PIPE, env=environment)
    output = json.load(process.stdout)
    resources = os.wait4(process.pid, 0)[2]
    cpu_seconds = resources.ru_utime + resources.ru_stime
    print(f"{label}: {cpu_seconds:.2f} s of CPU, peak {resources.ru_maxrss / 1024:.0f} MB")
    return output


def compare_commands(home, megabytes, ccusage, result_chars):
    projects = home / "config" / "projects"
    writer = write_history(projects, megabytes, result_chars)
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "CLAUDE_CONFIG_DIR": str(projects.parent),
    }
    time.sleep(1)  # a file that has only just changed is not cached
    argv = [sys.executable, "-m", "harness_mini.cli", "profile", projects, "--json"]
    measure_command("first run", argv, environment)
    writer.write_run()
    actual = measure_command("after one file has grown", argv, environment)
    print(f"{actual['conversations']:,} conversations, {actual['replies']:,} replies")
    if ccusage:
        argv = [ccusage, "claude", "daily", "--offline", "--json"]
        expected = measure_command("ccusage", argv, environment)["totals"]
        for their_name, our_name in CCUSAGE_FIELDS.items():
            assert actual[our_name] == expected[their_name], our_name
        print("The four token totals are equal.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("megabytes", type=float, nargs="?", default=100)
    parser.add_argument("--ccusage")
    parser.add_argument("--result-chars", type=int, default=4_000)
    with tempfile.TemporaryDirectory() as directory:
        compare_commands(Path(directory), **vars(parser.parse_args()))
