"""CPU time of one permission decision, by rule count: python benchmarks/bench_permissions.py"""

import subprocess
import tempfile
import time
from pathlib import Path

from harness_mini.permissions import Permissions, Request


def create_policy(count):
    deny_rules = [
        rule for n in range(count // 4) for rule in (f"Read(secret{n}/**)", f"Bash(bad{n} *)")
    ]
    return Permissions(allow=[f"Bash(tool{n} *)" for n in range(count // 2)], deny=deny_rules)


POLICIES = [Permissions(deny=["Read(.env)"]), create_policy(1_000), create_policy(10_000)]
CALLS = {
    "Read": ("Read", {"file_path": "harness_mini/permissions/rules.py"}),
    "Bash, 4 commands": ("Bash", {"command": "git status && cat README.md | grep x && tool499"}),
    "Bash, 100 commands": ("Bash", {"command": ";".join(f"cat a{n}" for n in range(100))}),
}

if __name__ == "__main__":
    for name, (tool, inputs) in CALLS.items():
        for permissions in POLICIES:
            request, durations = Request(tool, inputs, Path.cwd()), []
            for _ in range(3):
                start = time.process_time()
                permissions(request)
                durations.append(time.process_time() - start)
            print(f"{name:22} {len(permissions.rules):5} rules {min(durations) * 1000:8.1f} ms")

    # A command with unknown reads needs the restricted files of the whole workspace.
    with tempfile.TemporaryDirectory() as directory:
        workspace = Path(directory)
        for index in range(50_000):
            path = workspace / f"package{index // 500}/module{index // 10}/file{index}.py"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        commit = "git init -q; git add .; git -c user.name=A -c user.email=a@b.test commit -qm one"
        subprocess.run(commit, shell=True, cwd=workspace, check=True)
        time.sleep(2)  # A directory that changed more recently is not cached.
        permissions = Permissions(deny=["Read(.env)", "Read(*.key)", "Read(secrets/*)"])
        for command in ("ls", "git status", "pytest", "pytest"):
            start = time.process_time()
            permissions(Request("Bash", {"command": command}, workspace))
            print(f"{command:22} 50,000 files {(time.process_time() - start) * 1000:7.1f} ms")
