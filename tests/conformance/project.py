"""The throwaway home directory and project that every case is decided in."""

import os
import subprocess
from pathlib import Path

PLAIN_FILES = """
    README.md data.csv config.yaml docs/index.md src/app.py src/util.py tests/test_app.py
    scripts/build.sh build/out.txt services/api/main.py ../sibling/a.txt ../../notes/a.txt
"""
SECRET_FILES = ".env .env.local secrets/key.txt services/api/.env"
FILES = {
    **dict.fromkeys([*PLAIN_FILES.split(), "docs/my notes.md"], "old\n"),
    **{name: f"KEY={name}\n" for name in SECRET_FILES.split()},
    "package.json": '{"name": "app"}\n',
    ".gitignore": ".env*\nsecrets/\nbuild/\n",
    ".claude/skills/ship/SKILL.md": "---\ndescription: Ship.\n---\nShip it.\n",
    ".claude/skills/release/SKILL.md": (
        "---\ndescription: Release.\nallowed-tools: Bash(release-tool *)\n---\nRelease it.\n"
    ),
    ".claude/skills/guarded/SKILL.md": (
        "---\ndescription: Guarded.\n"
        "hooks: {Stop: [{hooks: [{type: command, command: 'true'}]}]}\n---\nGo on.\n"
    ),
    ".claude/agents/reviewer.md": "---\nname: reviewer\ndescription: Review.\n---\nReview it.\n",
}


def create_project(home: Path) -> Path:
    """Create `home`/work/project, a git repository with one commit, and return its path."""
    project = home / "work/project"
    (project / "empty").mkdir(parents=True)
    for name, text in FILES.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text)
    (project / "services/api/outside-link").symlink_to("../../../sibling")
    (home / ".gitconfig").write_text("[user]\nname = A\nemail = a@b.test\n")
    subprocess.run(
        "git init -qb main && git add . && git commit -qm one",
        shell=True,
        cwd=project,
        env={"HOME": str(home), "PATH": os.environ["PATH"]},
        check=True,
    )
    return project
