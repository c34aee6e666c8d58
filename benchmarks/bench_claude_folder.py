"""CPU time to load a project's configuration: python benchmarks/bench_claude_folder.py"""

import json
import tempfile
import time
from pathlib import Path

from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.folder import Folder

SKILL = f"---\ndescription: Use when: {'word ' * 50}\nallowed-tools: Read\n---\n{'Step. ' * 800}"


def generate_skill_files(count):
    return {f".claude/skills/s{n}/SKILL.md": SKILL for n in range(count)}


def generate_settings_file(count):
    allow = [f"Bash(tool{n} *)" for n in range(count)]
    return {".claude/settings.json": json.dumps({"permissions": {"allow": allow}})}


CASES = {
    "5 skills, 20 rules, CLAUDE.md": generate_skill_files(5)
    | generate_settings_file(20)
    | {"CLAUDE.md": "- A rule.\n" * 100},
    "500 skills": generate_skill_files(500),
    "5,000 skills": generate_skill_files(5000),
    "1,000 rules": generate_settings_file(1000),
    "10,000 rules": generate_settings_file(10_000),
    "CLAUDE.md of 1 MB with an import": {"CLAUDE.md": "@a.md\n" + f"- {'word ' * 20}\n" * 10_000},
}

if __name__ == "__main__":
    for title, files in CASES.items():
        with tempfile.TemporaryDirectory() as home:
            for name, text in files.items():
                file = Path(home, "project", name)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(text)
            durations = []
            for _ in range(3):
                start = time.process_time()
                assemble(Folder(Path(home, "project"), Path(home), trusted=True))
                durations.append(time.process_time() - start)
            print(f"{title:36}{min(durations) * 1000:8.0f} ms")
