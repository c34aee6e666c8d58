"""Lab 18's project: a team's rules and hooks, and a way to run them that needs no sandbox."""

from collections.abc import Mapping, Sequence
from importlib.metadata import version

from IPython.display import Markdown

from harness_mini.claude_code.project_copy import read_files
from harness_mini.claude_code.results import CallRecord, HookRecord, RunRecord
from harness_mini.claude_code.worker import run_job
from harness_mini.course.sample_project import create_sample_project
from harness_mini.messages import Json
from harness_mini.models import connect
from harness_mini.models.script import Recorder, Script

SETTINGS = ".claude/settings.json"
MIGRATIONS_HOOK = ".claude/hooks/protect_migrations.py"
CHANGES_HOOK = ".claude/hooks/require_changes.py"
TEAM_FILES = {
    SETTINGS: """\
{
  "permissions": {"deny": ["Read(./.env)"], "allow": ["Edit(./CHANGES.md)"]},
  "hooks": {
    "PreToolUse": [{"matcher": "Edit|Write", "hooks": [
      {"type": "command", "command": "python .claude/hooks/protect_migrations.py"}
    ]}],
    "Stop": [{"hooks": [
      {"type": "command", "command": "python .claude/hooks/require_changes.py"}
    ]}]
  }
}
""",
    MIGRATIONS_HOOK: """\
import json, pathlib, sys

path = pathlib.Path(json.load(sys.stdin)["tool_input"]["file_path"]).resolve()
if path.is_relative_to(pathlib.Path("migrations").resolve()):
    print("Migrations are generated. Do not edit them.", file=sys.stderr)
    sys.exit(2)
""",
    CHANGES_HOOK: """\
import json, os, sys

is_second_attempt = json.load(sys.stdin)["stop_hook_active"]
if not os.path.exists("CHANGES.md") and not is_second_attempt:
    print("Write CHANGES.md first.", file=sys.stderr)
    sys.exit(2)
""",
    ".env": "PAYMENT_KEY=not-a-real-key\n",
    "migrations/001.sql": "CREATE TABLE orders (id INTEGER);\n",
}


def show_team_files() -> Markdown:
    sections = [
        f"`{name}`\n\n```{'json' if name == SETTINGS else 'python'}\n{TEAM_FILES[name]}```"
        for name in (SETTINGS, MIGRATIONS_HOOK, CHANGES_HOOK)
    ]
    return Markdown("\n\n".join(sections))  # type: ignore[no-untyped-call]


def run_in_process(
    prompt: str | Sequence[str],
    script: Script,
    files: Mapping[str, str] = TEAM_FILES,
    *,
    approve: bool = False,
) -> RunRecord:
    """Like `run_prompt` on harness-mini, in a new sample project and without the container."""
    project, recorder = create_sample_project(files), Recorder(script)
    home = project.with_name("home")
    home.mkdir()
    job: Json = {"prompts": [prompt] if isinstance(prompt, str) else prompt, "approve": approve}
    job |= {"settings": None, "permission_mode": None, "model": None, "max_turns": 100, "env": {}}
    report = run_job(job, connect(script=recorder), project, home)
    report["calls"] = [CallRecord(**fields) for fields in report["calls"]]
    report["hooks"] = [HookRecord(**fields) for fields in report["hooks"]]
    report |= {"exchanges": [], "transcripts": {}, "messages": [], "stderr": ""}
    return RunRecord(
        "harness-mini",
        version("harness-mini"),
        requests=recorder.requests,
        files=read_files(project),
        **report,
    )
