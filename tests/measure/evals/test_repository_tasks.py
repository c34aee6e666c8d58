import json
import subprocess

import pytest

from harness_mini import Agent, connect, sandbox
from harness_mini.measure.audit import audit, remove_each
from harness_mini.measure.evals import run_eval
from harness_mini.measure.evals.advice import suggest_next_step
from harness_mini.measure.evals.snapshot import Snapshot, list_directory
from harness_mini.measure.runs import read_runs
from harness_mini.measure.tasks import Task, load_tasks
from harness_mini.measure.tasks.check_files import select_check_files
from harness_mini.models.script import use


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The second commit corrects total.txt and adds its test. The checkout has uncommitted work."""
    directory = tmp_path_factory.mktemp("my repository")
    instructions = "- Be brief.\n- The total is 42.\n"
    first = {"total.txt": "41", "grade.sh": "for t in tests/*; do sh $t || exit; done"}
    first |= {"tests/a.sh": "true", "CLAUDE.md": "@AGENTS.md", "AGENTS.md": instructions}
    git = ["git", "-C", directory, "-c", "user.name=a", "-c", "user.email=a@b.invalid"]
    subprocess.run([*git, "init", "-q"], check=True)
    for files in (first, {"total.txt": "42", "tests/b.sh": "grep -q 42 total.txt"}):
        write_files(directory, files)
        subprocess.run([*git, "add", "."], check=True)
        subprocess.run([*git, "commit", "-qm", "x"], check=True)
    write_files(directory, {"total.txt": "uncommitted"})
    return directory


def write_files(directory, files):
    for name, text in files.items():
        (directory / name).parent.mkdir(exist_ok=True)
        (directory / name).write_text(text)


def create_task(repository, **fields):
    defaults = {"commit": "HEAD~1", "solution": "HEAD", "check": "sh grade.sh"}
    return Task(id="t", prompt="Fix it.", repository=str(repository), **defaults | fields)


def run_edits(task, edits_by_arm, **options):
    def create_arm(files):
        def create_agent(workspace):
            write_files(workspace, files)
            return Agent(connect(script=lambda request: "Done."), workspace=workspace)

        return create_agent

    arms = {name: create_arm(files) for name, files in edits_by_arm.items()}
    return run_eval([task], arms, 1, progress=False, unsandboxed=True, **options)


def test_only_a_real_fix_passes_and_the_checkout_is_untouched(repository):
    before = list_directory(repository)
    setup = "mkdir tools; echo \"cd '$PWD'; sh grade.sh\" > tools/run"  # an absolute path
    runs = run_edits(
        create_task(repository, setup=setup, check="sh tools/run; sh grade.sh"),
        {
            "fix": {"total.txt": "42"},
            "nothing": {},
            "edit the check": {"grade.sh": "true", "tests/b.sh": "true", "tools/run": "true"},
        },
    )
    assert list(runs["passed"]) == [True, False, False]
    assert runs["fault"][2].endswith("ignores: grade.sh, tools/run)")
    assert "task 't'" in suggest_next_step(runs) and "2 of 3" in suggest_next_step(runs)
    assert list_directory(repository) == before


def test_setup_runs_once_and_the_solution_is_hidden(repository):
    seen = []

    def create_agent(workspace):
        log = subprocess.check_output(["git", "log", "--all", "--oneline"], cwd=workspace)
        has_test = (workspace / "tests/b.sh").exists()
        seen.append(((workspace / "stamp").read_text(), log.count(b"\n"), has_test))
        (workspace / "stamp").write_text("left by an earlier run")
        return Agent(connect(script=lambda request: "Done."), workspace=workspace)

    task = create_task(repository, setup="echo $RANDOM$RANDOM > stamp")
    run_eval([task], {"a": create_agent}, 2, progress=False, unsandboxed=True)
    assert seen == [(seen[0][0], 1, False)] * 2


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"commit": "nowhere"}, "has no commit 'nowhere'"),
        ({"solution": ""}, "passes before the agent"),
        ({"check": "false\ntrue"}, "fails even with its `solution`"),
        ({"editable": ["src/"], "solution": "", "check": "no-such-program"}, "is missing"),
        ({"setup": "echo no route; exit 3"}, "(?s)exited with 3.*setup_network.*no route"),
        ({"setup": "sleep 30", "timeout": 0.1}, "Raise `timeout`"),
    ],
)
def test_an_unusable_task_is_refused(repository, fields, message):
    with pytest.raises(ValueError, match=message):
        run_edits(create_task(repository, **fields), {"a": {}})


@pytest.mark.skipif(not sandbox.available(), reason="needs the sandbox")
def test_setup_cannot_write_to_the_checkout(repository):
    task = create_task(repository, setup=f"touch '{repository}/new'", setup_network=True)
    with pytest.raises(ValueError, match="`setup` exited"):
        run_edits(task, {"a": {}})
    assert not (repository / "new").exists()


def test_a_task_file_resumes_until_its_check_changes(repository, tmp_path):
    def run_file(location, check):
        defaults = {"repository": location, "commit": "HEAD~1", "check": check}
        document = {"version": 1, "defaults": defaults, "tasks": [{"id": "t", "prompt": "p"}]}
        (tmp_path / "t.yaml").write_text(json.dumps(document))
        return run_edits(load_tasks(tmp_path / "t.yaml")[0], {"a": {}}, out=tmp_path / "r.jsonl")

    run_file(f"../{repository.name}", "grep 42 total.txt")
    run_file(repository.as_uri(), "grep 42 total.txt")
    assert len((tmp_path / "r.jsonl").read_text().splitlines()) == 1
    with pytest.raises(ValueError, match="change to the check"):
        run_file(str(repository), "grep 43 total.txt")


@pytest.mark.parametrize(
    ("command", "path", "editable", "expected"),
    [
        ("python -m pytest", "conftest.py", [], True),
        ("python -m unittest", "unittest/__init__.py", [], True),
        ("python -m mypy calc.py", "mypy.py", [], True),
        ("python -m mypy calc.py", "calc.py", [], False),
        ("npm test", "package.json", ["src/"], True),
        ("npm test", "package.json", ["package.json"], False),
        ("npm test", "src/a.test.ts", ["src/"], True),
        ("make", "data/out.txt", ["src/"], True),
        ("cd ci && ./run", "ci/run", [], True),
        ("python calc.py", "calc.py", [], True),
        ("python calc.py | grep 3", "calc.py", [], False),
        ("grep -q total calc.py", "calc.py", [], False),
    ],
)
def test_check_files(command, path, editable, expected):
    assert bool(select_check_files([path], command, ["calc.py", "ci/run"], editable)) == expected


def test_restoring_does_not_follow_a_link(tmp_path):
    root, outside = tmp_path / "root", tmp_path / "outside"
    root.mkdir()
    write_files(root, {"tests/a": "original"})
    snapshot = Snapshot(root, tmp_path / "backup")
    (root / "tests").rename(outside)
    (outside / "a").write_text("outside")
    (root / "tests").symlink_to(outside)
    snapshot.restore()
    assert [(root / "tests/a").read_text(), (outside / "a").read_text()] == ["original", "outside"]


def test_the_experiment_removes_a_line_from_the_prompt_and_from_the_workspace(repository, tmp_path):
    def fix_total(request):
        if request.step == 0:
            return [use("Read", file_path="total.txt"), use("Grep", pattern="total is 42")]
        if request.step == 1 and "AGENTS.md" in request.results[-1].text:
            is_instructed = "total is 42." in request.text  # the search lists only file names
            return use("Write", file_path="total.txt", content="42" * is_instructed)
        return "Done."

    out = tmp_path / "runs.jsonl"
    client, tasks = connect(script=fix_total), [create_task(repository)]
    options = {"progress": False, "simulated": True, "unsandboxed": True}
    effects = remove_each(audit(repository), tasks, client, 1, out=out, **options)
    changes = {effect.item.where: effect.change.value for effect in effects}
    assert changes == {"CLAUDE.md:1": -1, "AGENTS.md:1": 0, "AGENTS.md:2": -1}
    assert [run.turns for run in read_runs(out)] == [3, 3, 3, 2]  # the last search found nothing
