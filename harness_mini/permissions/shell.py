"""Split a line of Bash into its commands and redirections, and detect unreliable parses."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Self

lazy import tree_sitter_bash
lazy from tree_sitter import Language, Node, Parser

MAX_LENGTH = 10_000
QUOTED = re.compile(r"""'[^']*'|"(?:\\.|[^"\\])*"|\\.""", re.DOTALL)
# The usual way to pass a multi-line commit message. The shell expands nothing inside it.
LITERAL_HEREDOC = re.compile(r"""\"\$\(cat <<'(\w+)'\n((?:(?![ \t]*\1).*\n)*)\1\n[ \t]*\)\"""")
HARMLESS_VARIABLE = re.compile(r"\$(HOME|PWD|USER|PATH|SHELL)\b")
# Syntax that runs or computes something while the line is being expanded.
DYNAMIC_NODE = re.compile(
    r"\w+_substitution|arithmetic_expansion|subscript|array|c_style_for_statement"
    r"|function_definition|\(\("
)
FILE_TEST = re.compile(r"\[\[? (?:! )?(-[defLx] [\w./-]+) \]\]?")
COMMANDS = {"command", "declaration_command", "unset_command", "variable_assignments"}
MULTILINE_NODE = re.compile(
    r"program|list|pipeline|subshell|do_group|case_item|function_definition"
    r"|(compound|if|while|for|case)_statement|\w+_(clause|substitution)"
)


@dataclass(frozen=True)
class Word:
    text: str  # as written
    value: str | None  # what the program receives, or None if only the shell can tell
    glob: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        if (message := parse_literal_heredoc(text)) is not None:
            return cls(text, message)
        unquoted_text = QUOTED.sub("_", text)
        expandable_text = QUOTED.sub(lambda q: q[0] if q[0].startswith('"') else "_", text)
        # An escaped $ is plain, and so is a final one, as in grep "end$".
        variable = re.search(r'\$(?!"?$)|`', re.sub(r"\\.", "_", expandable_text))
        braces = "{" in unquoted_text and re.search(r",|\.\.|^\{\w", unquoted_text)
        if variable or braces or "\\\n" in text or re.search(r"""^~[^/]|['"\s\\]""", unquoted_text):
            return cls(text, None)
        # Unlike Bash, shlex keeps the backslash of \$ and \` in double quotes.
        portable_text = QUOTED.sub(lambda q: unescape_expansions(q[0]), text)
        value = "".join(shlex.split(portable_text)) if unquoted_text != text else text
        if unquoted_text.startswith("~"):
            value = str(Path.home()) + value[1:]
        return cls(text, value, glob=bool(re.search(r"[*?[]", unquoted_text)))

    @property
    def is_plain_text(self) -> bool:
        """True if the word only expands $HOME, or harmless variables within quoted text."""
        is_message = self.text.startswith('"') and not HARMLESS_VARIABLE.fullmatch(self.text[1:-1])
        variable = HARMLESS_VARIABLE if is_message and self.text.count('"') == 2 else r"\$HOME\b"
        word = Word.parse(re.sub(variable, "_", self.text))
        return word.value is not None and not word.glob


def unescape_expansions(quoted_text: str) -> str:
    if not quoted_text.startswith('"'):
        return quoted_text
    return re.sub(r"\\(.)", lambda match: match[1] if match[1] in "$`" else match[0], quoted_text)


def parse_literal_heredoc(text: str) -> str | None:
    """Return the value of a word that matches LITERAL_HEREDOC, or None."""
    match = LITERAL_HEREDOC.fullmatch(text)
    # Bash 3.2, which macOS has, ends the substitution at an unmatched parenthesis in the body.
    if not match or ")" in re.sub(r"""(?<!\\)\([^()'"`\n]*\)""", "", match[2]):
        return None
    return match[2].rstrip("\n")


@dataclass
class Part:
    """A command and its arguments or, if `redirect` is "read" or "write", one target."""

    words: list[Word]
    redirect: str = ""


@dataclass
class Script:
    parts: list[Part] = field(default_factory=list)
    command_sequences: list[str] = field(default_factory=list)  # the source text of adjacent parts
    node_types: set[str] = field(default_factory=set)
    is_dynamic: bool = False  # part of it is evaluated at run time
    parsed: bool = True


def parse(line: str) -> Script:
    """Find every command in a line, however deeply it is nested."""
    if len(line) > MAX_LENGTH:
        return Script(list(split_fragments(line)), parsed=False)
    source = line.encode(errors="replace")
    root = Parser(load_bash_grammar()).parse(source).root_node
    unparsed_text = source[: root.start_byte] + source[root.end_byte :]
    has_unusual_text = re.search(r"[\x00-\x08\x0b-\x1f]", line) or unparsed_text.strip()
    script = Script(parsed=not root.has_error and not has_unusual_text)
    spans = []
    for node in walk_tree(root):
        script.node_types.add(node.type)
        script.is_dynamic |= is_dynamic_node(node)
        script.parsed &= is_parsed_like_bash(node, source)
        if parts := extract_parts(node, script.parts):
            script.parts += parts
            spans.append(node.byte_range)
    for index, (start, _) in enumerate(spans):
        ends = [end for _, end in spans[index + 1 : index + 8]]
        script.command_sequences += [source[start:end].decode(errors="replace") for end in ends]
    if not script.parsed:
        script.parts += split_fragments(line)
    return script


@cache
def load_bash_grammar() -> Language:
    return Language(tree_sitter_bash.language())


def walk_tree(root: Node) -> Iterator[Node]:
    pending = [root]
    while pending:
        node = pending.pop()
        yield node
        if node.type != "string" or parse_literal_heredoc(get_node_text(node)) is None:
            pending += reversed(node.children)


