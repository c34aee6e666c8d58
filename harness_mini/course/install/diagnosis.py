"""The checks behind `harness-mini doctor`."""

import platform
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Literal

# Lazy, so that a missing library is reported by check_libraries instead of raising here.
lazy import anthropic
lazy from jupyter_client.kernelspec import KernelSpecManager
lazy from packaging.requirements import Requirement

from harness_mini.i18n import N_, _
from harness_mini.i18n.runtime_messages import translate_runtime_text
from harness_mini.rendering.text import get_display_width, pad_text
lazy from harness_mini import sandbox
lazy from harness_mini.course.install.copying import MATERIAL
lazy from harness_mini.models import connect, connection_of
lazy from harness_mini.models.errors import CannotConnect, explain
lazy from harness_mini.processes import shell_argv

PROBE_TIMEOUT_SECONDS = {"offline": 20.0, "live": 20.0, "local": 180.0}  # local loads the model
REINSTALL = N_("Delete .venv and run `python start.py`, or install harness-mini again.")
TOPICS = (
    N_("Python"),
    N_("Bash"),
    N_("Libraries"),
    N_("Course"),
    N_("Kernel"),
    N_("Sandbox"),
    N_("Model"),
)
LEVELS = (N_("ok"), N_("note"), N_("problem"))


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "note", "problem"]
    topic: str
    text: str

    def format(self) -> str:
        return format_column(self.level, LEVELS) + format_column(self.topic, TOPICS) + self.text


def format_column(label: str, labels: tuple[str, ...]) -> str:
    """Translate `label`, and pad it to one column more than the widest of `labels`."""
    return pad_text(_(label), max(get_display_width(_(each)) for each in labels) + 1)


def run_checks(backend: str | None, model: str | None, base_url: str | None) -> Iterator[Finding]:
    yield Finding("ok", "Python", _(t"{platform.python_version()} at {sys.executable}"))
    libraries = check_libraries(metadata.requires("harness-mini") or [])
    yield libraries
    if libraries.level == "ok":  # The other checks import them.
        yield check_course()
        yield check_kernel()
        yield check_shell()
        yield check_sandbox()
        yield check_model(backend, model, base_url)


def check_libraries(requirements: list[str]) -> Finding:
    mismatches = []
    for requirement in map(Requirement, requirements):
        if requirement.marker:  # Only for the tests or for development.
            continue
        try:
            version = metadata.version(requirement.name)
        except metadata.PackageNotFoundError:
            mismatches.append(_(t"{requirement.name} is missing"))
            continue
        if not requirement.specifier.contains(version, prereleases=True):
            mismatches.append(_(t"{requirement.name} is {version}, not {requirement.specifier}"))
    if mismatches:
        advice = _(REINSTALL)
        return Finding("problem", "Libraries", _(t"{'; '.join(mismatches)}. {advice}"))
    return Finding("ok", "Libraries", _("all installed, in versions that the course supports"))


def check_course() -> Finding:
    if chapters := list(MATERIAL.glob("chapters/*.ipynb")):
        return Finding("ok", "Course", _(t"{len(chapters)} chapters"))
    return Finding("problem", "Course", _("The chapters are missing. Download the course again."))


def check_kernel() -> Finding:
    kernel = KernelSpecManager().get_kernel_spec("python3")
    python = kernel.argv[0]  # Jupyter takes a bare "python" to mean the one that it runs on.
    if python in ("python", "python3") or Path(python).parent == Path(sys.executable).parent:
        return Finding("ok", "Kernel", _("notebooks run on this Python"))
    fix = _(t"Remove {kernel.resource_dir}, or open the course with `harness-mini lab`.")
    return Finding("note", "Kernel", _(t"Jupyter's python3 kernel is {python}. {fix}"))


def check_shell() -> Finding:
    if bash := shutil.which(shell_argv("true")[0]):
        return Finding("ok", "Bash", bash)
    return Finding("problem", "Bash", _("Not found. Install bash (on Windows, Git for Windows)."))


def check_sandbox() -> Finding:
    if sandbox.available():
        return Finding("ok", "Sandbox", _("commands run inside bubblewrap"))
    if sys.platform != "linux":
        fix = _("It needs Linux.")
    elif shutil.which("bwrap"):
        fix = _("bubblewrap is installed, but this system or container forbids user namespaces.")
    else:
        fix = _("For one, install bubblewrap (`sudo apt install bubblewrap`).")
    return Finding("note", "Sandbox", _(t"None: commands that you approve have your rights. {fix}"))


def check_model(backend: str | None, model: str | None, base_url: str | None) -> Finding:
    try:
        client = connect(backend, model=model, base_url=base_url)
    except CannotConnect as error:
        return Finding("problem", "Model", translate_runtime_text(str(error)))
    if message := probe_model(client):
        return Finding("problem", "Model", translate_runtime_text(message))
    connection = connection_of(client)
    if connection.backend == "offline":
        advice = _("For a free real model, run `harness-mini ollama`.")
        return Finding("ok", "Model", _(t"offline: scripts answer, and no key is used. {advice}"))
    text = _(t"{connection.model} is reachable, with a window of {connection.window:,} tokens")
    return Finding("ok", "Model", f"{connection.backend}: {text}")


def probe_model(client: anthropic.Anthropic) -> str | None:
    """Send one free request. If it fails, return one sentence with the cause and the fix."""
    connection = connection_of(client)
    messages = client.with_options(timeout=PROBE_TIMEOUT_SECONDS[connection.backend]).messages
    hello: list[anthropic.types.MessageParam] = [{"role": "user", "content": "Hello"}]
    try:
        if connection.backend == "live":  # Counting tokens tries the key and the model for free.
            messages.count_tokens(model=connection.model, messages=hello)
        else:
            messages.create(model=connection.model, messages=hello, max_tokens=1)
    except anthropic.AnthropicError as error:
        return explain(error, client)
    return None
