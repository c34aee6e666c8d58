"""Time `harness-mini audit`: python benchmarks/bench_audit.py [SCALE]"""

import json
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from harness_mini.course.chapters.ch17.project import BLOATED_PROJECT


def write_large_project(directory, rule_count, skill_count, line_count, call_count):
    def write_file(name, text):
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text)

    def generate_rules(template):
        return [template.format(n) for n in range(rule_count // 4)]

    allow = generate_rules("Bash(npm run job{} *)") + generate_rules("Edit(src/part{}/**)")
    deny = generate_rules("Bash(npm run deploy{} *)") + generate_rules("Read(keys/k{}/*.pem)")
    permissions = {"allow": allow, "deny": deny}
    write_file(".claude/settings.json", json.dumps({"permissions": permissions}, indent=1))
    write_file(
        "CLAUDE.md",
        "".join(f"- Keep module {n} free of side effects.\n" for n in range(line_count)),
    )
    steps = "".join(f"{n}. Read the report, then write step {n} of the plan.\n" for n in range(40))
    for n in range(skill_count):
        write_file(
            f".claude/skills/s{n}/SKILL.md", f"---\ndescription: Does job {n}.\n---\n{steps}"
        )
    for command in ("init -q", "add .", "-c user.name=a -c user.email=a@b.invalid commit -qm x"):
        subprocess.run(["git", *command.split()], cwd=directory, check=True)
    call_templates = [
        ("Bash", "command", "npm run job{} && ls"),
        ("Edit", "file_path", "src/part{}/a.py"),
    ]
    with (directory / "t.jsonl").open("w") as file:
        for n in range(call_count):
            name, key, value = call_templates[n % 2]
            call = {"type": "tool_use", "id": n, "name": name, "input": {key: value.format(n // 5)}}
            print(json.dumps({"type": "assistant", "message": {"content": [call]}}), file=file)


def get_child_cpu_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def measure_audit(label, *arguments, round_count=1):
    command = [sys.executable, "-m", "harness_mini.cli", "audit", *arguments]
    samples = []
    for _ in range(round_count):
        start_cpu_seconds = get_child_cpu_seconds()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        samples.append(get_child_cpu_seconds() - start_cpu_seconds)
    print(f"{label}: {statistics.median(samples):.2f} s of CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        scale = int(sys.argv[1]) if sys.argv[1:] else 1
        rule_count, skill_count, line_count, call_count = (
            size * scale for size in (1000, 500, 1000, 10_000)
        )
        write_large_project(
            directory := Path(name), rule_count, skill_count, line_count, call_count
        )
        measure_audit("the sample, median of seven", BLOATED_PROJECT, round_count=7)
        measure_audit(
            f"{rule_count:,} rules, {skill_count:,} skills, {line_count:,} instructions", directory
        )
        output_flags = ["--ledger", directory / "l.csv", "--html", directory / "a.html"]
        measure_audit(
            f"with a page, a ledger and {call_count:,} calls",
            directory,
            *output_flags,
            "--transcripts",
            directory,
        )
