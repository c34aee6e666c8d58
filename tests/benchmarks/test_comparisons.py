"""The runners of benchmarks/peers/run_peer.py and benchmarks/quixbugs.py, on a loopback server."""

import importlib
import json
import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest

from harness_mini import sandbox
from harness_mini.measure.runs import read_runs

pytestmark = pytest.mark.skipif(not sandbox.available(), reason="needs bubblewrap")

# The layout of a QuixBugs checkout, with a program of our own.
CHECKOUT = {
    "python_programs/double.py": "def double(number):\n    return number + 2\n",
    "correct_python_programs/double.py": "def double(number):\n    return number * 2\n",
    "json_testcases/double.json": "[[2], 4]\n[[5], 10]\n",
    "python_testcases/test_double.py": """\
import pytest
from load_testdata import load_json_testcases

if pytest.use_correct:
    from correct_python_programs.double import double
else:
    from python_programs.double import double

@pytest.mark.parametrize("arguments,result", load_json_testcases("double"))
def test_double(arguments, result):
    assert double(*arguments) == result
""",
}
# Speaks the pipe protocol of inside_sandbox.py. The prompt is code to run after one request.
STUB_PEER = """\
import json, sys
print(json.dumps({"messages": [], "options": {"stop": ["END"], "temperature": 1}}), flush=True)
answer = json.loads(input())["message"]["content"]
exec(sys.argv[2])
print(json.dumps({"status": "done", "answer": answer}))
"""


@pytest.fixture
def quixbugs(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    monkeypatch.setenv("PATH", os.environ["PATH"])  # the runner changes it
    return importlib.import_module("quixbugs")


@pytest.fixture
def ollama():
    state = SimpleNamespace(requests=[], text="7", status=200)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            state.requests.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
            self.send_response(state.status)
            self.end_headers()
            body = {"message": {"content": state.text}, "prompt_eval_count": 20, "eval_count": 3}
            self.wfile.write(json.dumps(body).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        state.url = f"http://127.0.0.1:{server.server_port}"
        yield state
        server.shutdown()


@pytest.fixture
def run_stub_peer(quixbugs, ollama, tmp_path, monkeypatch):
    (script := tmp_path / "peer.py").write_text(STUB_PEER)
    monkeypatch.setattr(quixbugs.run_peer, "PEER_SCRIPT", script)

    def run_command(*options, prompt="pass"):
        tasks = [{"id": name, "prompt": prompt, "answer": 7} for name in "abcd"]
        (tmp_path / "tasks.yaml").write_text(json.dumps({"version": 1, "tasks": tasks}))
        paths = [f"--tasks={tmp_path}/tasks.yaml", f"--out={tmp_path}/out.jsonl"]
        server = [f"--venv={sys.prefix}", f"--base-url={ollama.url}"]
        quixbugs.run_peer.main(["smolagents", *paths, *server, *options])
        return read_runs(tmp_path / "out.jsonl")

    return run_command


def test_peer_run_resumes_in_a_fixed_order_with_fixed_options(run_stub_peer, ollama):
    [first] = run_stub_peer("--limit=1")
    runs = run_stub_peer("--limit=2")
    assert (runs[0], len(runs), len(ollama.requests)) == (first, 2, 2)
    assert (first.passed, first.turns, first.input_tokens, first.output_tokens) == (True, 1, 20, 3)
    expected = {"stop": ["END"], "temperature": 0, "num_ctx": 8192, "num_predict": 600}
    assert ollama.requests[0]["options"] == expected
    with pytest.raises(SystemExit, match="change to the model"):
        run_stub_peer("--model=another")
    with pytest.raises(SystemExit, match="no task has the id 'z'"):
        run_stub_peer("--only", "a", "z")


def test_server_error_is_not_scored(run_stub_peer, ollama, tmp_path):
    ollama.status = 500
    with pytest.raises(SystemExit, match="returned 500"):
        run_stub_peer()
    assert read_runs(tmp_path / "out.jsonl") == []


def test_peer_that_exits_without_a_result_fails(run_stub_peer):
    [run] = run_stub_peer("--only=c", prompt="sys.exit()")
    assert (run.task, run.status, run.passed) == ("c", "aborted", False)


@pytest.fixture
def checkout(tmp_path):
    for name, text in CHECKOUT.items():
        (path := tmp_path / "checkout" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return tmp_path / "checkout"


def test_direct_fix_passes_and_results_quote_nothing(quixbugs, checkout, ollama, tmp_path):
    ollama.text = "Fixed:\n```python\ndef double(number):\n    return 2 * number\nexit(1)\n```"
    out = tmp_path / "out.jsonl"
    quixbugs.main(["direct", f"--checkout={checkout}", f"--out={out}", f"--base-url={ollama.url}"])
    assert [(run.task, run.passed) for run in read_runs(out)] == [("double", True)]
    assert "number + 2" in ollama.requests[0]["messages"][0]["content"]
    assert "number" not in out.read_text()


def test_editing_the_test_cases_does_not_pass(quixbugs, checkout, tmp_path):
    [task] = quixbugs.load_quixbugs(checkout)
    assert set(task.files) == {"double.py", "test_double.py", "cases.jsonl"}
    task.write_files(workspace := tmp_path / "workspace")
    (workspace / "cases.jsonl").write_text("[[2], 4]\n")
    assert task.find_fault(workspace, "")
