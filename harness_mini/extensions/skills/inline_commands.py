"""Bind a skill's arguments to an inline command as environment variables, never as shell text."""

import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

lazy import tree_sitter
lazy import tree_sitter_bash

from harness_mini.session import ToolError

# A placeholder is replaced by this word, which parses in any context, followed by its index.
MARKER = "HARNESS_MINI_ARGUMENT_"
MARKER_PATTERN = re.compile(rf"{MARKER}(\d+)_".encode())
# How to end and resume each kind of quoted string.
QUOTES = {"string": ('"', '"'), "raw_string": ("'", "'"), "ansi_c_string": ("'", "$'")}
CONTEXTS = {*QUOTES, "comment", "heredoc_body", "command_substitution", "process_substitution"}
# Syntax and commands that evaluate the contents of a variable as code.
EVALUATING_NODES = {"arithmetic_expansion", "subscript", "c_style_for_statement", "((", "array"}
SHELL = r"(\S*/)?((ba|da|k|z)?sh|su|source|\$SHELL)"
EVALUATING_COMMAND = re.compile(
    rf"""
      (^|\s)(eval|let|trap|ssh|watch|alias|(declare|local|typeset)\s-\w*[in]\w*)\s
    | (^|\s){SHELL}\s(\S+\s)*?-\w*[cs]\w*(\s|$)  # the script is an argument
    | ^((env|sudo|exec)\s)?{SHELL}((\s-\S+)*$|\s(<|/dev/))  # the script is read from stdin
    | ^\[\[.*\s-(eq|ne|lt|le|gt|ge|v)\s  # arithmetic comparison
    | ^(read|unset|printf\s-v|test\s-v|\[\s-v)\s.*{MARKER}  # a variable name may have a subscript
    | ((python[\d.]*|node|perl|ruby)\s(-\S+\s)*-\w*[ce]|awk(\s-\S+)*)\s\S*{MARKER}  # source code
    """,
    re.DOTALL | re.VERBOSE,
)
EVALUATING_EXPANSION = re.compile(r"\$\{(!|\w+(:[^-=+?]|@))")
PLAIN_VALUE = re.compile(r"[\w@%+=:,./ -]*")


@dataclass(frozen=True)
class InlineCommand:
    """`script` runs with `env`. `text` is the equivalent line with the values written out.

    Permission rules and hooks evaluate `text`, so that an argument cannot bypass a deny rule.
    """

    text: str
    script: str
    env: dict[str, str]

    def __str__(self) -> str:
        return self.text

    def get_script(self, approved_command: str) -> str:
        """Return the script to run for `approved_command`: `text`, or a hook's rewrite of it."""
        if all(map(PLAIN_VALUE.fullmatch, self.env.values())) and approved_command != self.text:
            return approved_command
        if self.text not in approved_command:
            raise ToolError(
                "A hook rewrote this command, so its arguments cannot be passed as data."
            )
        return approved_command.replace(self.text, self.script, 1)


def bind_arguments(template: str, values: Sequence[tuple[str, list[str]]]) -> InlineCommand:
    """Replace each marker in `template` with a reference to an environment variable.

    `values[index]` holds a marker's value inside quotes, and its words outside quotes.
    Raises ToolError if the command would evaluate a value that contains shell syntax.
    """
    if not values:
        return InlineCommand(template, template, {})
    source = template.encode()
    language = tree_sitter.Language(tree_sitter_bash.language())
    root = tree_sitter.Parser(language).parse(source).root_node
    evaluates_values = root.has_error or any(map(is_evaluating, walk_tree(root)))
    env: dict[str, str] = {}

    def bind(value: str) -> str:
        if "\0" in value or (evaluates_values and not PLAIN_VALUE.fullmatch(value)):
            raise ToolError(
                f"The argument {value!r} could run as code in this skill's inline command. "
                "Use only letters, digits, spaces and @%+=:,./-_ in it."
            )
        env[name := f"{MARKER}{len(env)}"] = value
        return f"${{{name}}}"

    texts, references = [], []
    for marker in MARKER_PATTERN.finditer(source):
        value, words = values[int(marker[1])]
        context = get_context(root.descendant_for_byte_range(*marker.span()))
        if context == "comment":
            text = reference = ""
        elif context == "heredoc_body":  # in `text`, a newline could end the here-document
            text, reference = value.replace("\n", "\\n"), bind(value)
        elif context in QUOTES:
            end, resume = QUOTES[context]
            text = value if PLAIN_VALUE.fullmatch(value) else end + shlex.quote(value) + resume
            reference = bind(value) if context == "string" else f'{end}"{bind(value)}"{resume}'
        else:
            text, reference = shlex.join(words), " ".join(f'"{bind(word)}"' for word in words)
        texts.append(text)
        references.append(reference)
    script = replace_markers(unquote_heredocs(source, root), references)
    return InlineCommand(replace_markers(source, texts), script, env)


def replace_markers(source: bytes, replacements: list[str]) -> str:
    remaining = iter(replacements)
    return re.sub(MARKER_PATTERN.pattern.decode(), lambda _: next(remaining), source.decode())


def unquote_heredocs(source: bytes, root: tree_sitter.Node) -> bytes:
    """Unquote the delimiter of each here-document with a marker, so that variables expand."""
    for node in reversed(list(walk_tree(root))):
        parts = {child.type: child for child in node.children}
        start, body = parts.get("heredoc_start"), parts.get("heredoc_body")
        if not start or not body or not MARKER_PATTERN.search(body.text or b""):
            continue
        delimiter = re.sub(rb"""['"\\]""", b"", start.text or b"")
        if delimiter != start.text:
            escaped_body = re.sub(rb"[$`\\]", rb"\\\g<0>", body.text or b"")
            between, after = source[start.end_byte : body.start_byte], source[body.end_byte :]
            source = source[: start.start_byte] + delimiter + between + escaped_body + after
    return source


def is_evaluating(node: tree_sitter.Node) -> bool:
    text = (node.text or b"").decode()
    if node.type in ("command", "declaration_command", "unset_command", "test_command"):
        return bool(EVALUATING_COMMAND.search(" ".join(map(get_word, node.children))))
    if node.type == "expansion":
        return bool(EVALUATING_EXPANSION.match(text))
    return node.type in EVALUATING_NODES


def get_word(node: tree_sitter.Node) -> str:
    """Return a command's word without quotes, and without spaces if it was quoted."""
    text = (node.text or b"").decode()
    return re.sub(r"\s", "_", text.strip("'\"")) if node.type in QUOTES else text


def get_context(node: tree_sitter.Node | None) -> str:
    """Return the type of the innermost node that determines how Bash reads `node`."""
    while node and node.type not in CONTEXTS:
        node = node.parent
    return node.type if node else ""


def walk_tree(node: tree_sitter.Node) -> Iterator[tree_sitter.Node]:
    yield node
    for child in node.children:
        yield from walk_tree(child)
