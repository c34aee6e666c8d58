"""Find the script files that a hook or an MCP server runs."""

import os
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness_mini.extensions.folder import Folder
from harness_mini.i18n import N_
from harness_mini.measure.audit.components import Component, Server
from harness_mini.permissions import shell

PROJECT_DIR = re.compile(r"\$\{CLAUDE_PROJECT_DIR(:-[^{}]*)?\}|\$CLAUDE_PROJECT_DIR\b")
PLUGIN_ROOT = re.compile(r"\$\{CLAUDE_PLUGIN_ROOT(:-[^{}]*)?\}|\$CLAUDE_PLUGIN_ROOT\b")
ROOT_PLACEHOLDER = "/CLAUDE_PLUGIN_ROOT"  # unlike the real path, it needs no shell quoting
INTERPRETER = re.compile(r"(.*/)?(python[\d.]*|(ba|z)?sh|node|bun|deno|ruby|perl|tsx|npx|uv|pwsh)")
SCRIPT_SUFFIXES = (".py", ".sh", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl", ".ps1")
DEPENDENCY_DIRECTORIES = {"node_modules", ".venv", "venv", "vendor", "dist", "build", "target"}
# The command changes its working directory, or tests whether the script exists.
CONDITIONAL = re.compile(r"\bcd |--(directory|cwd)\b|(\[|\btest) +(! )?-[efx] ")


@dataclass(frozen=True)
class Script:
    path: Path | None  # None if it is outside the project, or known only at run time
    has_interpreter: bool

    def find_error(self, project: Folder) -> str:
        """Return why the script cannot start, or ""."""
        if self.path and not self.path.is_file():
            return N_(f"`{project.format_path(self.path)}` does not exist")
        if self.path and not self.has_interpreter and not os.access(self.path, os.X_OK):
            return N_(f"`{project.format_path(self.path)}` is not executable")
        return ""


def find_scripts(component: Component, project: Folder) -> Iterator[Script]:
    uses_shell = not isinstance(component, Server) and component.fields.get("args") is None
    line = component.command if uses_shell else shlex.join(component.words)
    is_conditional = CONDITIONAL.search(line) or "cwd" in component.fields
    line = PLUGIN_ROOT.sub(ROOT_PLACEHOLDER, PROJECT_DIR.sub(".", line))
    for part in shell.parse(line).parts:
        words = [word.value or word.text.strip('"') for word in part.words if not word.glob]
        if words and not part.redirect and (name := get_script_name(words)):
            path = None if is_conditional else resolve_script(name, component, project)
            yield Script(path, bool(INTERPRETER.fullmatch(words[0])))


def get_script_name(words: list[str]) -> str:
    """Return the file in `./check.sh` or `uv run check.py`, or "" for a program on the PATH."""
    program = words[0]
    if INTERPRETER.fullmatch(program):
        return next((word for word in words[1:4] if word.endswith(SCRIPT_SUFFIXES)), "")
    return program if "/" in program and "=" not in program else ""


def resolve_script(name: str, component: Component, project: Folder) -> Path | None:
    """Exclude external files and installed dependencies, which vary between machines."""
    root = component.plugin_root
    if root and name.startswith(ROOT_PLACEHOLDER):
        name = f"{root}/{name.removeprefix(ROOT_PLACEHOLDER)}"
    elif root and component.file != project.path / ".mcp.json":
        return None  # relative to the project that installs the plugin
    path = Path(os.path.normpath(project.path / name))
    if not path.is_relative_to(project.path):
        return None
    relative_path = path.relative_to(project.path)
    if re.search(r"[$`\0]", str(relative_path)) or DEPENDENCY_DIRECTORIES & {*relative_path.parts}:
        return None
    return path if project.get_origin(project.path).admits(path) else None
