"""Render a skill's body: substitute its arguments, and insert the output of its inline commands."""

import re
import shlex
from collections.abc import Callable, Mapping, Sequence

from harness_mini.extensions.skills.inline_commands import MARKER, InlineCommand, bind_arguments

INLINE_COMMAND = re.compile(r"^[ \t]*```![ \t]*\n(.*?)\n[ \t]*```|(?<!\S)!`([^`\n]+)`", re.M | re.S)
PLACEHOLDER = re.compile(r"(\\?)(\$ARGUMENTS\[\d+\]|\$\{CLAUDE_\w+\}|\$\w+)", re.ASCII)


def split_arguments(arguments: str) -> list[str]:
    """Quotes group words, as in a shell. An unbalanced quote, as in "don't", is literal."""
    lexer = shlex.shlex(arguments, posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", ""
    try:
        return list(lexer)
    except ValueError:
        return arguments.split()


def map_placeholders(arguments: str, names: Sequence[str]) -> dict[str, str]:
    """Indexes start at 0. A missing named argument is empty; a missing index stays literal."""
    words = split_arguments(arguments)
    values = {f"${name}": "".join(words[index : index + 1]) for index, name in enumerate(names)}
    for index, word in enumerate(words):
        values[f"${index}"] = values[f"$ARGUMENTS[{index}]"] = word
    return values | {"$ARGUMENTS": arguments}


def substitute(text: str, values: Mapping[str, str]) -> str:
    def replace_placeholder(match: re.Match[str]) -> str:
        escape, name = match.groups()
        if escape and (name in values or name[1:].isdigit()):
            return name
        return values.get(name, match[0])

    return PLACEHOLDER.sub(replace_placeholder, text)


def create_command(template: str, values: Mapping[str, str]) -> InlineCommand:
    names = [name for _, name in PLACEHOLDER.findall(template) if name in values]
    markers = {name: f"{MARKER}{index}_" for index, name in enumerate(names)}
    words = {name: [value] if value else [] for name, value in values.items()}
    words["$ARGUMENTS"] = split_arguments(values["$ARGUMENTS"])
    return bind_arguments(substitute(template, markers), [(values[n], words[n]) for n in names])


def render_skill(
    body: str,
    arguments: str,
    names: Sequence[str],
    variables: Mapping[str, str],
    run_command: Callable[[InlineCommand], str],
) -> str:
    """Render `body` in one pass, so that no argument or command output is searched for commands."""
    argument_values = map_placeholders(arguments, names)
    values = argument_values | {f"${{{name}}}": value for name, value in variables.items()}
    parts, position = [], 0
    for match in INLINE_COMMAND.finditer(body):
        parts.append(substitute(body[position : match.start()], values))
        parts.append(run_command(create_command(match[1] or match[2] or "", values)))
        position = match.end()
    text = "".join([*parts, substitute(body[position:], values)]).strip()
    used_names = {name for escape, name in PLACEHOLDER.findall(body) if not escape}
    if arguments and used_names.isdisjoint(argument_values):
        return f"{text}\n\nARGUMENTS: {arguments}"
    return text
