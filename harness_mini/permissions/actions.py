"""Split a tool call into actions: run, read, write, or use a tool."""

import glob
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from harness_mini.approval import Request
from harness_mini.permissions.paths import File
lazy from harness_mini.permissions import complexity, programs, read_only, shell
lazy from harness_mini.permissions.programs import get_program_name, join_words
lazy from harness_mini.permissions.shell import Word

type Kind = Literal["use", "run", "read", "write"]
FILE_TOOLS: dict[str, Kind] = {
    "Read": "read",
    "Grep": "read",
    "Glob": "read",
    "Edit": "write",
    "Write": "write",
    "MultiEdit": "write",
    "NotebookEdit": "write",
}
# Every possible working directory at one point of a command line. None is an unknown one.
type WorkingDirectories = list[Path | None]
MAX_COMMAND_LENGTH = 128 * 1024  # Linux would not pass a longer one to the shell


@dataclass(frozen=True)
class Action:
    kind: Kind
    subject: str  # what an allow rule has to match
    match_texts: tuple[str, ...] = ()  # what deny and ask rules may match
    exact_texts: tuple[str, ...] = ()  # what an allow rule may equal, even under `uncertainty`
    file: File | None = None
    operand_of: Action | None = None  # a rule that allows this command covers the file too
    read_only: bool = False
    is_edit: bool = False  # it changes the files that it names, and nothing else
    # Reasons not to allow the action, in increasing severity. Each is shown to the user.
    complexity: str = ""  # a wildcard cannot approve it, although its effects are known
    uncertainty: str = ""  # a wildcard cannot approve it, and it may match any hook's `if`
    approval_reason: str = ""  # no rule can approve it
    critical_reason: str = ""  # no mode can approve it
    denial_reason: str = ""  # nobody can approve it
    read_risk: str = ""  # why the command may read a restricted file; only the user can approve it
    rule: tuple[str | None, str | None] = (None, None)  # the text and source of that restriction

    def __str__(self) -> str:
        verb = {"use": "using", "run": "running", "read": "reading", "write": "writing"}[self.kind]
        return f"{verb} `{self.subject[:200]}{'...' if self.subject[200:] else ''}`"

    def as_outside(self) -> Action:
        """Return this action for a file outside the workspace, which `Bash(rm *)` cannot allow."""
        if not self.operand_of or not self.file:
            return self
        return replace(self, operand_of=replace(self.operand_of, uncertainty="outside"))

    def is_within(self, workspace: Path, extra_directories: list[Path]) -> bool:
        if self.uncertainty or not self.file:
            return not self.uncertainty
        # Writing to the workspace itself, as `cp -r x/. .` does, could replace anything in it.
        location = self.file.real.parent if self.kind == "write" else self.file.real
        return any(
            location.is_relative_to((workspace / f).resolve()) for f in [Path(), *extra_directories]
        )


def extract_actions(request: Request) -> list[Action]:
    """Return the actions of the call. There is always at least one."""
    if request.tool == "Bash":
        return list(dict.fromkeys(extract_bash_actions(request)))
    if request.tool in FILE_TOOLS:
        return list(extract_file_tool_actions(request))
    return [create_tool_action(request)]


def create_tool_action(request: Request) -> Action:
    """Create an action that is matched by the tool's name and, for three tools, by one input."""
    inputs, names = request.input, [request.tool]
    if request.tool == "Agent":
        names = [str(inputs.get("subagent_type") or "general-purpose")]
    elif request.tool == "Skill":
        skill = str(inputs.get("skill", "")).removeprefix("/")
        names = [skill, f"{skill} {inputs.get('args') or ''}".strip()]
    elif request.tool == "WebFetch":
        names = [f"domain:{get_hostname(str(inputs.get('url')))}", str(inputs.get("url"))]
    read_only = request.read_only or request.tool == "Agent"  # a subagent's own calls are checked
    subject = names[-1] if request.tool == "Skill" else names[0]
    return Action("use", subject, tuple(names), (names[0],), read_only=read_only)


def get_hostname(url: str) -> str:
    try:
        return (urlsplit(url.replace("\\", "/")).hostname or "").rstrip(".")
    except ValueError:
        return ""


def create_file_action(kind: Kind, name: str, path: Path | None) -> Action:
    file = File.resolve(path) if path else None
    action = Action(kind, name, file=file, read_only=kind == "read", is_edit=kind == "write")
    if not file:
        return replace(action, uncertainty=f"there is no telling which file `{name[:200]}` is")
    if kind == "write" and file.is_protected:
        return replace(action, approval_reason=f"`{name}` is a protected path")
    return action


