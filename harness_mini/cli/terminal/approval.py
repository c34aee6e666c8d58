"""Show one tool call in full, and ask the user to approve it."""

import difflib
import json
import re
import unicodedata
from contextlib import suppress

from harness_mini import sandbox
from harness_mini.builtin_tools.disk import load_text, split_lines
from harness_mini.builtin_tools.editing import replace_text
from harness_mini.builtin_tools.paths import resolve_path
from harness_mini.cli.terminal.keyboard import Keyboard
from harness_mini.cli.terminal.screen import Screen
from harness_mini.events import Question
from harness_mini.i18n import _
from harness_mini.i18n.runtime_messages import translate_runtime_text
from harness_mini.messages import Json
from harness_mini.permissions import Permissions, Request
from harness_mini.session import Context, ToolError

CHOICES = {key: word for word in ("yes", "always", "no") for key in (word, word[0])}
REASON_SEPARATOR = re.compile(r"[,.:;、。，：]*(?:\s+|$)|[,:;、。，：]+")
DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan"}


def prompt_for_approval(
    question: Question,
    screen: Screen,
    keyboard: Keyboard,
    permissions: Permissions,
    arguments: Json,
) -> bool:
    """Return True to approve. Raise ToolError for a denial that has a reason."""
    call = question.call
    if question.agent_id:
        title = _(t"A subagent wants to use {call.name}:")
    else:
        title = _(t"The agent wants to use {call.name}:")
    screen.print_line(f"\n{title}", "bold")
    for line in format_call(question, arguments):
        screen.print_line(f"  {line}", DIFF_STYLES.get(line[:1], "") if is_edit(question) else "")
    cause = translate_runtime_text(" ".join(question.decision.reason.split()))
    screen.print_line(_(t"Asking because {cause}."), "dim")
    if call.name == "Bash" and (arguments["dangerouslyDisableSandbox"] or not sandbox.available()):
        screen.print_line(_("No sandbox: this command can do anything that you can."), "bold red")

    try:
        choices = _("Allow? [y]es, [a]lways in this conversation, [n]o [REASON]: ")
        while not (answer := parse_answer(keyboard.read_answer(choices, question.stop))):
            screen.print_line(_("Type y, a or n, then Enter. A reason after n goes to the model."))
    except KeyboardInterrupt, EOFError:
        question.stop.set()
        return False
    choice, reason = answer
    if reason:
        raise ToolError(f"The user declined this call and said: {reason}")
    if choice == "always":
        permissions.remember(Request(call.name, call.input, question.workspace))
    return choice != "no"


def parse_answer(line: str) -> tuple[str, str] | None:
    """Return the choice and the reason, or None if invalid. Only "no" takes a reason."""
    word, reason, *_ = *REASON_SEPARATOR.split(line, maxsplit=1), ""
    choice = CHOICES.get(unicodedata.normalize("NFKC", word).casefold())
    return (choice, reason) if choice == "no" or (choice and not reason) else None


def is_edit(question: Question) -> bool:
    return question.call.name in ("Edit", "Write")


def format_call(question: Question, arguments: Json) -> list[str]:
    """Return the command, the diff or the input. Nothing is truncated."""
    if question.call.name == "Bash":
        return str(arguments["command"]).split("\n")
    if is_edit(question):
        with suppress(ToolError):  # The tool will raise the same error; show the raw input.
            return format_diff(arguments, Context(question.workspace))
    return json.dumps(question.call.input, indent=2, ensure_ascii=False).split("\n")


def format_diff(arguments: Json, context: Context) -> list[str]:
    """Return the file name and a unified diff against the file's current content."""
    name = " ".join(arguments["file_path"].split("\n"))
    with resolve_path(arguments["file_path"], context) as path:
        old = load_text(path).text if path.exists() else ""
    if "content" in arguments:
        new = arguments["content"]
    else:
        new, _count = replace_text(
            old, arguments["old_string"], arguments["new_string"], arguments["replace_all"]
        )
    changes = list(difflib.unified_diff(split_lines(old), split_lines(new), lineterm=""))[2:]
    return [name, *(changes or [_("(no line changes)")])]
