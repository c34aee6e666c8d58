"""`harness-mini ollama`, against a loopback stand-in for the documented API of Ollama."""

import json
import os
import signal
import socket
import sys

import httpx2
import pytest
from click.testing import CliRunner

from harness_mini import connect
from harness_mini.cli import app
from harness_mini.course.install.ollama import get_default_url
from harness_mini.models import connection_of, local_setup
from harness_mini.models.catalog import DEFAULT_MODEL, LOCAL_MODEL
from harness_mini.models.errors import CannotConnect
from harness_mini.models.local_setup import LocalSetup, load_setup, save_setup
from harness_mini.models.offline import OfflineAPI
from harness_mini.models.offline.server import serve_api
from harness_mini.models.script import use

PULL_MESSAGES = [
    {"status": "pulling manifest"},
    {"status": "pulling a", "digest": "a", "total": 2_000_000_000},
    {"status": "pulling a", "digest": "a", "total": 2_000_000_000, "completed": 2_000_000_000},
    {"status": "pulling b", "digest": "b", "total": 500_000_000, "completed": 500_000_000},
    {"status": "success"},
]
LISTENER = """\
import os, socket, sys
print(os.getpid(), sys.argv[1], "ANTHROPIC_API_KEY" in os.environ, flush=True)
server = socket.create_server(("127.0.0.1", int(os.environ["OLLAMA_HOST"].rpartition(":")[2])))
server.settimeout(30)
while True:
    server.accept()
"""


class FakeOllama:
    def __init__(self):
        self.windows = {"installed:latest": 4_096}  # by model name
        self.pull_messages, self.paths = PULL_MESSAGES, []
        self.max_window, self.max_loaded_window = 32_768, 32_768
        self.response = use("count_stock", product="mug")

    def __call__(self, request):
        body = json.loads(request.content or "{}")
        self.paths.append(request.url.path)
        match request.url.path:
            case "/api/version":
                return httpx2.Response(200, json={"version": "0.24.0"})
            case "/api/tags" | "/api/ps":
                models = [
                    {"name": name, "context_length": min(window, self.max_loaded_window)}
                    for name, window in self.windows.items()
                ]
                return httpx2.Response(200, json={"models": models})
            case "/api/pull":
                self.windows[body["model"]] = 4_096
                return httpx2.Response(200, text="\n".join(map(json.dumps, self.pull_messages)))
            case "/api/show":
                info = {"general.architecture": "a", "a.context_length": self.max_window}
                return httpx2.Response(200, json={"model_info": info})
            case "/api/create":
                self.windows[body["model"]] = body["parameters"]["num_ctx"]
                return httpx2.Response(200, json={"status": "success"})
        assert body["model"] in self.windows
        request = httpx2.Request("POST", request.url, json=body | {"model": DEFAULT_MODEL})
        return OfflineAPI(lambda _: self.response)(request)


@pytest.fixture(autouse=True)
def isolate_setup(tmp_path, monkeypatch):
    monkeypatch.setattr(local_setup, "get_setup_path", lambda: tmp_path / "local-model.json")
    monkeypatch.setenv("PATH", str(tmp_path))  # A real Ollama is never started.


@pytest.fixture
def server(monkeypatch):
    fake = FakeOllama()
    with serve_api(fake, lambda exchange: None) as fake.url:
        monkeypatch.setenv("OLLAMA_HOST", fake.url)
        yield fake


@pytest.fixture
def closed_url():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"http://127.0.0.1:{listener.getsockname()[1]}"


def run_ollama(*arguments, input=""):
    return CliRunner().invoke(app, ["ollama", *arguments], input=input)


def install_program(directory, source):
    (directory / "ollama").write_text(f"#!{sys.executable} -S\n{source}")
    (directory / "ollama").chmod(0o755)


def test_the_model_is_pulled_and_becomes_the_default(server):
    result = run_ollama(input="y\n")
    assert result.exit_code == 0, result.output
    assert "2.5/2.5 GB" in result.output and 'count_stock({"product": "mug"})' in result.output
    for model in (None, "haiku", LOCAL_MODEL):
        client = connect("local", model=model)
        assert str(client.base_url).rstrip("/") == server.url
        assert server.windows[connection_of(client).model] == connection_of(client).window == 8_192
    assert run_ollama().exit_code == 0 and server.paths.count("/api/pull") == 1


@pytest.mark.parametrize("answer", ["n\n", "\n", ""])
def test_nothing_is_pulled_without_consent(server, answer):
    assert run_ollama(input=answer).exit_code == 1
    assert "/api/pull" not in server.paths and load_setup() is None


def test_the_window_is_limited_by_the_model_and_options_are_remembered(server):
    server.max_window = 16_384
    assert run_ollama("--model", "installed", "--window", "20000").exit_code == 0
    assert run_ollama().exit_code == 0
    expected = LocalSetup(server.url, "installed", "installed:latest-ctx16384", 16_384)
    assert load_setup() == expected and server.windows["installed:latest"] == 4_096


@pytest.mark.parametrize(
    ("attribute", "value", "expected"),
    [
        ("pull_messages", [{"error": "no such host\x1b[2J"}], "no such host"),
        ("pull_messages", PULL_MESSAGES[:2], "again to resume"),
        ("pull_messages", ["<html>"], "is not Ollama"),
        ("response", "There are many.", "no tool call in 3 attempts"),
        ("max_loaded_window", 4_096, "pass --window 4096"),
    ],
)
def test_a_failed_step_keeps_the_previous_setup(server, attribute, value, expected):
    save_setup(previous := LocalSetup(server.url, "installed", "installed:latest", 4_096))
    setattr(server, attribute, value)
    result = run_ollama("--model", "other:1b", "--yes")
    assert result.exit_code == 1 and expected in result.output and "\x1b[2J" not in result.output
    assert load_setup() == previous


def test_a_missing_program_or_a_failed_start_is_explained(closed_url, tmp_path):
    assert "install it from https://ollama.com" in run_ollama("--base-url", closed_url).output
    install_program(tmp_path, "raise SystemExit(1)")
    assert str(tmp_path / "ollama.log") in run_ollama("--base-url", closed_url).output


def test_connect_starts_the_stopped_server_without_the_key(closed_url, tmp_path, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "canary")
    install_program(tmp_path, LISTENER)
    save_setup(LocalSetup(closed_url, "a", "a-ctx8192", 8_192))
    connect("local")
    process_id, *rest = (tmp_path / "ollama.log").read_text().split()
    os.kill(int(process_id), signal.SIGTERM)
    assert rest == ["serve", "False"]


def test_another_server_does_not_use_the_setup(closed_url):
    save_setup(LocalSetup(closed_url + "/saved", "a", "a-ctx4096", 4_096))
    connection = connection_of(connect("local", base_url=closed_url))
    assert (connection.model, connection.window) == (LOCAL_MODEL, 8_192)


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"version": 2}'])
def test_a_damaged_setup_is_named(content):
    local_setup.get_setup_path().write_bytes(content)
    with pytest.raises(CannotConnect, match=r"local-model\.json"):
        connect("local")


@pytest.mark.parametrize(
    ("host", "expected"),
    [
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":9000", "http://127.0.0.1:9000"),
        ("[::1]", "http://[::1]:11434"),
        ("https://models.example", "https://models.example"),
    ],
)
def test_ollama_host_is_parsed(monkeypatch, host, expected):
    monkeypatch.setenv("OLLAMA_HOST", host)
    assert get_default_url() == expected
