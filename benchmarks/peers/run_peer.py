"""Run another harness on a task file, with the same Ollama model, checks and step limit.

    python benchmarks/peers/run_peer.py smolagents --venv ../smolagents --out peers.jsonl

The peer is installed in a virtual environment of its own and runs inside the sandbox.
That has no network, so its requests pass through a pipe, and are counted and forwarded.
Repeat a command to resume it. docs/results.md has the steps.
"""

import argparse
import json
import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import httpx2

from harness_mini import sandbox
from harness_mini.measure.evals import execute_jobs
from harness_mini.measure.evals.resuming import lock_results
from harness_mini.measure.fingerprint import compute_fingerprint, find_changed_parts
from harness_mini.measure.runs import Run, append_run, read_runs
from harness_mini.measure.tasks import FRESH_TASKS, load_tasks, sample_tasks
from harness_mini.processes import get_inherited_environment

PEER_SCRIPT = Path(__file__).resolve().with_name("inside_sandbox.py")
PEERS = ["forge-guardrails", "smolagents", "mini-swe-agent", "mini-swe-agent-text"]
# Our loop doubles its limit of 300 tokens after a cut-off response. The peers start from double.
OPTIONS = {"temperature": 0, "num_ctx": 8_192, "num_predict": 600}
# Between two requests. smolagents cannot interrupt an infinite loop in the model's code.
STEP_TIMEOUT_SECONDS = 600


class Conversation:
    """Sends one run's requests to Ollama, and records their usage and new messages."""

    def __init__(self, args, prompt):
        self.args = args
        self.responses = []
        self.journal = [{"role": "user", "content": prompt}]
        self.message_count = 2  # the peer's system prompt and its wording of the task

    def send_request(self, request):
        options = request.get("options", {}) | OPTIONS
        body = request | {"model": self.args.model, "stream": False, "options": options}
        url = f"{self.args.base_url.rstrip('/')}/api/chat"
        response = httpx2.post(url, json=body, timeout=None, trust_env=False)
        if response.is_error:
            raise ValueError(f"{url} returned {response.status_code}: {response.text[:300]}")
        self.responses.append(data := response.json())
        for message in request["messages"][self.message_count :]:
            if message["role"] != "assistant":
                self.journal.append({"role": "user", "content": message["content"]})
        self.message_count = len(request["messages"])
        calls = [call["function"] for call in data["message"].get("tool_calls", [])]
        lines = [data["message"]["content"], *(json.dumps(c, ensure_ascii=False) for c in calls)]
        self.journal.append({"role": "assistant", "content": "\n".join(filter(None, lines))})
        return data


def run_peer(task, workspace, conversation, args):
    """Forward the peer's requests until it ends. Return its status and answer."""
    argv = [f"{args.venv}/bin/python", str(PEER_SCRIPT), args.arm, task.prompt]
    with (
        TemporaryFile() as stderr_file,
        subprocess.Popen(
            sandbox.wrap(argv, workspace, readable=[PEER_SCRIPT, args.venv]),
            env=get_inherited_environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr_file,
            text=True,
        ) as process,
    ):
        try:
            while line := read_line(process):
                if "status" in (message := json.loads(line)):
                    return message["status"], message["answer"]
                response = conversation.send_request(message)
                print(json.dumps(response), file=process.stdin, flush=True)
        finally:
            process.kill()
        stderr_file.seek(0)
        log = stderr_file.read().decode(errors="replace")[-2_000:]
    if not conversation.responses:
        raise ValueError(f"{args.arm} did not start from --venv {args.venv}:\n{log}")
    # The model's code may have hung or ended the process, so the run is scored.
    print(f"{args.arm} ended without a result on {task.id}:\n{log}", file=sys.stderr)
    return "aborted", ""


def read_line(process):
    """Return the next line, or "" if the process ends or exceeds STEP_TIMEOUT_SECONDS."""
    watchdog = threading.Timer(STEP_TIMEOUT_SECONDS, process.kill)
    watchdog.start()
    try:
        return process.stdout.readline()
    finally:
        watchdog.cancel()


def fingerprint_task(task, args):
    return compute_fingerprint(
        model=[args.model, OPTIONS],
        prompt=PEER_SCRIPT.read_text() if args.arm in PEERS else None,
        tools=args.arm,
        data=task.model_dump(exclude={"check"}),
    )


