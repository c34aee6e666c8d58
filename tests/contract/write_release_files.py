"""Write release_0_1_0/, one file in each stored format, with the code of release 0.1.0.

    cd CHECKOUT_OF_0.1.0 && PYTHONPATH=. python PATH/TO/write_release_files.py OUTPUT_DIRECTORY

The files are stored as that release wrote them, with two exceptions: the temporary directory's
path becomes /project, and the learner's copy keeps two labs and one page.
"""

import csv
import hashlib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from harness_mini import BUILTIN_TOOLS, Agent, ToolError, connect, tool
from harness_mini.extensions.ledger import Ledger
from harness_mini.hooks import Hook, block
from harness_mini.measure.evals import run_eval
from harness_mini.measure.tasks import load_tasks
from harness_mini.models.script import use
from harness_mini.permissions import Permissions
from harness_mini.subagents import Subagent, subagent_tool

RELEASE_ROOT = Path.cwd()
OUTPUT_DIRECTORY = Path(sys.argv[1]).resolve()
TASKS = """\
version: 1
tasks:
- id: total
  prompt: What is the total of the amount column in sales.csv?
  split: dev
  files:
    sales.csv: |
      day,amount
      1,120
      2,315
  answer: 435
- id: capital
  prompt: Which city is the capital of Japan?
  split: unseen
  answer: Tokyo
"""


def run_cli(*arguments):
    subprocess.run([sys.executable, "-m", "harness_mini.cli", *arguments], check=True)


def store_text(source, name):
    destination = OUTPUT_DIRECTORY / name
    destination.parent.mkdir(parents=True, exist_ok=True)
    destination.write_bytes(source.read_bytes().replace(os.fsencode(Path.cwd()), b"/project"))


def write_journal():
    @tool(read_only=True)
    def deploy() -> str:
        """Deploy the project."""
        raise KeyboardInterrupt

    def script(request):
        if not request.tools:
            return "The notes say that the launch is on Friday."
        turns = {
            "Read the notes.": [use("Read", file_path="notes.txt"), "The launch is on Friday."],
            "Find the date.": [use("Grep", pattern="Friday"), "It is in notes.txt."],
            "Tidy up. 片付けて。": [
                use("Agent", subagent_type="scout", description="Find", prompt="Find the date."),
                use("Read", file_path=".env"),
                use("Write", file_path="migrations/1.sql", content="DROP TABLE orders;"),
                use("Write", file_path="plan.txt", content="Launch."),
                "Tidied.",
            ],
            "Deploy.": [[use("deploy"), use("Write", file_path="log.txt", content="Deployed.")]],
        }
        return turns[request.prompt][request.step]

    def keep_migrations(payload):
        if "migrations" in payload["tool_input"]["file_path"]:
            return block("Migrations are append-only.")
        return None

    Path("notes.txt").write_text("The launch is on Friday.\n" + "Nothing else is planned.\n" * 30)
    Path(".env").write_text("TOKEN=example\n")
    agent = Agent(
        connect(script=script),
        [*BUILTIN_TOOLS, deploy, subagent_tool([Subagent("scout", "Finds text.", tools=["Grep"])])],
        permissions=Permissions(deny=["Read(.env)"]),
        approve=lambda question: True,
        hooks=[Hook("PreToolUse", keep_migrations, matcher="Write")],
        journal=Path("journal/conversation.jsonl"),
    )
    assert agent.run("Read the notes.").status == "done"
    assert agent.compact()
    assert agent.run("Tidy up. 片付けて。").status == "done"
    assert agent.run("Deploy.").status == "interrupted"
    for path in Path("journal").rglob("*.jsonl"):
        store_text(path, path)
    resumed = Agent(connect(), journal=Path("journal/conversation.jsonl"))
    Path("history.json").write_text(json.dumps(resumed.messages, indent=1) + "\n")
    store_text(Path("history.json"), "journal/history.json")
    command = [sys.executable, "-m", "harness_mini.cli", "profile", "journal/conversation.jsonl"]
    Path("profile.json").write_bytes(subprocess.check_output([*command, "--json"]))
    store_text(Path("profile.json"), "journal/profile.json")


def write_trust_record():
    """Also verify the file names that the tests compute for another project directory."""
    subprocess.run([sys.executable, "-m", "harness_mini.cli", "run", "--trust", "-p", "Hello."])
    digest = hashlib.sha256(os.fsencode(Path.cwd())).hexdigest()
    data_directory = Path(os.environ["XDG_DATA_HOME"], "harness-mini")
    assert (data_directory / "journals" / f"{Path.cwd().name}-{digest[:16]}").is_dir()
    store_text(data_directory / "trusted" / f"{digest}.json", "trust_record.json")