def extract_file_tool_actions(request: Request) -> Iterator[Action]:
    kind, inputs = FILE_TOOLS[request.tool], request.input
    field = {"Glob": "path", "Grep": "path", "NotebookEdit": "notebook_path"}
    name = str(inputs.get(field.get(request.tool, "file_path")) or ".")
    path = request.workspace / name
    with suppress(ValueError):  # a NUL or a surrogate in ~user
        path = request.workspace / os.path.expanduser(name)  # noqa: PTH111
    action = create_file_action(kind, name, path)
    if not action.file:
        action = replace(action, denial_reason=f"the path {name[:200]!r} cannot be resolved")
    elif kind == "write" and path.is_symlink():
        action = replace(
            action, denial_reason=f"`{name}` is a link; edit {action.file.real} instead"
        )
    yield action
    if request.tool == "Glob":  # Its pattern can name another directory.
        pattern = str(inputs.get("pattern", ""))
        literal_prefix = re.split(r"[*?[{]", pattern)[0]
        may_escape = (
            re.search(r"\.\.|[{,][/~]|^~", pattern.removeprefix(literal_prefix))
            or literal_prefix[:1] == "~"
        )
        start = (
            literal_prefix
            if literal_prefix == pattern
            else literal_prefix[: literal_prefix.rfind("/") + 1]
        )
        yield create_file_action("read", pattern, None if may_escape else path / start)


def extract_bash_actions(request: Request) -> Iterator[Action]:
    line = str(request.input.get("command", "")).strip(" \t\n")
    if len(line) > MAX_COMMAND_LENGTH:
        yield Action(
            "run", line, denial_reason="the command is over 128 KiB; write a script instead"
        )
        return
    script = shell.parse(line)
    line_action = Action("run", line, (line, *script.command_sequences), exact_texts=(line,))
    if request.input.get("dangerouslyDisableSandbox"):
        yield replace(line_action, critical_reason="the command would run outside the sandbox")
    if not script.parsed:
        yield replace(
            line_action,
            approval_reason="the command is too long or too odd to be parsed for certain",
        )
    if script.is_dynamic:
        yield replace(
            line_action, uncertainty="part of the command is only worked out when it runs"
        )

    directories: WorkingDirectories = [request.workspace]
    is_single_command = sum(not part.redirect for part in script.parts) == 1
    needs_rule = complexity.needs_allow_rules(line, script)
    for part in script.parts:
        if part.redirect:
            kind: Kind = "read" if part.redirect == "read" else "write"
            yield from extract_redirect_actions(kind, part.words[0], directories)
        else:
            actions = extract_command_actions(
                part.words, line if is_single_command else "", directories, request
            )
            for action in actions:
                is_command = action.kind == "run" and needs_rule
                yield replace(action, read_only=False, is_edit=False) if is_command else action
            directories = update_directories(part.words, directories)
    if form := next(complexity.find_complex_forms(line, script, request.workspace), None):
        yield replace(line_action, complexity=f"only an exact rule allows a command with {form}")
    yield replace(line_action, read_only=True)  # for deny and ask rules that span several commands


def extract_command_actions(
    words: list[Word], line: str, directories: WorkingDirectories, request: Request
) -> Iterator[Action]:
    """Yield the action of running one command, then its file reads and writes."""
    layers, allow_layer = programs.unwrap_command(words)
    has_stdin_arguments = any(get_program_name(layer) == "xargs" for layer in layers[:-1])
    inner = layers[-1] + [Word("(names from its input)", None)] * has_stdin_arguments
    name, effects = get_program_name(inner), programs.analyze_effects(inner)
    wrappers = {get_program_name(layer) for layer in layers[:-1]}
    is_complete = effects.is_complete and allow_layer is layers[-1]
    is_complete &= name != "mv" and wrappers.isdisjoint({"time", "nice", "nohup", "stdbuf"})
    modifies_files = bool(effects.writes) or name in programs.EDITORS
    run = Action(
        "run",
        join_words(allow_layer),
        tuple(dict.fromkeys([*map(join_words, layers), *map(normalize_command, layers)])),
        exact_texts=(join_words(words), line),
    )
    if programs.needs_exact_rule(inner if allow_layer is layers[-1] else allow_layer):
        wrapper = get_program_name(allow_layer)
        uncertainty = f"`{wrapper}` could do anything here, so only an exact rule allows it"
        run = replace(run, uncertainty=uncertainty, exact_texts=(*run.exact_texts, run.subject))
    if name == "git" and len(directories) > 1:  # another repository's settings can run programs
        is_complete = False
    if name == "diff" and any(
        may_be_directory(p) for w in effects.reads for p in expand_paths(w, directories)
    ):
        is_complete = False  # it would open the directory's files and follow its links
    if name == "cd" and not effects.reads:
        effects.reads.append(Word.parse("~"))
    is_reader = name in (*read_only.FILE_READERS, *read_only.OPTIONS, "find")
    if is_reader and len(directories) > 1:  # the default operand
        effects.reads.append(Word.parse("."))
    yield replace(
        run, read_only=is_complete and not modifies_files, is_edit=is_complete and modifies_files
    )

    for word in effects.reads:
        for action in extract_path_actions("read", word, directories):
            yield replace(action, operand_of=run)
    for word in list_write_targets(name, effects):
        for action in extract_path_actions("write", word, directories):
            if name in ("rm", "rmdir") and is_critical(action.file, request.workspace):
                action = replace(
                    action, critical_reason=f"removing `{word.text}` could destroy too much"
                )
            yield replace(action, operand_of=run)


