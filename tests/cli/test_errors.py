from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from harness_mini import cli
from harness_mini.cli.errors import without_traceback
from harness_mini.cli.group import COMMANDS, app


def run_raising(error):
    def command():
        raise error

    return CliRunner().invoke(click.command(without_traceback(command)), [])


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (ValueError("Line 3 is not JSON."), "Error: Line 3 is not JSON.\n"),
        (FileNotFoundError(2, "No such file", "a.csv"), "Error: a.csv: No such file.\n"),
        (ValueError("bad \x1b[2J 名前"), "Error: bad \\x1b[2J 名前\n"),
    ],
)
def test_expected_errors_are_one_sentence(error, message):
    result = run_raising(error)
    assert (result.exit_code, result.stderr) == (1, message)


def test_a_bug_keeps_its_traceback():
    assert isinstance(run_raising(KeyError("oops")).exception, KeyError)


def test_help_lists_every_command():
    result = CliRunner().invoke(app, ["--help"])
    assert result.exit_code == 0
    assert all(f"  {name} " in result.output for name in COMMANDS)


def test_ctrl_c_exits_with_130():
    assert run_raising(KeyboardInterrupt()).exit_code == 130


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("rn", "Did you mean 'run'?"),
        ("run --max-turns 0", "Invalid value for '--max-turns'"),
        ("check . --timeout nan", "Invalid value for '--timeout'"),
    ],
)
def test_usage_error_exits_with_2(arguments, message):
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 2 and message in result.stderr


def test_no_command_prints_yellow_which_a_light_terminal_hides():
    sources = Path(cli.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if "yellow" in path.read_text()] == []
