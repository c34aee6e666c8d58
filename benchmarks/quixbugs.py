"""Run one arm on the 40 Python programs of QuixBugs, each of which has a bug on one line.

    python benchmarks/quixbugs.py harness --checkout ../QuixBugs --out quixbugs.jsonl

`direct` is one request with no tools, and `harness` is the built-in eval arm. `buggy` and `correct`
need no model: they score the checkout's own programs, and must pass none and all.
The results hold scores only, so that they quote nothing from the checkout.
"""

import ast
import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from peers import run_peer

from harness_mini import connect
from harness_mini.measure.evals import trials
from harness_mini.measure.evals.arms import create_agent
from harness_mini.measure.evals.resuming import fingerprint_run
from harness_mini.measure.tasks import Task

PROMPT = (
    "The function in {name}.py has a bug on one line. Fix it. The text at the end of the file says "
    "what it should do. `python test_{name}.py` runs the tests."
)
DIRECT_PROMPT = (
    "The function in this file has a bug on one line. The text at the end of the file says what "
    "it should do. Reply with the corrected function in a Python code block.\n\n"
    "```python\n{source}\n```"
)
# Some of the bugs are infinite loops. The limit is CPU time, so machine load changes no score.
TEST_FOOTER = """

if __name__ == "__main__":
    import os, resource, signal

    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
    signal.signal(signal.SIGPROF, lambda *_: pytest.fail("Timeout: is there an infinite loop?"))
    signal.setitimer(signal.ITIMER_PROF, 10)
    raise SystemExit(pytest.main([__file__, "-qx", "--tb=short", "-p", "no:cacheprovider"]))
"""
# Only the program is taken from the workspace, so editing a test there has no effect.
HIDDEN_TEST = """\
import pathlib, shutil, subprocess, sys, tempfile

with tempfile.TemporaryDirectory() as directory:
    for name, text in {test_files!r}.items():
        pathlib.Path(directory, name).write_text(text)
    shutil.copy("{name}.py", directory)
    process = subprocess.run([sys.executable, "test_{name}.py"], cwd=directory, capture_output=True)
assert process.returncode == 0 and b" passed" in process.stdout
"""


def load_quixbugs(checkout):
    """Return a task for each program that has a test in `checkout`."""
    paths = sorted(checkout.glob("python_testcases/test_*.py"))
    if not paths:
        raise ValueError(f"--checkout {checkout} has no python_testcases/test_*.py.")
    return [create_task(checkout, path.stem.removeprefix("test_")) for path in paths]


def create_task(checkout, name):
    """Put the program, its test and the test's data in one directory, without the solution."""
    test = (checkout / f"python_testcases/test_{name}.py").read_text()
    test = re.sub(r"if pytest.use_correct:\n.*\nelse:\n +from python_programs\.", "from ", test)
    test = test.replace("pytest.run_slow", "False")
    test = test.replace("from load_testdata import load_json_testcases", "import json")
    test, uses_data = re.subn(
        r"load_json_testcases\(.*?\)", '[json.loads(line) for line in open("cases.jsonl")]', test
    )
    test_files = {f"test_{name}.py": test + TEST_FOOTER}
    if uses_data:
        test_files["cases.jsonl"] = (checkout / f"json_testcases/{name}.json").read_text()
    if "from node import" in test:
        test_files["node.py"] = (checkout / "python_testcases/node.py").read_text()
    return Task(
        id=name,
        kind="fix",
        split="unseen",
        prompt=PROMPT.format(name=name),
        files={f"{name}.py": (checkout / f"python_programs/{name}.py").read_text()} | test_files,
        test=HIDDEN_TEST.format(name=name, test_files=test_files),
    )


def extract_definitions(response):
    """Return the imports and functions in a response's code blocks, without its example calls."""
    definitions = []
    for block in re.findall(r"```\w*\n(.*?)(?:```|\Z)", response, re.DOTALL) or [response]:
        with suppress(SyntaxError):
            definitions += [
                ast.unparse(node)
                for node in ast.parse(block).body
                if isinstance(node, ast.FunctionDef | ast.Import | ast.ImportFrom)
            ]
    return "\n".join(definitions)


def request_fix(task, workspace, conversation, args):
    """Append the response's definitions, so that the program keeps any that it omits."""
    path = workspace / f"{task.id}.py"
    source = path.read_text()
    message = {"role": "user", "content": DIRECT_PROMPT.format(source=source.strip())}
    response = conversation.send_request({"messages": [message]})
    path.write_text(f"{source}\n{extract_definitions(response['message']['content'])}\n")
    return "done", ""


def copy_program(directory, task, workspace, conversation, args):
    (args.checkout / directory / f"{task.id}.py").copy_into(workspace)
    return "done", ""


SOLVERS = {
    "direct": request_fix,
    "buggy": partial(copy_program, "python_programs"),
    "correct": partial(copy_program, "correct_python_programs"),
} | dict.fromkeys(run_peer.PEERS, run_peer.run_peer)


def create_harness(args, workspace):
    client = connect("local", model=args.model, base_url=args.base_url)
    client.timeout = None
    agent = create_agent("harness", client, workspace)
    agent.options = agent.options | {"temperature": run_peer.OPTIONS["temperature"]}
    return agent


def fingerprint_task(task, args):
    if args.arm == "harness":
        with TemporaryDirectory() as directory:
            return fingerprint_run(create_harness(args, Path(directory).resolve()), task)
    return run_peer.fingerprint_task(task, args)


def score_trial(task, trial, args):
    if args.arm == "harness":
        run = trials.run_trial("harness", partial(create_harness, args), task, trial)
    else:
        run = run_peer.run_trial(task, trial, args, SOLVERS[args.arm])
    fault = "" if run.passed else "the tests fail"
    return run.model_copy(update={"answer": "", "journal": [], "fault": fault})


def main(argv=None):
    parser = run_peer.create_parser(__doc__, ["harness", *SOLVERS])
    parser.add_argument("--checkout", type=Path, required=True, help="a clone of QuixBugs")
    args = run_peer.parse_arguments(parser, argv)
    with run_peer.exit_on_error():
        tasks = load_quixbugs(args.checkout)
        run_peer.run_missing_trials(tasks, args, score_trial, fingerprint_task)


if __name__ == "__main__":
    main()
