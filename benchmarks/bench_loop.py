"""The whole loop against an unguarded SDK loop and other harnesses, on a loopback mock.

python -m benchmarks.bench_loop [PEER=VENV ...]   # pydantic-ai, smolagents, mini-swe-agent
"""

import json
import statistics
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx2

from harness_mini.models.catalog import cost_usd
from harness_mini.models.offline import OfflineAPI
from harness_mini.models.offline.stream import encode_stream
from harness_mini.models.script import use

RUNNER_SCRIPT = Path(__file__).parent / "peers" / "run_against_mock.py"
SUBMIT_COMMAND = "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT; echo Done."


class MockHandler(BaseHTTPRequestHandler):
    """Requests `calls_per_turn` tool calls for `turns` turns, in the request's API format."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.request_times.append(time.perf_counter())
        self.server.bodies.append(body if self.server.record_bodies else None)
        calls = self.get_next_tool_calls(
            {tool.get("function", tool)["name"] for tool in body["tools"]}
        )
        response = (
            build_chat_response(calls)
            if "chat" in self.path
            else build_messages_response(calls, body["model"])
        )
        data = (
            b"".join(encode_stream(response))
            if body.get("stream")
            else json.dumps(response).encode()
        )
        self.send_response(200)
        content_type = "text/event-stream" if body.get("stream") else "application/json"
        self.send_header("content-type", content_type)
        self.send_header("content-length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def get_next_tool_calls(self, tools):
        turn, calls_per_turn = len(self.server.request_times), self.server.calls_per_turn
        if turn > self.server.turns:
            if "bash" in tools:
                return [("last", "bash", {"command": SUBMIT_COMMAND})]
            return [("last", "final_answer", {"answer": "Done."})] * ("final_answer" in tools)
        pages = range(turn * calls_per_turn, (turn + 1) * calls_per_turn)
        if "bash" in tools:
            command = "sleep $SLEEP; printf '%02000d' "
            return [(f"c{n}", "bash", {"command": command + str(n)}) for n in pages]
        return [(f"c{n}", "fetch", {"page": n}) for n in pages]

    def log_message(self, *_):
        pass


def build_messages_response(calls, model):
    tool_calls = [
        {"type": "tool_use", "id": id, "name": name, "input": arguments}
        for id, name, arguments in calls
    ]
    return {
        "id": "msg_mock",
        "type": "message",
        "role": "assistant",
        "model": model,
        "content": tool_calls or [{"type": "text", "text": "Done."}],
        "stop_reason": "tool_use" if tool_calls else "end_turn",
        "stop_sequence": None,
        "stop_details": None,
        "usage": {"input_tokens": 1000, "output_tokens": 50},
    }


def build_chat_response(calls):
    tool_calls = [
        {
            "id": id,
            "type": "function",
            "function": {"name": name, "arguments": json.dumps(arguments)},
        }
        for id, name, arguments in calls
    ]
    message = {"role": "assistant", "content": None, "tool_calls": tool_calls}
    usage = {"prompt_tokens": 1000, "completion_tokens": 50, "total_tokens": 1050}
    return {"choices": [{"index": 0, "message": message}], "usage": usage}


def run_harness(name, python, turns, calls_per_turn=1, sleep=0, record_bodies=False):
    with ThreadingHTTPServer(("127.0.0.1", 0), MockHandler) as server:
        vars(server).update(
            turns=turns,
            calls_per_turn=calls_per_turn,
            record_bodies=record_bodies,
            request_times=[],
            bodies=[],
        )
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        argv = [python, RUNNER_SCRIPT, name, f"http://127.0.0.1:{server.server_port}", str(sleep)]
        start_time = time.perf_counter()
        with subprocess.Popen(argv, stdout=subprocess.PIPE, text=True) as process:
            cpu_seconds = next(float(line) for line in process.stdout if line[0].isdigit())
            server.seconds = time.perf_counter() - start_time
        server.shutdown()
    server.cpu_seconds = cpu_seconds
    return server


def compute_simulated_cost(bodies):
    """Return the offline API's cost in USD for the request `bodies`, with prompt caching."""
    api, total = OfflineAPI(lambda request: use("fetch", page=1), None), 0
    for body in bodies:
        body = {k: v for k, v in body.items() if k != "stream"}
        response = api(httpx2.Request("POST", "http://offline.invalid/v1/messages", json=body))
        response.read()
        total += cost_usd(body["model"], response.json()["usage"])
    return total


def measure_harness(name, python):
    times = run_harness(name, python, 2, calls_per_turn=8, sleep=0.25).request_times
    return {
        "CPU per turn, 200 turns (ms)": run_harness(name, python, 200).cpu_seconds / 200 * 1000,
        "cold start (s)": run_harness(name, python, 0).seconds,
        "eight 0.25 s reads, first turn (s)": times[1] - times[0],
        "eight 0.25 s reads, second turn (s)": times[2] - times[1],
    }


def main():
    interpreters = {"bare": sys.executable, "harness-mini": sys.executable}
    interpreters |= {
        name: f"{venv}/bin/python" for name, venv in (a.split("=") for a in sys.argv[1:])
    }
    rounds = [
        {name: measure_harness(name, path) for name, path in interpreters.items()} for _ in range(3)
    ]
    for metric in rounds[0]["bare"]:
        print(metric)
        median = {name: statistics.median(r[name][metric] for r in rounds) for name in interpreters}
        for name, value in median.items():
            print(f"  {name:16}{value:8.2f}{value / median['bare']:7.2f}x")
    print("simulated cost for 30 turns ($)")
    costs = {
        name: compute_simulated_cost(run_harness(name, python, 30, record_bodies=True).bodies)
        for name, python in interpreters.items()
        if name != "smolagents"  # OpenAI's API format has no cache breakpoints
    }
    for name, cost in costs.items():
        print(f"  {name:16}{cost:8.3f}{cost / costs['bare']:7.2f}x")


if __name__ == "__main__":
    main()
