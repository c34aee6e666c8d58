"""A project's own commands, and a proposal for them from its files."""

import json
import re
import sys
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path

from harness_mini.messages import Json

VENV_PROGRAMS = ".venv/Scripts" if sys.platform == "win32" else ".venv/bin"
NODE_INSTALL_COMMANDS = {
    "pnpm-lock.yaml": "pnpm install --frozen-lockfile",
    "yarn.lock": "yarn install --frozen-lockfile",
    "bun.lock": "bun install --frozen-lockfile",
    "package-lock.json": "npm ci",
}
NODE_WEB_PACKAGES = """
    @angular/core @nestjs/core @sveltejs/kit astro express fastify hono koa next nuxt react-scripts
"""
DEVELOPMENT_GROUPS = ("dev", "test", "tests", "testing")


@dataclass(frozen=True)
class Commands:
    """Bash command lines, run in the worktree's root. An empty one is skipped."""

    setup: str = ""  # installs dependencies, which a new worktree lacks
    test: str = ""
    lint: str = ""
    seed: str = ""  # adds test data; the data preparer may append arguments
    start: str = ""  # serves the web app until it is killed

    def format_list(self) -> str:
        return "\n".join(f"- {name}: {line or '(none)'}" for name, line in vars(self).items())


def detect_commands(root: Path) -> Commands:
    """Propose commands from the files in `root`. This reads files and runs nothing."""
    detectors = detect_python, detect_node, detect_rust, detect_go, detect_make
    proposals = [detect(root) for detect in detectors]
    commands = next((proposal for proposal in proposals if proposal.test), Commands())
    if (root / ".gitmodules").is_file():
        steps = ["git submodule update --init --recursive", commands.setup]
        return replace(commands, setup=" && ".join(filter(None, steps)))
    return commands


def read_manifest(path: Path) -> Json:
    """Return the content of a JSON or TOML file, or {} if it is missing or invalid."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        content = json.loads(text) if path.suffix == ".json" else tomllib.loads(text)
    except OSError, ValueError:
        return {}
    return content if isinstance(content, dict) else {}


def detect_python(root: Path) -> Commands:
    """Use an environment in the worktree: the user's own may import the user's checkout."""
    manifest = read_manifest(root / "pyproject.toml")
    tools = manifest.get("tool", {})
    requirements = [
        path.name
        for path in sorted(root.glob("requirements*.txt"))
        if re.fullmatch(r"requirements([-_](dev|tests?))?\.txt", path.name)
    ]
    is_package = "project" in manifest or "poetry" in tools or (root / "setup.py").is_file()
    has_tests = any(any(root.glob(name)) for name in ("test_*.py", "test*/**/test_*.py"))
    has_node_tests = bool(detect_node(root).test)
    if not has_tests and (has_node_tests or not (is_package or requirements)):
        return Commands()
    has_ruff = "ruff" in tools or any(root.glob("*ruff.toml"))
    python = f"{VENV_PROGRAMS}/python"
    if (root / "uv.lock").is_file():
        setup = "uv sync --frozen --all-extras"
    elif (root / "poetry.lock").is_file():
        setup = "POETRY_VIRTUALENVS_IN_PROJECT=true poetry install"
    else:
        extras = manifest.get("project", {}).get("optional-dependencies", {})
        selected = ",".join(name for name in DEVELOPMENT_GROUPS if name in extras)
        groups = manifest.get("dependency-groups", {})
        arguments = [f'-e ".[{selected}]"' if selected else "-e ."] if is_package else []
        arguments += [f"-r {name}" for name in requirements]
        arguments += [f"--group {name}" for name in DEVELOPMENT_GROUPS if name in groups]
        arguments += ["pytest ruff" if has_ruff else "pytest"]
        setup = f"python -m venv .venv && {python} -m pip install {' '.join(arguments)}"
    lint = f"{python} -m ruff check --no-fix ." if has_ruff else ""
    if (root / "manage.py").is_file():
        manage = f"{python} manage.py"
        return Commands(
            setup, f"{manage} test", lint, f"{manage} migrate", f"{manage} runserver $PORT"
        )
    return Commands(setup, f"{python} -m pytest", lint)


def detect_node(root: Path) -> Commands:
    manifest = read_manifest(root / "package.json")
    scripts = manifest.get("scripts") or {}
    packages = {*(manifest.get("dependencies") or {}), *(manifest.get("devDependencies") or {})}
    installs = (line for name, line in NODE_INSTALL_COMMANDS.items() if (root / name).is_file())
    setup = next(installs, "npm install --no-package-lock")

    def find_script(*names: str) -> str:
        return next((f"{setup.split()[0]} run {name}" for name in names if name in scripts), "")

    is_web_app = (
        not packages.isdisjoint(NODE_WEB_PACKAGES.split())
        or any((root / name).is_file() for name in ("index.html", "public/index.html"))
        or "serve" in str(scripts.get("start"))
    )
    return Commands(
        setup,
        "" if "no test specified" in str(scripts.get("test")) else find_script("test"),
        find_script("lint"),
        find_script("seed", "db:seed"),
        find_script("dev", "start") if is_web_app else "",
    )


def detect_rust(root: Path) -> Commands:
    return Commands("cargo fetch", "cargo test") if (root / "Cargo.toml").is_file() else Commands()


def detect_go(root: Path) -> Commands:
    commands = Commands("go mod download", "go test ./...", "go vet ./...")
    return commands if (root / "go.mod").is_file() else Commands()


def detect_make(root: Path) -> Commands:
    text = path.read_text(errors="replace") if (path := root / "Makefile").is_file() else ""
    targets = re.findall(r"(?m)^(setup|test|lint|seed):", text)
    return Commands(**{name: f"make {name}" for name in targets})
