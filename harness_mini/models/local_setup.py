"""The model that `harness-mini ollama` set up, and starting Ollama's server when it is stopped."""

import json
import os
import shutil
import socket
import subprocess
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

from harness_mini.i18n import N_
from harness_mini.text_files import write_atomically
lazy from harness_mini.models.errors import CannotConnect

START_TIMEOUT_SECONDS = 60
LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "::1")


@dataclass(frozen=True)
class LocalSetup:
    base_url: str
    source_model: str
    model: str  # derived from `source_model`, with `window` as its context length
    window: int


def get_setup_path() -> Path:
    return user_data_path("harness-mini") / "local-model.json"


def save_setup(setup: LocalSetup) -> None:
    get_setup_path().parent.mkdir(parents=True, exist_ok=True)
    write_atomically(get_setup_path(), json.dumps({"version": 1} | asdict(setup)).encode())


def load_setup() -> LocalSetup | None:
    """Return the saved set-up, or None if there is none."""
    try:
        saved = json.loads(get_setup_path().read_bytes())
    except FileNotFoundError:
        return None
    except ValueError:
        saved = None
    match saved:
        case {
            "version": 1,
            "base_url": str(base_url),
            "source_model": str(source_model),
            "model": str(model),
            "window": int(window),
        }:
            return LocalSetup(base_url, source_model, model, window)
    raise CannotConnect(
        N_(
            f"{get_setup_path()} is not a set-up in format 1: "
            "delete it, and run `harness-mini ollama`."
        )
    )


def is_listening(base_url: str) -> bool:
    url = urlsplit(base_url)
    try:
        socket.create_connection((url.hostname, url.port or 80), timeout=5).close()
    except OSError:
        return False
    return True


def ensure_server(base_url: str) -> int | None:
    """Start `ollama serve` if `base_url` is a closed loopback port. Return the new process id.

    The server outlives this process, so that the model stays loaded between commands.
    """
    url = urlsplit(base_url)
    if url.scheme != "http" or url.hostname not in LOOPBACK_HOSTS or is_listening(base_url):
        return None
    address = url.netloc.rpartition("@")[2]
    if not (program := shutil.which("ollama")):
        raise CannotConnect(
            N_(
                f"No server answered at {address}, and `ollama` is not on PATH: "
                "install it from https://ollama.com, then open a new terminal."
            )
        )
    log_path = get_setup_path().with_name("ollama.log")
    log_path.parent.mkdir(parents=True, exist_ok=True)
    environment = {k: v for k, v in os.environ.items() if not k.startswith("ANTHROPIC_")}
    with log_path.open("wb") as log:
        process = subprocess.Popen(
            [program, "serve"],
            cwd=log_path.parent,
            env=environment | {"OLLAMA_HOST": f"http://{address}"},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            creationflags=getattr(subprocess, "DETACHED_PROCESS", 0),  # Windows only
        )
    deadline = time.monotonic() + START_TIMEOUT_SECONDS
    while process.poll() is None and time.monotonic() < deadline and not is_listening(base_url):
        time.sleep(0.05)
    if not is_listening(base_url):  # True also if a concurrent command started a server first.
        process.kill()
        process.wait()
        raise CannotConnect(N_(f"`ollama serve` did not start at {address}: see {log_path}."))
    process.returncode = 0  # Popen warns if it is garbage-collected without a return code.
    return process.pid
