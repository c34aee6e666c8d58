import json
import socket

from click.testing import CliRunner

from harness_mini import sandbox
from harness_mini.cli import app
from harness_mini.course.install import diagnosis


def run_doctor(*arguments):
    return CliRunner().invoke(app, ["doctor", *arguments])


def test_a_key_is_neither_used_nor_printed(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "canary-secret")
    result = run_doctor()
    assert result.exit_code == 0, result.output
    assert "offline" in result.output and "canary" not in result.output


def test_live_without_a_key_names_the_fix():
    result = run_doctor("--backend", "live")
    assert result.exit_code == 1 and "set ANTHROPIC_API_KEY" in result.output


def test_local_without_a_server_names_the_fix():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        address = f"http://me:canary@127.0.0.1:{not_listening.getsockname()[1]}"
        finding = diagnosis.check_model("local", None, address)
    assert finding.level == "problem"
    assert "harness-mini ollama" in finding.text and "canary" not in finding.text


def test_missing_and_unsupported_libraries_are_named():
    finding = diagnosis.check_libraries(["click<0.1", "absent", "other; extra == 'dev'", "rich"])
    assert "click is" in finding.text and "absent is missing" in finding.text
    assert "other" not in finding.text and "rich" not in finding.text


def test_a_kernel_on_another_python_is_named(tmp_path, monkeypatch):
    kernel_directory = tmp_path / "kernels" / "python3"
    kernel_directory.mkdir(parents=True)
    (kernel_directory / "kernel.json").write_text(json.dumps({"argv": ["/elsewhere/bin/python"]}))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    assert f"Remove {kernel_directory}" in diagnosis.check_kernel().text


def test_no_sandbox_is_reported_but_is_not_a_failure(monkeypatch):
    monkeypatch.setattr(sandbox, "available", lambda: False)
    result = run_doctor()
    assert result.exit_code == 0 and "have your rights" in result.output
