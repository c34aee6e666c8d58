import ast
import importlib.metadata
import os
import re
import socket
import subprocess
import sys
import threading
import tomllib
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import start
from harness_mini.course.install.copying import list_course_files


def test_every_dependency_is_bounded_and_pinned_within_its_bounds():
    project = tomllib.loads((start.ROOT / "pyproject.toml").read_text())["project"]
    lines = (start.ROOT / "constraints.txt").read_text("ascii").splitlines()
    pins = dict(line.split(" ")[0].split("==") for line in lines)
    for group in [project["dependencies"], *project["optional-dependencies"].values()]:
        for requirement in map(Requirement, group):
            assert "<" in str(requirement.specifier), requirement
            assert pins[canonicalize_name(requirement.name)] in requirement.specifier, requirement


def test_wheel_contains_the_whole_course(tmp_path):
    [wheel] = WheelBuilder(str(start.ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site_directory, course_directory = tmp_path / "site", tmp_path / "私の 教材"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site_directory)
    # A locale that is not UTF-8, and the unpacked wheel ahead of the checkout.
    environment = os.environ | {"PYTHONPATH": str(site_directory), "LC_ALL": "C"}

    def run_python(*arguments, cwd):
        command = [sys.executable, *arguments]
        result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True)
        assert result.returncode == 0, result.stderr
        return os.fsdecode(result.stdout)

    run_python("-m", "harness_mini.cli", "init", course_directory, "--lang=ja", cwd=tmp_path)
    assert "ラボ 1" in (course_directory / "labs/01_model_and_harness.ipynb").read_text()
    assert [name for name in list_course_files() if not (course_directory / name).exists()] == []
    module_path = run_python(
        "-c", "import harness_mini.cli as cli; print(cli.__file__)", cwd=course_directory
    )
    assert Path(module_path.strip()).is_relative_to(site_directory)
    run_python("-m", "harness_mini.cli", "demo", cwd=course_directory)


