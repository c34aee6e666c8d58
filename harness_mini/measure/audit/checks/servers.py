"""Detect MCP servers that cannot start, or that download an unpinned package. None is started."""

import re
from collections.abc import Iterator

from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.i18n import N_
from harness_mini.measure.audit.checks.scripts import SCRIPT_SUFFIXES, find_scripts
from harness_mini.measure.audit.loading import ProjectConfig, read_text_or_empty

PACKAGE_RUNNER = re.compile(
    r"(?:^|[ /\\])(?:npx|bunx|pnpx|uvx|(?:pnpm|yarn) dlx|npm exec|bun x|pipx run|uv tool run"
    r"|(?P<container>docker|podman) run)(?:\.cmd|\.exe)? (?P<arguments>.*)"
)
PACKAGE_OPTIONS = ("--package", "--from", "--spec")
OPTIONS_WITHOUT_VALUE = re.compile(
    r"-[yqitd]+|--(yes|quiet|silent|bun|rm|init|interactive|tty|privileged|read-only|isolated"
    r"|refresh|offline|native-tls|(no|prefer|ignore)-.*|.*=.*)?"
)
EXACT_VERSION = re.compile(r".(@|==)v?\d+\.\d+(\.\d[\w.+-]*)?$|[@#][0-9a-f]{7,40}\b")
EXACT_IMAGE = re.compile(r"@sha256:|:[^/:]*\d[^/:]*$")


def check_servers(config: ProjectConfig) -> Iterator[Diagnostic]:
    dependencies = read_text_or_empty(config.project.path / "package.json")
    for server in config.servers:
        for script in find_scripts(server, config.project):
            if error := script.find_error(config.project):
                exists = script.path and script.path.is_file()
                code = "mcp-bad-server" if exists else "missing-script"
                message = N_(f"{error}, so MCP server `{server.name}` cannot start.")
                yield Diagnostic(server.file, server.line, code, message)
        package = find_unpinned_package(server.command)
        if package and f'"{package}"' not in dependencies:  # npx prefers an installed dependency
            message = N_(
                f"MCP server `{server.name}` runs whichever `{package}` was published last."
            )
            yield Diagnostic(server.file, server.line, "unpinned-server", message)


def find_unpinned_package(command: str) -> str:
    """Return the package or image that `command` downloads without an exact version, or ""."""
    if not (runner := PACKAGE_RUNNER.search(command)):
        return ""
    package = get_package_argument(runner["arguments"].split())
    is_local = package.startswith((".", "/", "$", "~")) or package.endswith(SCRIPT_SUFFIXES)
    is_pinned = (EXACT_IMAGE if runner["container"] else EXACT_VERSION).search(package)
    return "" if is_local or is_pinned else package


def get_package_argument(arguments: list[str]) -> str:
    """Return the value of an option in PACKAGE_OPTIONS, or else the first positional argument."""
    remaining = iter(arguments)
    for argument in remaining:
        option, _, value = argument.partition("=")
        if option in PACKAGE_OPTIONS:
            return value or next(remaining, "")
        if not argument.startswith("-"):
            return argument
        if not OPTIONS_WITHOUT_VALUE.fullmatch(argument):
            next(remaining, "")
    return ""
