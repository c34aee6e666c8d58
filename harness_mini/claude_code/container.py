"""Run a program under bubblewrap, on a copy of a project, with only the offline API to call.

The copy and an empty home directory are mounted at the paths of the originals, so absolute paths
in settings keep their meaning. Unlike the Bash sandbox, the file system starts empty.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

import harness_mini
from harness_mini.claude_code.program import find_program, get_unavailable_reason
from harness_mini.claude_code.project_copy import copy_directory, read_files
from harness_mini.models.offline import OfflineAPI
from harness_mini.models.offline.server import HOST, Exchange, serve_api
from harness_mini.models.script import Recorder, Request, Script
from harness_mini.processes import OutputCapture
from harness_mini.sandbox import BWRAP, ISOLATE, get_host_sockets, get_program_directories
from harness_mini.sandbox.protection import find_writable_repository

PORT = 18_080  # in the container's own network namespace
USER_ID = "1000"  # Claude Code refuses bypassPermissions to root.
SYSTEM_PATHS = """
    /usr /bin /sbin /lib /lib32 /lib64 /nix/store
    /etc/alternatives /etc/ld.so.cache /etc/localtime /etc/os-release /etc/ssl/certs
"""
API_ENVIRONMENT = {
    "ANTHROPIC_BASE_URL": f"http://{HOST}:{PORT}",
    "ANTHROPIC_API_KEY": "offline",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    "DISABLE_TELEMETRY": "1",
    "DISABLE_ERROR_REPORTING": "1",
    "DISABLE_AUTOUPDATER": "1",
}
# The first process in the container opens the port there, and passes the socket to the server.
LAUNCHER = f"""
import os, socket, sys
with socket.socket(fileno=int(sys.argv[1])) as channel:
    with socket.create_server(({HOST!r}, {PORT})) as listener:
        socket.send_fds(channel, [b"."], [listener.fileno()])
os.execvp(sys.argv[2], sys.argv[2:])
"""


@dataclass
class Container:
    """`project_copy` and `home_copy` are on the host. Programs see them as `project` and `home`."""

    project: Path
    home: Path
    directory: Path
    mounts: dict[Path, tuple[str, Path]] = field(default_factory=dict)  # by mount point
    requests: list[Request] = field(default_factory=list)  # those that reached the script
    exchanges: list[Exchange] = field(default_factory=list)  # rejected requests too
    stderr: str = ""

    @property
    def project_copy(self) -> Path:
        return self.directory / "project"

    @property
    def home_copy(self) -> Path:
        return self.directory / "home"

    def mount_copy(self, source: Path, copy: Path, mount_point: Path) -> None:
        for path in copy_directory(source, copy):
            self.mounts[mount_point / path.relative_to(source)] = ("--ro-bind", path)
        self.mounts[mount_point] = ("--bind", copy)

    def build_argv(self, env: Mapping[str, str]) -> list[str]:
        """Return the bubblewrap command, up to the program's own arguments."""
        mounts = {path: ("--ro-bind", path) for path in list_readable_paths(self.project)}
        for path in get_host_sockets():  # A read-only socket accepts connections.
            if not mounts.keys().isdisjoint(path.parents):
                mounts[path] = ("--ro-bind", Path(os.devnull))
        mounts |= self.mounts
        search_path = [str(Path(sys.executable).parent), *os.get_exec_path()]
        variables = {"PATH": os.pathsep.join(search_path), "HOME": str(self.home)}
        variables |= {"TMPDIR": "/tmp", "LANG": "C.UTF-8", "SHELL": "/bin/bash", "USER": "user"}
        argv = [BWRAP, *ISOLATE, "--unshare-user", "--uid", USER_ID, "--gid", USER_ID]
        argv += ["--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp"]
        for path, (option, source) in sorted(mounts.items()):  # parents before their contents
            argv += [option, str(source), str(path)]
        for name, value in (variables | dict(env) | API_ENVIRONMENT).items():
            argv += ["--setenv", name, value]
        return [*argv, "--chdir", str(self.project), "--"]

    @contextmanager
    def start(
        self,
        argv: Sequence[str],
        script: Script,
        timeout: float,
        env: Mapping[str, str] = frozendict(),
        window: int | None = None,
    ) -> Iterator[subprocess.Popen[bytes]]:
        """Yield the running program. On exit, or after `timeout` seconds, kill all its processes.

        Raises TimeoutError, or ScriptError if the script failed.
        """
        with ExitStack() as stack:
            channel, child_channel = map(stack.enter_context, socket.socketpair())
            descriptor = child_channel.fileno()
            launcher = [sys.executable, "-I", "-S", "-c", LAUNCHER, str(descriptor)]
            process = subprocess.Popen(
                [*self.build_argv(env), *launcher, *argv],
                env={},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                pass_fds=[descriptor],
                start_new_session=True,
            )
            child_channel.close()
            assert process.stdin and process.stdout and process.stderr
            stderr, timed_out = OutputCapture(process.stderr), threading.Event()

            def on_timeout() -> None:
                timed_out.set()
                kill_container(process)

            timer = threading.Timer(timeout, on_timeout)
            try:
                timer.start()
                _, descriptors, *_ = socket.recv_fds(channel, 1, 1)
                if descriptors:
                    api = OfflineAPI(Recorder(script, self.requests), window, bind_thinking=False)
                    listener = socket.socket(fileno=descriptors[0])
                    stack.enter_context(serve_api(api, self.exchanges.append, listener))
                elif not timed_out.is_set():
                    raise OSError(f"The sandbox did not start: {stderr.get_text().strip()}")
                yield process
            finally:
                timer.cancel()
                kill_container(process)
                process.wait()
                self.stderr = stderr.get_text()
                with suppress(BrokenPipeError):
                    process.stdin.close()
                process.stdout.close()
        for exchange in self.exchanges:
            if exchange.script_error:
                raise exchange.script_error
        if timed_out.is_set():
            raise TimeoutError(
                f"The run exceeded timeout={timeout:g} s, after {len(self.requests)} requests."
            )