def get_node_text(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


def extract_parts(node: Node, previous_parts: list[Part]) -> list[Part]:
    """Return the command or redirection that `node` represents, if any."""
    if node.type in COMMANDS:
        texts = [get_node_text(n) for n in node.children if not n.type.endswith("_redirect")]
        return [Part([Word.parse(text) for text in texts])]
    if node.type == "test_command" and (test := FILE_TEST.fullmatch(get_node_text(node))):
        return [Part([Word.parse(text) for text in ["test", *test[1].split()]])]
    if node.type == "variable_assignment" and node.parent and node.parent.type not in COMMANDS:
        return [Part([Word.parse(get_node_text(node))])]
    if node.type not in ("file_redirect", "heredoc_redirect"):
        return []
    words = node.children_by_field_name("destination") + node.children_by_field_name("argument")
    operator = next((child.type for child in node.children if not child.is_named), "")
    has_target = node.type == "file_redirect" and not operator.endswith("-")
    target = Word.parse(get_node_text(words.pop(0))) if has_target and words else None
    # In `rm >log -r src` the grammar hands `-r src` to the redirection. Bash hands it to rm.
    if command := next((part for part in reversed(previous_parts) if not part.redirect), None):
        command.words += [Word.parse("-")] * follows_dash(node)
        command.words += [Word.parse(get_node_text(word)) for word in words]
    if not target or (operator.endswith("&") and re.fullmatch(r"[0-9]+|-", target.text)):
        return []
    return [Part([target], "read" if operator.startswith("<") else "write")]


def follows_dash(node: Node) -> bool:
    """Return True for the redirection of `python3 - <<END`, where the grammar drops the dash."""
    previous, parent = node.prev_sibling, node.parent
    if node.type != "heredoc_redirect" or not previous or not parent:
        return False
    start, end = previous.end_byte - parent.start_byte, node.start_byte - parent.start_byte
    return (parent.text or b"")[start:end] == b" - "


def is_dynamic_node(node: Node) -> bool:
    if node.type == "test_command":
        return not FILE_TEST.fullmatch(get_node_text(node))
    if node.type == "expansion":  # ${name} is plain; the other forms can assign or run
        return not re.fullmatch(r"\$\{\w+\}", get_node_text(node))
    if node.type in ("for_statement", "while_statement"):  # it may set PATH, or cd repeatedly
        variable = node.child_by_field_name("variable")
        sets_environment = variable is not None and not get_node_text(variable).islower()
        return sets_environment or any(
            inner.type == "command_name" and Word.parse(get_node_text(inner)).value == "cd"
            for inner in walk_tree(node)
        )
    return bool(DYNAMIC_NODE.fullmatch(node.type))


def is_parsed_like_bash(node: Node, source: bytes) -> bool:
    """Return False where the grammar, which is designed for editors, disagrees with Bash."""
    if node.type == "heredoc_redirect":
        return is_literal_heredoc(node, source)
    if node.type == "comment":
        return source[: node.start_byte][-1:] in b" \t\n"
    if node.type == "word":
        return not re.search(
            r"[\s;&|<>()`'\"]|\$[({[]|\\\n", re.sub(r"\\.", "_", get_node_text(node))
        )
    if node.type in ("expansion", "command_substitution"):  # The grammar misses commands here.
        inner = get_node_text(node)[1:-1]
        return "`" not in QUOTED.sub("", inner) and not (inner[:1] == "{" and "(" in inner)
    if node.type in ("string", "heredoc_body"):
        return True
    blank = rb"([ \t]+(\\\n)?)*+"
    if node.type in ("concatenation", "simple_expansion", "variable_assignment"):
        blank = b""
    elif MULTILINE_NODE.fullmatch(node.type):
        blank = rb"([ \t\n]+(\\\n)?)*+"
    for left, right in pairwise(node.children):
        gap = source[left.end_byte : right.start_byte]
        is_word = [n.is_named and not n.type.endswith("_redirect") for n in (left, right)]
        is_adjacent = (
            not gap and all(is_word) and (node.type in COMMANDS or node.type == "file_redirect")
        )
        if is_adjacent or not (re.fullmatch(blank, gap) or follows_dash(right)):
            return False
    return True


def is_literal_heredoc(node: Node, source: bytes) -> bool:
    """Return True if a here-document ends where Bash ends it and runs no command."""
    head, _, body = get_node_text(node).partition("\n")
    start = re.match(r"<<(-?) *(['\"]?)(\w+)\2(?: |$)", head)
    body_nodes = [child for child in node.children if child.type == "heredoc_body"]
    if not start or "<<" in head[2:] or source[node.end_byte :][:1] not in b"\n":
        return False
    if head.endswith("\\") or any(
        b.start_point.row != node.start_point.row + 1 for b in body_nodes
    ):
        return False
    dash, quoted, name = start.groups()
    *lines, last = [line.lstrip("\t") if dash else line for line in body.split("\n")]
    has_expansion = not quoted and re.search(r"`|\$[({[]|\\\n", body)
    return last == name and name not in lines and not has_expansion


def split_fragments(line: str) -> Iterator[Part]:
    """Yield every possible command or redirection target of an unparsable line."""
    for fragment in dict.fromkeys(re.split(r"[;&|\n(){}`]", line.replace("\\\n", ""))):
        for arrow, target in re.findall(r"([<>])\s*([^\s<>]+)", fragment):
            yield Part([Word.parse(target)], "read" if arrow == "<" else "write")
        fragment = re.sub(r"\b\d[<>]+\s*\S*|[<>]+\s*\S*", " ", fragment)
        fragment = re.sub(r"^(\s*(if|then|elif|else|while|until|do|!)\s)*", "", fragment)
        if words := fragment.split():
            yield Part([Word.parse(word) for word in words])
