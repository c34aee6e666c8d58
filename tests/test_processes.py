import os
import signal
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

from harness_mini.processes import RETAINED_BYTES, run_process, shell_argv

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX process groups")


@pytest.fixture
def run(tmp_path):
    def run(command, timeout=30, **options):
        return run_process(shell_argv(command), cwd=tmp_path, timeout=timeout, **options)

    return run


def wait_until(condition):
    for _ in range(1000):
        if condition():
            return True
        time.sleep(0.01)
    return False


def has_exited(pid):
    try:
        return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def call_when_started(tmp_path, action):
    """Call `action` as soon as the command has created the file `started`."""
    threading.Thread(target=lambda: wait_until((tmp_path / "started").exists) and action()).start()


def test_streams_and_exit_code(run):
    result = run("echo 日本語; echo oops >&2; exit 3")
    assert (result.stdout, result.stderr, result.exit_code) == ("日本語\n", "oops\n", 3)
    assert not result.timed_out and not result.interrupted


def test_input_is_closed_or_supplied(run):
    assert run("cat; test -c /dev/stdin && echo null device").stdout == "null device\n"
    assert run("wc -c", stdin="é" * 500_000).stdout.strip() == "1000000"
    assert run("true", stdin="x" * 1_000_000).exit_code == 0  # never read


def test_invalid_bytes_are_replaced(run):
    assert run(r"printf 'a\xffb'").stdout == "a\ufffdb"


def test_large_output_keeps_its_head_and_tail(run):
    stdout = run("echo first; head -c 20000000 /dev/zero; echo last").stdout
    assert stdout.startswith("first\n") and stdout.endswith("last\n")
    assert "[18,000,011 bytes dropped]" in stdout
    assert len(stdout) < 2 * RETAINED_BYTES + 100


def test_endless_output_times_out(run):
    result = run("yes", timeout=0.3)
    assert result.timed_out and not result.interrupted
    assert result.stdout.startswith("y\ny\n") and len(result.stdout) < 2 * RETAINED_BYTES + 100


def test_stop_keeps_partial_output(run, tmp_path):
    stop = threading.Event()
    call_when_started(tmp_path, stop.set)
    result = run("echo partial; touch started; sleep 60", stop=stop)
    assert result.interrupted and not result.timed_out and result.stdout == "partial\n"


@posix
def test_ctrl_c_kills_the_tree_and_propagates(run, tmp_path):
    call_when_started(tmp_path, lambda: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        run("sleep 60 & echo $! > pid; touch started; wait")
    assert wait_until(lambda: has_exited((tmp_path / "pid").read_text()))


@pytest.mark.skipif(sys.platform != "linux", reason="needs setsid")
@pytest.mark.parametrize("launcher", ["", "nohup", "setsid", "env -i", "setsid env -i"])
def test_no_grandchild_outlives_the_command(run, launcher):
    child = "/bin/sh -c 'echo $$; : > started; exec /bin/sleep 60'"
    result = run(f"({launcher} {child} &); until [ -e started ]; do sleep 0.01; done")
    assert result.exit_code == 0 and not result.timed_out
    assert wait_until(lambda: has_exited(result.stdout))


def test_a_concurrent_command_is_not_killed(run, tmp_path):
    def run_concurrent_command():
        results.append(run("touch second; until [ -e go ]; do sleep 0.01; done; echo alive"))

    results = []
    thread = threading.Thread(target=run_concurrent_command)
    call_when_started(tmp_path, thread.start)
    run("touch started; until [ -e second ]; do sleep 0.01; done")
    (tmp_path / "go").touch()
    thread.join()
    assert results[0].stdout == "alive\n"


def test_credentials_are_not_inherited_under_any_name(run, monkeypatch):
    for name in ["ANTHROPIC_API_KEY", "GH_TOKEN", "DATABASE_URL", "STRIPE", "SSH_AUTH_SOCK"]:
        monkeypatch.setenv(name, "fake-secret")
    monkeypatch.setenv("JAVA_HOME", "/opt/java")
    stdout = run("env", env={"EXTRA": "given"}).stdout
    assert "fake-secret" not in stdout
    assert "JAVA_HOME=/opt/java" in stdout and "EXTRA=given" in stdout


@posix
def test_python_is_found_but_the_project_takes_precedence(tmp_path, monkeypatch):
    project_python = tmp_path / "python"
    monkeypatch.setenv("PATH", str(tmp_path))

    def find_python():
        argv = ["/bin/sh", "-c", "command -v python"]
        return Path(run_process(argv, cwd=tmp_path, timeout=30).stdout.strip())

    assert find_python().parent == Path(sys.executable).parent
    project_python.touch(mode=0o755)
    assert find_python() == project_python


def test_a_quick_edit_is_not_hidden_by_stale_bytecode(run, tmp_path):
    module = tmp_path / "answer.py"
    for value in "12":
        module.write_text(f"print({value})")
        os.utime(module, (0, 0))
        assert run("python -S -c 'import answer'").stdout.strip() == value


def test_a_locale_that_is_not_installed_adds_no_warning_to_the_output(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "xx_XX.UTF-8")
    result = run("echo $LANG")
    assert (result.stdout, result.stderr) == ("xx_XX.UTF-8\n", "")
