"""What the documented examples assume: files in the working directory, and predefined names."""

import json
import shutil
from pathlib import Path

import harness_mini
from harness_mini.loader.harness import CORE_CHAPTERS, read_core_source

ROOT = Path(__file__).resolve().parents[2]
RELEASE_FILES = Path(__file__).parent / "release_0_1_0"


def write_file(name, text):
    path = Path(name).expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def copy_file(source, name):
    write_file(name, (RELEASE_FILES / source).read_text())


def prepare_any_page():
    """Create the files that every page may use, and return the names that need no import."""
    write_file("my-project/.claude/settings.json", '{"permissions": {"deny": ["Read(.env)"]}}')
    write_file("README.md", "# An example project\n")
    copy_file("eval/tasks.yaml", "my-tasks.yaml")
    copy_file("eval/tasks.yaml", "tasks.yaml")
    for name in CORE_CHAPTERS:
        write_file(f"my-course/my_harness/{name}.py", read_core_source(name))
    return {name: getattr(harness_mini, name) for name in harness_mini.__all__} | {
        "__name__": "__main__",
    }


def prepare_audit(namespace):
    write_file("CLAUDE.md", "# Rules\n" + "\n" * 10 + "Run the tests first.\n")  # line 12


def prepare_authoring(namespace):
    from harness_mini.course import real_model
    from harness_mini.hooks import Hook

    namespace |= {name: value for name, value in vars(real_model).items() if name[0] != "_"}
    namespace["guard"] = Hook("PreToolUse", lambda payload: None)


def prepare_bug_fix_flow(namespace):
    from harness_mini.course.bugfix.views import PausedFlow

    namespace["PausedFlow"] = PausedFlow


def prepare_mcp(namespace):
    server = {"command": "python", "args": ["-m", "harness_mini.course.shop_server"]}
    write_file(".mcp.json", json.dumps({"mcpServers": {"orders": server}}))


def prepare_profile(namespace):
    from click.testing import CliRunner

    from harness_mini.cli import app

    for name in ("run.jsonl", "FILE", "~/.claude/projects/PROJECT/ID.jsonl"):
        copy_file("journal/conversation.jsonl", name)
    assert CliRunner().invoke(app, ["run", "-p", "Hello."]).exit_code == 0


def prepare_shadow(namespace):
    copy_file("shadow/prompt.txt", "prompt.md")
    copy_file("shadow/run.csv", "run.csv")
    copy_file("shadow/run.csv", "log.csv")
    namespace["frame_or_path"] = "run.csv"


def prepare_workshops(namespace):
    shutil.copytree(RELEASE_FILES / "learner_copy", "class/aiko")
    shutil.copytree(RELEASE_FILES / "learner_copy", "home/aiko/my-course")


def fill_in_rulings():
    """Do what a page leaves to its reader between two commands: rule on the drawn cases."""
    for path in filter(Path.exists, map(Path, ["sheet.csv", "week.csv"])):
        header, *rows = path.read_text().splitlines()
        rulings = [row + ("pass" if row.startswith("60,") else "flag") for row in rows]
        if all(row.endswith(",") for row in rows):
            path.write_text("\n".join([header, *rulings]) + "\n")


PAGE_FIXTURES = {
    "audit.md": prepare_audit,
    "authoring.md": prepare_authoring,
    "bug-fix-flow.md": prepare_bug_fix_flow,
    "mcp.md": prepare_mcp,
    "profile.md": prepare_profile,
    "shadow.md": prepare_shadow,
    "workshops.md": prepare_workshops,
}
