"""The interactive loop: each input line is a slash command or a prompt for the agent."""

import math
import re
import sys

from harness_mini.cli.terminal.application import Application
from harness_mini.cli.terminal.approval import prompt_for_approval
from harness_mini.cli.terminal.keyboard import Keyboard
from harness_mini.compaction import count_used_tokens
from harness_mini.events import Question, Result
from harness_mini.extensions import conversations
from harness_mini.extensions.diagnostics import suggest_name
from harness_mini.extensions.skills import find_skill
from harness_mini.extensions.skills.runner import get_skills
from harness_mini.extensions.undo import CannotUndo
from harness_mini.i18n import N_, _
lazy from harness_mini.i18n.runtime_messages import translate_error

HELP = {
    "/compact": N_("[FOCUS] replace the history with a summary"),
    "/cost": N_("show the spending and the context window usage"),
    "/undo": N_("[FILE] revert the agent's last Write or Edit"),
    "/clear": N_("start a new conversation"),
    "/help": N_("show this list"),
    "/exit": N_("exit (so does Ctrl-D); resume with --continue"),
}
COMMAND = re.compile(r"(/[\w:.-]+)(?:\s+(.*))?", re.DOTALL)  # does not match a path like /etc/hosts


def run_chat(app: Application) -> Result | None:
    """Handle input until exit. Return the last result unless stdin is a terminal."""
    chat = Chat(app)
    chat.print_banner()
    while True:
        try:
            if (line := chat.keyboard.read_prompt()) in ("/exit", "/quit"):
                break
            if line:
                chat.handle_line(line)
        except KeyboardInterrupt:
            chat.print_line(_("Use Ctrl-D or /exit to exit."))
        except EOFError:
            break
    app.exit_reason = "prompt_input_exit"
    return None if sys.stdin.isatty() else chat.result


class Chat:
    def __init__(self, app: Application) -> None:
        self.app, self.print_line = app, app.screen.print_line
        skills = [skill for skill in app.setup.skills if skill.user_invocable]
        skill_help = {f"/{s.name}": f"{s.argument_hint} {s.description}".strip() for s in skills}
        builtin_help = {name: _(text) for name, text in HELP.items()}
        self.help = builtin_help | skill_help | builtin_help
        history_path = conversations.get_journal_directory(app.project.path) / "prompts.txt"
        self.keyboard = Keyboard(history_path, list(self.help))
        self.result: Result | None = None

    def print_banner(self) -> None:
        app, connection = self.app, self.app.connection
        model, mode = connection.resolve(app.agent.model), app.setup.permissions.mode
        self.print_line(_(t"harness-mini in {app.project.path}"), "bold")
        self.print_line(
            _(t"{connection.backend} backend, {model}, {mode} mode. /help lists commands."), "dim"
        )
        if connection.backend == "offline":
            self.print_line(
                _("A script plays the model. For a real one, add --backend local or live."), "dim"
            )
        if count := len(app.agent.messages):
            self.print_line(_(t"Resumed a conversation of {count} messages."), "dim")

    def handle_line(self, line: str) -> None:
        command = COMMAND.fullmatch(line)
        name, argument = (command[1], command[2] or "") if command else ("", "")
        match name:
            case "/compact":
                if not self.app.agent.compact(argument):
                    self.print_line(_("The history is unchanged."))
                self.app.screen.clear_status_line()
            case "/cost":
                self.print_cost()
            case "/undo":
                self.undo_change(argument)
            case "/clear":
                self.app.agent.close("clear")
                self.app.agent = self.app.start_conversation()
                self.print_line(_("This is a new conversation."))
            case "/help":
                for command_name, text in self.help.items():
                    self.print_line(f"{command_name:<12} {' '.join(text.split())[:100]}")
            case _ if name and not find_skill(name[1:], get_skills(self.app.agent)):
                suggestion = translate_error(suggest_name(name, self.help))
                self.print_line(_(t"There is no {name}.{suggestion} /help lists commands."))
            case _:
                self.app.agent.approve = self.approve
                self.result = self.app.agent.run(line)

    def approve(self, question: Question) -> bool:
        app = self.app
        [tool] = [tool for tool in app.agent.tools if tool.name == question.call.name]
        arguments = tool.parse(question.call.input)
        with app.agent.session.lock:  # Keeps subagents' output out of the prompt.
            return prompt_for_approval(
                question, app.screen, self.keyboard, app.setup.permissions, arguments
            )

    def print_cost(self) -> None:
        connection, session = self.app.connection, self.app.agent.session
        note = {"offline": _(" (simulated)"), "local": _(" (a local model is free)")}
        amount = f"${connection.spent_usd:.4f}"
        if connection.max_budget_usd < math.inf:
            amount = _(t"{amount} of ${connection.max_budget_usd:g}")
        self.print_line(_(t"Spent {amount}{note.get(connection.backend, '')}."))
        used_tokens = count_used_tokens(session)
        self.print_line(
            _(t"About {used_tokens:,} of the window's {session.window:,} tokens are in use.")
        )

    def undo_change(self, name: str) -> None:
        try:
            description = self.app.undo.undo(self.app.project.path / name if name else None)
        except CannotUndo as error:
            self.print_line(translate_error(str(error)))
        else:
            self.app.agent.say(f"The user ran /undo. {description}")
            self.app.screen.clear_status_line()
