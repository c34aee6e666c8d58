"""Before `harness-mini fix` runs: agree on the project's commands, or install the skill."""

import json
import shlex
import sys
import threading
from dataclasses import replace
from pathlib import Path

from platformdirs import user_data_path

from harness_mini.bugfix.commands import Commands, detect_commands, read_manifest
from harness_mini.bugfix.team import SKILL_PATH, install_flow
from harness_mini.cli.terminal.approval import parse_answer
from harness_mini.cli.terminal.keyboard import Keyboard
from harness_mini.cli.terminal.screen import Screen
from harness_mini.extensions.agent_files import load_agents
from harness_mini.extensions.conversations import get_journal_directory
from harness_mini.extensions.folder import real_folder
from harness_mini.i18n import _
from harness_mini.text_files import write_atomically

NO_COMMAND = "-"


def get_fix_directory(checkout: Path) -> Path:
    """Return a directory outside the repository, so that a repository cannot supply approvals."""
    directory = user_data_path("harness-mini") / "fix" / get_journal_directory(checkout).name
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    return directory


def has_terminal() -> bool:
    return sys.stdin.isatty()


class Dialog:
    """Asks only at a terminal: piped input was written before the question was shown."""

    def __init__(self) -> None:
        self.screen, self.is_interactive = Screen(), has_terminal()
        self.keyboard = Keyboard(None, [])

    def print_block(self, title: str, text: str = "") -> None:
        """Indent `text`, so that it cannot imitate a line of the harness."""
        self.screen.print_line(f"\n{title}", "bold")
        for line in text.split("\n") if text else []:
            self.screen.print_line(f"  | {line}")

    def read_line(self, question: str) -> str:
        return self.keyboard.read_answer(question, threading.Event())

    def ask_approval(self, question: str) -> bool | str:
        """Return True for yes, the reason that follows a no, or False."""
        try:
            while self.is_interactive:
                match parse_answer(self.read_line(question)):
                    case ("yes", str()):
                        return True
                    case ("no", str(reason)):
                        return reason or False
                self.screen.print_line(_("Type y or n, then Enter."))
        except EOFError:
            pass
        return False


def choose_commands(checkout: Path, given: dict[str, str], dialog: Dialog) -> Commands:
    """Combine the flags with the saved commands, or else with a proposal that the user confirms."""
    path = get_fix_directory(checkout) / "commands.json"
    if saved := read_manifest(path):
        commands = Commands(**{name: saved.get(name, "") for name in vars(Commands())} | given)
    elif dialog.is_interactive:
        commands = confirm_commands(replace(detect_commands(checkout), **given), dialog)
    elif "test" in given:
        commands = Commands(**given)
    else:
        proposal = vars(replace(detect_commands(checkout), **given))
        flags = [f"--{name} {shlex.quote(line)}" for name, line in proposal.items() if line]
        example = " ".join(flags) if proposal["test"] else "--test COMMAND"
        raise ValueError(
            f"No terminal is attached to confirm the project's commands. "
            f"Pass them as flags: {example}"
        )
    if not commands.test.strip():
        raise ValueError("The flow needs a command that runs the tests. Pass --test COMMAND.")
    write_atomically(path, json.dumps({"version": 1} | vars(commands), indent=2).encode())
    return commands


def confirm_commands(commands: Commands, dialog: Dialog) -> Commands:
    while True:
        dialog.print_block(_("Commands for this repository"), commands.format_list())
        dialog.screen.print_line(_("They are remembered. setup runs outside the sandbox."))
        if commands.test and dialog.ask_approval(_("Use them? [y]es, [n]o to edit: ")) is True:
            return commands
        dialog.screen.print_line(_(t"Enter keeps a command, and {NO_COMMAND} removes it."))
        for name, line in vars(commands).items():
            answer = dialog.read_line(f"{name}: ") or line
            commands = replace(commands, **{name: "" if answer == NO_COMMAND else answer})


def install_skill(checkout: Path, given: dict[str, str], dialog: Dialog) -> None:
    commands = choose_commands(checkout, given, dialog)
    subagents, _diagnostics = load_agents(real_folder(checkout))
    is_new = install_flow(checkout, commands, subagents)
    for path in is_new:
        name = path.as_posix()
        dialog.screen.print_line(_(t"Created {name}") if is_new[path] else _(t"Kept    {name}"))
    if not is_new[SKILL_PATH]:
        dialog.screen.print_line(
            _("The skill keeps its own commands. Delete it to install it anew.")
        )
    steps = [_("Review and commit these files.")]
    if commands.start:
        steps.append(_("Add a browser: claude mcp add playwright npx @playwright/mcp@latest"))
    steps.append(_('Run: claude "/fix-issue NUMBER"'))
    dialog.print_block(_("Next"), "\n".join(steps))
