"""The shop as a git repository, with a web page, an open issue and the flow's files."""

import shutil
from pathlib import Path

from harness_mini.bugfix.commands import Commands
from harness_mini.bugfix.team import install_flow
from harness_mini.bugfix.worktree import commit_changes, run_git
from harness_mini.course.sample_project import SAMPLE_PROJECT, TEST_COMMAND, create_sample_project

STOREFRONT = SAMPLE_PROJECT.with_name("storefront")
SHOP_COMMANDS = Commands(
    test=TEST_COMMAND, lint="python lint.py", seed="python seed.py", start="python app.py $PORT"
)
# Overrides the learner's own git settings, which could sign commits or reshape a diff.
GIT_CONFIG = """\
[user]
name = Bug-fix flow
email = flow@shop.invalid
[commit]
gpgSign = false
[color]
ui = false
[core]
autocrlf = false
excludesFile =
"""


def create_repository() -> Path:
    """Create a temporary copy with one commit on `main`."""
    project = create_sample_project()
    shutil.copytree(STOREFRONT, project, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.pyc"))
    install_flow(project, SHOP_COMMANDS)
    run_git(project, "init", "--initial-branch=main")
    with (project / ".git/config").open("a") as config:
        config.write(GIT_CONFIG)
    commit_changes(project, "Open the shop")
    return project