def kill_container(process: subprocess.Popen[bytes]) -> None:
    """Kill bubblewrap's child, PID 1 of the container. The kernel then kills all the others."""
    with suppress(psutil.Error):
        for child in psutil.Process(process.pid).children() if process.poll() is None else []:
            child.kill()
    with suppress(subprocess.TimeoutExpired):
        process.wait(2)
    process.kill()


def list_readable_paths(project: Path) -> set[Path]:
    """List the system's programs, those on PATH with their libraries, and this package."""
    paths = {*map(Path, SYSTEM_PATHS.split()), *get_program_directories()}
    paths |= {path.with_name("lib") for path in paths if path.name == "bin"}
    paths |= {Path(sys.prefix), Path(sys.base_prefix), Path(harness_mini.__file__).parent}
    if (python := Path(sys.executable)).is_symlink():  # Its target may pass through another link.
        paths.update(python.readlink().parents[1:2])
    if program := find_program():
        paths.add(program.parents[1])
    private = (Path.home().resolve(), project)
    paths = {
        path
        for path in paths
        if path.is_absolute()
        and path.exists()
        and not path.is_relative_to(project)
        and not any(directory.is_relative_to(path.resolve()) for directory in private)
    }
    return {path for path in paths if paths.isdisjoint(path.parents)}


@contextmanager
def create_container(project: str | Path, home: str | Path | None = None) -> Iterator[Container]:
    """Copy `project`, and `home` as the home directory. The copies are deleted on exit."""
    project, user_home = Path(project).expanduser().resolve(), Path.home().resolve()
    if not project.is_dir():
        raise NotADirectoryError(f"project={project} is not a directory.")
    for source in (project, Path(home or project).expanduser().resolve()):
        if user_home.is_relative_to(source):
            raise ValueError(f"{source} contains your home directory. Name a project's directory.")
    if reason := get_unavailable_reason(needs_program=False):
        raise ValueError(reason)
    with tempfile.TemporaryDirectory(prefix="harness-mini-") as directory:
        container = Container(project, user_home, Path(directory))
        container.mount_copy(project, container.project_copy, project)
        trusted_paths = [project]
        repository = find_writable_repository(project)
        if repository and repository.root == project:
            git_directory = repository.common_directory
            if not git_directory.is_relative_to(project):  # a linked worktree or a submodule
                container.mount_copy(git_directory, Path(directory, "git"), git_directory)
                trusted_paths.append(git_directory.parent)
        container.home_copy.mkdir()
        trust = {str(path): {"hasTrustDialogAccepted": True} for path in trusted_paths}
        (container.home_copy / ".claude.json").write_text(json.dumps({"projects": trust}))
        container.mounts[user_home] = ("--bind", container.home_copy)
        if home:
            container.mount_copy(
                Path(home).expanduser().resolve(strict=True), container.home_copy, user_home
            )
        for name, text in {
            "passwd": f"user:x:{USER_ID}:{USER_ID}::{user_home}:/bin/bash\n",
            "group": f"user:x:{USER_ID}:\n",
            "hosts": f"{HOST} localhost\n",
        }.items():
            Path(directory, name).write_text(text)
            container.mounts[Path("/etc", name)] = ("--ro-bind", Path(directory, name))
        yield container


@dataclass(frozen=True)
class CommandRecord:
    stdout: str
    stderr: str
    exit_code: int
    requests: list[Request] = field(repr=False)
    exchanges: list[Exchange] = field(repr=False)
    files: dict[str, bytes] = field(repr=False)


def run_command(
    argv: Sequence[str], script: Script, project: str | Path, *, timeout: float = 60
) -> CommandRecord:
    """Run any client of the API in the container, such as a program that uses the Agent SDK."""
    with create_container(project) as container:
        with container.start(argv, script, timeout) as process:
            assert process.stdin and process.stdout
            process.stdin.close()
            stdout = OutputCapture(process.stdout)
            exit_code, output = process.wait(), stdout.get_text()
        files = read_files(container.project_copy)
    return CommandRecord(
        output, container.stderr, exit_code, container.requests, container.exchanges, files
    )
