"""Find the forms of a command line that Claude Code does not approve without a closer look.

We can analyze them, so deny rules apply as usual. But no wildcard rule, `acceptEdits` mode or
read-only command list approves them, or a policy tested here would stop to ask in Claude Code.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from harness_mini.permissions import programs
from harness_mini.permissions.paths import PROTECTED
from harness_mini.permissions.shell import QUOTED, Script, Word

NODE_NAMES = {
    "subshell": "a subshell",
    "compound_statement": "a group in braces",
    "if_statement": "an `if` statement",
    "case_statement": "a `case` statement",
    "brace_expression": "brace expansion",
    "&": "a background job",
    "|&": "`|&`",
}
# For each program, a pattern for one argument, and its description.
COMPLEX_ARGUMENTS = {
    **dict.fromkeys(["cp", "mv"], (r"^-", "an option")),
    **dict.fromkeys(["source", ".", "eval"], (r".", "shell code")),
    "awk": (r"\bsystem\s*\(", "a call of `system`"),
    "jq": (r"^-f$|^--from-file|\$", "a filter file or a variable"),
    "export": (
        r"^(\w*PATH|LD_\w+|IFS|HOME|BASH_ENV|NODE_OPTIONS)=",
        "a variable that selects code",
    ),
}
UNUSUAL_PATH = re.compile(r"^~|\$|(^|/)(?!\.\.?/)[^/]+/\.\.(/|$)|^/dev/null$")
# Syntax that a wildcard rule can approve, but that is never read-only.
RULE_ONLY_NODES = re.compile(r"(for|while)_statement|negated_command|here\w+_redirect|&>>?")


def needs_allow_rules(line: str, script: Script) -> bool:
    """Return True if even the read-only commands of `line` need an allow rule."""
    return '"$(cat <<' in line or any(map(RULE_ONLY_NODES.fullmatch, script.node_types))


def find_complex_forms(line: str, script: Script, workspace: Path) -> Iterator[str]:
    """Yield a description of each such form in `line`."""
    yield from find_complex_syntax(line, script)
    for part in script.parts:
        for word in part.words:
            yield from find_complex_words(word)

    commands = [programs.unwrap_command(p.words)[0][-1] for p in script.parts if not p.redirect]
    reads = []
    writes = [part.words[0] for part in script.parts if part.redirect == "write"]
    writes = [word for word in writes if word.value != "/dev/null"]
    if writes and not commands:
        yield "a redirection without a command"
    for words in commands:
        effects = programs.analyze_effects(words)
        reads += effects.reads
        writes += effects.writes
        yield from find_complex_arguments(words, effects.reads)
    if any(re.search(r"[*?[]", word.text) for word in writes):
        yield "a glob among the files that it changes"
    if any(UNUSUAL_PATH.search(word.text.strip("'\"")) for word in reads + writes):
        yield "`~`, `$`, an inner `..` or /dev/null in a path"

    destinations = [
        workspace / (words[-1].value or "") for words in commands if words[0].value == "cd"
    ]
    change_count = sum(path != workspace for path in destinations)
    if change_count > 1:
        yield "more than one `cd`"
    elif change_count and (writes or "git" in map(programs.get_program_name, commands)):
        yield "`cd` together with git or a write"


def find_complex_syntax(line: str, script: Script) -> Iterator[str]:
    yield from (name for node, name in NODE_NAMES.items() if node in script.node_types)
    if "do_group" in script.node_types and re.search(r"\bdone *\d?[<>]", line):
        yield "a redirected loop"
    if "heredoc_redirect" in script.node_types:
        head, _, body = line.partition("\n")
        if not re.fullmatch(r"""[^<>|&;]*<<-? *(['"])\w+\1""", head):
            yield "a here-document that is unquoted, or joined to a pipe, list or redirection"
        if re.search(r"""\{[^}]*['"]""", body):
            yield "a here-document with a quotation mark in braces"


def find_complex_words(word: Word) -> Iterator[str]:
    if (word.value is None and not word.is_plain_text) or re.match(r"=\w", word.text):
        yield "a word that the shell expands"
    if any(match[0] in ("\\ ", "\\\t") for match in QUOTED.finditer(word.text)):
        yield "a space escaped with a backslash"
    if re.match(r"""[^'"]+['"].*\{.*,""", word.text):
        yield "a list in braces in a partly quoted word"
    if re.search(r"\n\s*#", word.text) and not word.text.startswith('"$(cat <<'):
        yield "a quoted line that starts with `#`"


def find_complex_arguments(words: list[Word], reads: list[Word]) -> Iterator[str]:
    name = programs.get_program_name(words)
    pattern, description = COMPLEX_ARGUMENTS.get(name, ("", ""))
    if pattern and any(re.search(pattern, word.text) for word in words[1:]):
        yield f"`{name}` and {description}"
    if name in ("cp", "sed") and any(word.glob for word in reads):
        yield f"`{name}` and a glob"
    if name == "cp" and any({*(w.value or "").split("/")} & {*PROTECTED.split()} for w in reads):
        yield "`cp` of a protected path"