def normalize_command(words: list[Word]) -> str:
    """Return the command without its quotes and without the directory of its program."""
    arguments = [word.text if word.value is None else word.value for word in words[1:]]
    return " ".join([get_program_name(words) or words[0].text, *arguments])


def list_argument_reads(request: Request) -> Iterator[Action]:
    """Yield a read for each existing file in the arguments of a program with unknown effects."""
    directories: WorkingDirectories = [request.workspace]
    for part in shell.parse(str(request.input.get("command", ""))[: shell.MAX_LENGTH]).parts:
        if part.redirect:
            continue
        words = programs.unwrap_command(part.words)[0][-1]
        is_index_query = re.match(r"git (check-ignore|rm( -r)? --cached) ", join_words(words))
        effects = programs.analyze_effects(words)
        if not (effects.is_complete or is_index_query):
            for word in programs.list_operands(words[1:]):
                paths = (
                    path for path in expand_paths(word, directories) if path and path.is_file()
                )
                yield from (create_file_action("read", word.text, path) for path in paths)
        directories = update_directories(part.words, directories)


def list_write_targets(name: str, effects: programs.Effects) -> list[Word]:
    """`cp a/x b` writes b/x if b is a directory, so return both b and b/x."""
    if name not in ("cp", "mv") or not effects.writes or not effects.writes[-1].value:
        return effects.writes
    *moved, target = effects.writes
    names = [os.path.split((w.value or "").rstrip("/"))[1] for w in effects.reads + moved]
    inside = [Word(f"{target.text}/{name}", f"{target.value}/{name}") for name in names if name]
    return moved + inside + ([] if target.value == "." and inside else [target])


def is_critical(file: File | None, workspace: Path) -> bool:
    if file and file.given.name == "*":  # Emptying a directory is equivalent to removing it.
        file = File.resolve(file.given.parent)
    return not file or file.is_critical_path(workspace)


def may_be_directory(path: Path | None) -> bool:
    file = File.resolve(path) if path else None
    return not file or file.real.is_dir()


def extract_redirect_actions(
    kind: Kind, word: Word, directories: WorkingDirectories
) -> Iterator[Action]:
    """Yield a redirection as a read or a write, which no Bash rule with a specifier covers."""
    for action in extract_path_actions(kind, word, directories):
        if kind == "write" and (word.glob or word.text.startswith("~")):
            action = replace(action, uncertainty=f"the shell decides which file `{word.text}` is")
        yield action


def extract_path_actions(
    kind: Kind, word: Word, directories: WorkingDirectories
) -> Iterator[Action]:
    if word.value != "/dev/null":
        for path in expand_paths(word, directories):
            yield create_file_action(kind, word.text, path)


def expand_paths(word: Word, directories: WorkingDirectories) -> Iterator[Path | None]:
    """Yield every path that `word` may expand to. None is an unknown path."""
    for directory in directories:
        if word.value is None or directory is None or "\0" in word.value:
            yield None
            continue
        yield directory / word.value
        pattern = re.sub(r"\[[\w-]+\]", "?", word.value)  # The locale decides what a range holds.
        if word.glob and not is_simple_glob(pattern):
            yield None
        elif word.glob:
            for match in glob.iglob(pattern, root_dir=directory):  # noqa: PTH207 (as Bash does)
                yield directory / match
                if match.startswith("-"):  # the program would take it for an option
                    yield None


def is_simple_glob(pattern: str) -> bool:
    """Return True if `glob` expands `pattern` quickly and as Bash does."""
    wildcard_parts = [part for part in pattern.split("/") if re.search(r"[*?]", part)]
    matches_parent = any(
        part.startswith(".") and fnmatchcase("..", part) for part in wildcard_parts
    )
    return len(wildcard_parts) <= 3 and "[" not in pattern and not matches_parent


def update_directories(words: list[Word], directories: WorkingDirectories) -> WorkingDirectories:
    """A `cd` may fail or end with its subshell, so the previous directories remain possible."""
    inner = programs.unwrap_command(words)[0][-1]
    name, operands = get_program_name(inner), programs.list_operands(inner[1:])
    destinations: WorkingDirectories = []
    if name == "cd":
        target = operands[0] if operands else Word.parse("~")
        for path in expand_paths(target, directories):
            file = File.resolve(path) if path and target.value != "-" else None
            destinations += [file.given, file.real] if file else [None]
    moves_links = name in ("cp", "mv") and any(
        may_be_directory(path) for word in operands[:-1] for path in expand_paths(word, directories)
    )
    if moves_links or name in ("ln", "pushd", "popd"):  # Later paths may resolve differently.
        destinations = [None]
    directories = list(dict.fromkeys(directories + destinations))
    return directories if len(directories) <= 16 else [*directories[:15], None]
