"""`harness-mini demo` and the terminal printer."""

import io

from click.testing import CliRunner
from rich.console import Console

from harness_mini import Agent, connect, tool
from harness_mini.cli import app
from harness_mini.cli.printer import Printer
from harness_mini.course import sample_project
from harness_mini.models.script import steps, use

UNSAFE_TEXT = "[red]markup[/red] \x1b]0;title\x07\nharness  [done]"


@tool(read_only=True)
def echo(text: str) -> str:
    """Give the text back."""
    return text


def capture_output(script, **options):
    console = Console(file=io.StringIO())
    printer = Printer(console, **options)
    Agent(connect(script=script), tools=[echo], on_event=printer).run("Go on.")
    return console.file.getvalue()


def test_the_demo_repairs_a_real_file(monkeypatch):
    project = sample_project.create_sample_project()
    monkeypatch.setattr("harness_mini.cli.demo.create_sample_project", lambda: project)
    result = CliRunner().invoke(app, ["demo"])
    assert result.exit_code == 0, result.output
    assert "8 passed, 1 failed" in result.output and "(simulated)" in result.output
    assert "subtotal >= FREE_FROM" in (project / "shop/shipping.py").read_text()


def test_text_cannot_drive_the_terminal_or_pose_as_the_harness():
    text = capture_output(steps([UNSAFE_TEXT, use("echo", text=UNSAFE_TEXT)], "Finished."))
    assert "\x1b" not in text and text.count("[red]markup[/red]") == 3
    assert sum(line.startswith("harness") for line in text.splitlines()) == 1


def test_streamed_text_is_printed_once():
    lines = capture_output(steps("One two three."), echo_prompt=False).splitlines()
    assert lines[0] == "model    One two three." and len(lines) == 2


def test_results_of_several_calls_say_which_call_they_answer():
    text = capture_output(steps([use("echo", text="a"), use("echo", text="b")], "Finished."))
    assert 'echo(text="b") gave:\n         b' in text