def run_trial(task, trial, args, solve=run_peer):
    """Run `solve` in a new workspace, and score the result."""
    conversation = Conversation(args, task.prompt)
    with TemporaryDirectory(prefix="eval-", ignore_cleanup_errors=True) as directory:
        workspace, start_time = Path(directory).resolve(), time.perf_counter()
        task.write_files(workspace)
        status, answer = solve(task, workspace, conversation, args)
        seconds = time.perf_counter() - start_time
        fault = task.find_fault(workspace, answer)
    serialized = json.dumps([answer, conversation.journal]).replace(str(workspace), "/workspace")
    for prefix in filter(None, [args.venv, sys.prefix]):
        serialized = serialized.replace(str(prefix), "/venv")
    answer, journal = json.loads(serialized)
    return Run(
        arm=args.arm,
        task=task.id,
        trial=trial,
        kind=task.kind,
        split=task.split,
        passed=not fault,
        fault=fault,
        status=status,
        answer=answer,
        turns=len(conversation.responses),
        input_tokens=sum(data.get("prompt_eval_count", 0) for data in conversation.responses),
        output_tokens=sum(data.get("eval_count", 0) for data in conversation.responses),
        cost_usd=0,
        seconds=round(seconds, 1),
        model=args.model,
        date=date.today().isoformat(),
        fingerprint=fingerprint_task(task, args),
        journal=journal,
    )


def select_tasks(tasks, only=None, limit=None):
    if unknown_ids := set(only or ()) - {task.id for task in tasks}:
        raise ValueError(f"--only: no task has the id {min(unknown_ids)!r}.")
    return sample_tasks([task for task in tasks if not only or task.id in only], limit)


def run_missing_trials(tasks, args, run=run_trial, fingerprint=fingerprint_task):
    """Append to `args.out` each selected trial that it lacks. An error stops without a score."""
    if not sandbox.available():
        raise ValueError(f"This runs a model's code. {sandbox.get_unavailable_reason()}")
    # In a command, `python` is this interpreter for every arm.
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    tasks = {task.id: task for task in select_tasks(tasks, args.only, args.limit)}
    with lock_results(args.out):
        previous_runs = [old for old in read_runs(args.out) if old.arm == args.arm]
        for old in (old for old in previous_runs if old.task in tasks):
            if parts := find_changed_parts(old.fingerprint, fingerprint(tasks[old.task], args)):
                raise ValueError(
                    f"{args.out} holds a run of {old.arm!r} from before a change to the "
                    f"{' and '.join(parts)}. Write to a new file."
                )
        finished = {(old.task, old.trial) for old in previous_runs}
        jobs = [
            partial(lambda task, trial, cancellation=None: run(task, trial, args), task, trial)
            for trial in range(1, args.trials + 1)
            for task in tasks.values()
            if (task.id, trial) not in finished
        ]
        for number, result in enumerate(execute_jobs(jobs, args.jobs, None), 1):
            append_run(args.out, result)
            outcome = "passed" if result.passed else "failed"
            print(f"{number}/{len(jobs)} {result.task}: {outcome} ({result.status})", flush=True)


def parse_count(text):
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is less than 1")
    return int(text)


def create_parser(description, arms):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("arm", choices=arms)
    parser.add_argument("--venv", type=lambda name: Path(name).resolve(), help="of the peer")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--base-url", default="http://127.0.0.1:11434")
    parser.add_argument("--model", default="smol3")
    parser.add_argument("--only", nargs="+", metavar="ID", help="run only these tasks")
    parser.add_argument("--limit", type=parse_count, help="run a fixed random sample of this size")
    parser.add_argument("--trials", type=parse_count, default=1)
    parser.add_argument("--jobs", type=parse_count, default=1)
    return parser


def parse_arguments(parser, argv):
    args = parser.parse_args(argv)
    if args.arm in PEERS and not args.venv:
        parser.error(f"{args.arm} needs --venv, the virtual environment that it is installed in")
    return args


@contextmanager
def exit_on_error():
    try:
        yield
    except httpx2.HTTPError as error:
        sys.exit(f"The request to {error.request.url} failed: {error}. Is Ollama running?")
    except (ValueError, OSError) as error:
        sys.exit(str(error))


def main(argv=None):
    parser = create_parser(__doc__, PEERS)
    parser.add_argument("--tasks", type=Path, default=FRESH_TASKS, help="default: held-out tasks")
    parser.add_argument("--split", choices=["dev", "unseen"])
    args = parse_arguments(parser, argv)
    with exit_on_error():
        run_missing_trials(load_tasks(args.tasks, args.split), args)


if __name__ == "__main__":
    main()