def write_side_effect_ledger():
    def fail(arguments, idempotency_key):
        raise TimeoutError("no response")

    ledger = Ledger(Path("labels.db"), monthly_cap_cents=5000, notify=lambda text: None)
    ledger.once("label:1042", lambda *_: {"label": "A-1042"}, {"order": 1042}, cents=400)
    with suppress(ToolError):
        ledger.once("label:1043", fail, {"order": 1043}, cents=700)
    with closing(sqlite3.connect("labels.db")) as database:
        assert database.execute("SELECT count(*) FROM entries").fetchone() == (2,)
    shutil.copy("labels.db", OUTPUT_DIRECTORY)


def write_audit_csv():
    Path("audited/.claude").mkdir(parents=True)
    Path("audited/CLAUDE.md").write_text("- Run the tests first.\n- 価格は税込みで書く。\n")
    Path("audited/.claude/settings.json").write_text('{"permissions": {"deny": ["Read(.env)"]}}\n')
    run_cli("audit", "audited", "--ledger", "audit.csv")
    with Path("audit.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    with Path("audit.csv").open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, [*rows[0], "owner"])
        writer.writeheader()
        for index, row in enumerate(rows):
            answers = {
                "weakness": f"弱点 {index}",
                "without_it": "2 of 9 fail",
                "if_wrong": "CI fails",
            }
            writer.writerow(row | answers | {"review_by": "2099-06-30", "owner": "aiko"})
    run_cli("audit", "audited", "--ledger", "audit.csv")
    store_text(Path("audit.csv"), "audit/ledger.csv")
    store_text(Path("audited/CLAUDE.md"), "audit/instructions.txt")
    store_text(Path("audited/.claude/settings.json"), "audit/settings.json")


def write_eval_results():
    @tool(read_only=True)
    def word_count(text: str) -> int:
        """Count the words in a text."""
        return len(text.split())

    Path("tasks.yaml").write_text(TASKS)
    client = connect(script=lambda request: "435")
    arms = {"own": lambda path: Agent(client, [word_count], system="Be brief.", workspace=path)}
    run_eval(load_tasks("tasks.yaml"), arms, trials=1, out="own_arm.jsonl")
    arm_flags = ["--arm", "bare", "--arm", "harness", "--arm", "no-look"]
    run_cli("eval", "tasks.yaml", *arm_flags, "--trials", "1", "--out", "built_in_arms.jsonl")
    for name in ("tasks.yaml", "own_arm.jsonl", "built_in_arms.jsonl"):
        store_text(Path(name), f"eval/{name}")


def write_release_record():
    rows = [f"{index},product,flag,flag," for index in range(60)] + ["60,product,pass,pass,"]
    Path("run.csv").write_text("\n".join(["id,kind,agent,human,truth", *rows]) + "\n")
    Path("prompt.txt").write_text("Flag unsafe products. 危険な商品を報告する。\n")
    fingerprint_flags = ["--model", "example-model", "--prompt", "prompt.txt", "--data", "inbox"]
    run_cli("shadow", "run.csv", "--release", "release.json", *fingerprint_flags)
    for name in ("run.csv", "prompt.txt", "release.json"):
        store_text(Path(name), f"shadow/{name}")


def answer_lab(path):
    """Type the published solutions into the starter cells, run the lab and save it."""
    notebook = nbformat.read(path, 4)
    cells = {cell.id: cell for cell in notebook.cells}
    for cell in nbformat.read(RELEASE_ROOT / "solutions" / path.name, 4).cells:
        if cell.cell_type == "code" and cell.id in cells:
            starter = cells[cell.id]
        elif cell.cell_type == "code":
            starter.source = f"# My answer.\n{cell.source}"
    NotebookClient(notebook, record_timing=False).execute()
    nbformat.write(notebook, path)


def write_learner_copy():
    lab_names = ["labs/02_agent_loop.ipynb", "labs/11_side_effects.ipynb"]
    names = [*lab_names, "docs/terminal.md"]
    run_cli("init", "my-course")
    for name in lab_names:
        answer_lab(Path("my-course", name))
    record_path = Path("my-course/.course.json")
    record = json.loads(record_path.read_text())
    record["files"] = {name: record["files"][name] for name in names}
    record_path.write_text(json.dumps(record, indent=1))
    for name in [*names, ".course.json"]:
        store_text(Path("my-course", name), f"learner_copy/{name}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        os.environ.update(PYTHONPATH=str(RELEASE_ROOT), XDG_DATA_HOME=f"{directory}/data")
        Path(directory, "project").mkdir()
        os.chdir(Path(directory, "project"))
        write_journal()
        write_trust_record()
        write_side_effect_ledger()
        write_audit_csv()
        write_eval_results()
        write_release_record()
        write_learner_copy()