def get_imported_modules(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            yield node.module.split(".")[0]


def test_every_module_that_the_package_imports_is_a_declared_dependency():
    project = tomllib.loads((start.ROOT / "pyproject.toml").read_text())["project"]
    declared = {canonicalize_name(Requirement(text).name) for text in project["dependencies"]}
    distributions = importlib.metadata.packages_distributions()
    undeclared = {
        (module, path.relative_to(start.ROOT).as_posix())
        for path in start.ROOT.glob("harness_mini/**/*.py")
        if "samples" not in path.parts  # Separate projects, which import their own modules.
        for module in get_imported_modules(path)
        if module not in {*sys.stdlib_module_names, "harness_mini"}
        and declared.isdisjoint(map(canonicalize_name, distributions.get(module, [])))
    }
    undeclared.discard(("pytest", "harness_mini/claude_code/pytest_plugin.py"))  # pytest loads it
    assert undeclared == set()


def test_older_python_gets_one_sentence():
    program = "import sys; sys.version_info = (3, 14, 8); exec(open('start.py').read())"
    result = subprocess.run(
        [sys.executable, "-c", program], cwd=start.ROOT, capture_output=True, text=True
    )
    [sentence] = result.stderr.splitlines()
    assert result.returncode == 1 and "needs Python 3.15, not 3.14: install it from" in sentence


def test_start_avoids_syntax_that_python_2_cannot_parse():
    nodes = list(ast.walk(ast.parse(Path(start.__file__).read_bytes(), feature_version=(3, 4))))
    displays = [node for node in nodes if isinstance(node, ast.List | ast.Tuple | ast.Set)]
    assert not any(isinstance(item, ast.Starred) for node in displays for item in node.elts)
    assert not any(isinstance(node, ast.JoinedStr) for node in nodes)


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """Point start.py at an empty checkout, and record its commands instead of running them."""
    for name in ["pyproject.toml", "constraints.txt"]:
        (tmp_path / name).touch()
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(start, "WHEELS", tmp_path / "wheels")
    monkeypatch.setattr(start, "PYTHON", str(tmp_path / ".venv/bin/python"))
    monkeypatch.setattr(start, "exec_module", lambda name, arguments: None)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.chdir(tmp_path)
    recorded_commands = []

    def record_command(command):
        recorded_commands.append(" ".join(command))
        if "--clear" in command:
            Path(start.PYTHON).parent.mkdir(parents=True, exist_ok=True)
            Path(start.PYTHON).unlink(missing_ok=True)
            Path(start.PYTHON).symlink_to(sys.executable)
        if "download" in command:
            Path(".venv/wheels").mkdir()
            Path(".venv/wheels/new.whl").touch()
        return 0, ""

    monkeypatch.setattr(start, "run_command", record_command)
    return recorded_commands


def count_rebuilds(commands):
    return sum("venv --clear" in command for command in commands)


def test_one_install_serves_every_command_and_takes_only_wheels(commands):
    for arguments in (["setup"], [], ["test"], ["demo"]):
        start.main(arguments)
    assert (len(commands), count_rebuilds(commands)) == (3, 1)
    assert all("--only-binary :all:" in command for command in commands[1:])


def test_new_pins_update_the_venv_without_rebuilding_it(commands):
    start.main(["setup"])
    Path("constraints.txt").write_text("newer")
    start.main(["setup"])
    assert (len(commands), count_rebuilds(commands)) == (5, 1)


@pytest.mark.parametrize("damage", ["release 0.1.0", "other version", "incomplete", "dangling"])
def test_unusable_venv_is_rebuilt(commands, damage):
    start.main(["setup"])
    stamp = Path(".venv/installed")
    if damage == "release 0.1.0":
        stamp.write_text("0" * 64)
    elif damage == "other version":
        stamp.write_text(re.sub(r"3\d\d", "311", stamp.read_text(), count=1))
    elif damage == "incomplete":
        stamp.unlink()
    else:
        Path(start.PYTHON).unlink()
        Path(start.PYTHON).symlink_to("uninstalled-python")
    start.main(["setup"])
    assert count_rebuilds(commands) == 2


def test_linked_venv_is_unlinked_before_it_is_cleared(commands, tmp_path):
    (tmp_path / "shared").mkdir()
    start.VENV.symlink_to("shared")
    start.main(["setup"])
    assert not start.VENV.is_symlink() and not any((tmp_path / "shared").iterdir())


def test_wheel_directory_replaces_the_network(commands):
    start.WHEELS.mkdir()
    start.main(["setup"])
    assert ["--no-index" in command for command in commands] == [False, True, True]


def test_wheels_command_replaces_stale_wheels(commands):
    start.WHEELS.mkdir()
    (start.WHEELS / "stale.whl").touch()
    start.main(["wheels"])
    assert not any("--no-index" in command for command in commands)
    assert "--only-binary :all:" in commands[-1]
    assert [path.name for path in start.WHEELS.iterdir()] == ["new.whl"]


@pytest.mark.parametrize(
    ("output", "expected_cause"),
    [
        ("Failed to download `scipy`\n  cause: No space left\n  on device", "the disk is full"),
        ("Error: [Errno 13] Permission denied: '.venv'", "not writable"),
        ("was not created successfully because ensurepip is not\navailable.", "no ensurepip"),
        ("error: Failed to fetch\n  cause: invalid peer certificate: UnknownIssuer", "not trusted"),
        ("connection broken by 'SSLError([SSL: CERTIFICATE_VERIFY_FAILED])'", "not trusted"),
        ("Segmentation fault", "see the installer's output"),
    ],
)
def test_failure_names_its_cause_and_is_retried(commands, monkeypatch, output, expected_cause):
    monkeypatch.setattr(start, "run_command", lambda command: (1, output))
    for _ in range(2):
        with pytest.raises(SystemExit, match=f"Setup failed: .*{expected_cause}"):
            start.main(["setup"])


class MockIndexHandler(BaseHTTPRequestHandler):
    """Answers /STATUS/... with that status, and lists no file but a source distribution."""

    def do_GET(self):
        self.send_response(int(self.path.split("/")[1]))
        self.send_header("content-type", "text/html")
        self.end_headers()
        self.wfile.write(b'<a href="example-1.0.tar.gz">example-1.0.tar.gz</a>')

    def log_message(self, *_):
        pass


@pytest.fixture
def index_urls(monkeypatch):
    for name in [name for name in os.environ if name.startswith(("PIP_", "UV_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "1")
    monkeypatch.setenv("PIP_RETRIES", "0")
    monkeypatch.setenv("UV_NO_CONFIG", "1")
    monkeypatch.setenv("UV_HTTP_RETRIES", "0")
    with ThreadingHTTPServer(("127.0.0.1", 0), MockIndexHandler) as server, socket.socket() as idle:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        idle.bind(("127.0.0.1", 0))  # Bound but not listening, so it refuses connections.
        yield {
            "server": f"http://127.0.0.1:{server.server_port}",
            "closed_port": f"http://127.0.0.1:{idle.getsockname()[1]}",
        }
        server.shutdown()


@pytest.mark.parametrize("installer", [["pip"], ["uv", "pip"]], ids=" ".join)
@pytest.mark.parametrize(
    ("source_option", "expected_cause"),
    [
        ("--index-url={server}/200", "the package index has no wheel"),
        ("--index-url={server}/403", "refused access"),
        ("--index-url={server}/503", "cannot be reached"),
        ("--index-url={closed_port}", "cannot be reached"),
        ("--no-index", "wheels/ has no wheel .* Delete wheels/"),
    ],
)
def test_real_installer_failure_names_its_cause(
    index_urls, installer, source_option, expected_cause
):
    options = [*start.PINNED_WHEELS_ONLY, "--dry-run", source_option.format(**index_urls)]
    with pytest.raises(SystemExit, match=f"Setup failed: .*{expected_cause}"):
        start.run_installer([sys.executable, "-m", *installer, "install", "example", *options])


@pytest.mark.parametrize("arguments", [["--lang", "ja"], ["setup", "--lang=ja"], ["demo"]])
def test_language_comes_from_the_option_or_the_copy(commands, capsys, arguments):
    Path("my-course").mkdir()
    Path("my-course/.course-language").write_text("ja\n" if arguments == ["demo"] else "en\n")
    start.main(arguments)
    assert os.environ["HARNESS_MINI_LANG"] == "ja"
    assert "インストール" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [["--lang", "jp"], ["--lang"]])
def test_unknown_language_is_refused_before_installing(commands, arguments):
    with pytest.raises(SystemExit, match="one of: en, ja"):
        start.main(arguments)
    assert commands == []
