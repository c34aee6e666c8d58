"""Compute what a command line can read besides the files that it names.

Only the commands described here and in `programs.py` have a known scope. Any other program is
assumed to read everything, so a missing entry can never expose a file.
"""

import re
import shutil
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from harness_mini.permissions import programs, read_only, shell
from harness_mini.permissions.actions import WorkingDirectories, expand_paths, update_directories
from harness_mini.permissions.shell import Word
from harness_mini.sandbox.git import find_repository

# Options with which `git diff`, `log` and `show` print names and counts, but no file contents.
GIT_SUMMARY = r"-s|--(no-patch|stat|shortstat|numstat|name-only|name-status|quiet)"
GIT_HISTORY = (
    rf"{GIT_SUMMARY}|-n?\d*|--(oneline|graph|all|decorate|reverse|no-merges|first-parent|follow"
    r"|cached|staged|no-color|(format|pretty|date|since|until|author|grep|max-count|color)=.*)"
)
GIT_PATCH = r"-[puw]|-U\d+|--patch"
# Subcommands that print no file contents, each with the options for which that holds.
GIT_SILENT = {
    "status": r"-[sbz]+|-u\w*|--(short|branch|ignored|porcelain(=.*)?|untracked-files(=.*)?)",
    "ls-files": r"-[cdimostz]+|--(cached|modified|others|ignored|stage|exclude-standard)",
    "rev-parse": r"--(abbrev-ref|short|verify|show-toplevel|git-dir|is-inside-work-tree)",
    "shortlog": r"-[sne]+|--all",
    "check-ignore": r"-[qv]",
    "describe": r"--(tags|always|dirty)",
}
# The same, for subcommands that write to the repository and can run its hooks.
GIT_SILENT_WRITERS = {
    "add": r"-[Anuv]+|--(all|update)",
    "commit": r"-[anqs]*m?|--(all|amend|no-edit|allow-empty|quiet|no-verify|signoff|message=.*)",
    "branch": r"-[dDm]",
    "tag": r"-[ad]*m?",
    "switch": r"-[cq]?|--detach",
    "checkout": r"-[bq]?|--detach",
    "restore": r"--(staged|worktree)",
    "reset": r"-q|--(soft|mixed|hard)",
    "rm": r"-[rq]+|--cached",
    "merge": r"-q|-m|--(ff-only|no-ff|no-edit|abort)",
    "stash": r"-[uq]*m?",
}


@dataclass
class ReadScope:
    is_unbounded: bool = False
    uses_git: bool = False
    writes_repository: bool = False
    directories: list[Path] = field(default_factory=list)  # read recursively
    git_paths: list[Path] = field(default_factory=list)  # git prints tracked files under these


def compute_read_scope(command: str, workspace: Path) -> ReadScope:
    script = shell.parse(command[: shell.MAX_LENGTH + 1])
    scope = ReadScope(is_unbounded=script.is_dynamic or not script.parsed)
    scope.is_unbounded |= len(command) > shell.MAX_LENGTH
    directories: WorkingDirectories = [workspace]
    for part in script.parts:
        if not part.redirect:
            scope.is_unbounded |= not add_command(scope, part.words, directories, workspace)
            directories = update_directories(part.words, directories)
        elif part.redirect == "read":
            scope.is_unbounded |= None in expand_paths(part.words[0], directories)
    # `git add -A && git diff --cached` prints files that were not tracked before the line ran.
    if scope.writes_repository:
        scope.directories += scope.git_paths
    return scope


def add_command(
    scope: ReadScope, words: list[Word], directories: WorkingDirectories, workspace: Path
) -> bool:
    """Add one command's reads to `scope`. Return False if they are unknown."""
    layers, matched_layer = programs.unwrap_command(words)
    words = layers[-1]
    name = programs.get_program_name(words)
    scope.uses_git |= name == "git"
    if matched_layer is not words or any(
        programs.get_program_name(layer) == "xargs" for layer in layers
    ):
        return False
    executable = Path(shutil.which(name) or "/").absolute()
    if not name or words[0].value != name or executable.is_relative_to(workspace):
        return False  # The model can replace a program in the workspace, such as .venv/bin/ls.
    if name == "git":
        return len(directories) == 1 and add_git_command(scope, words[1:], workspace)

    effects = programs.analyze_effects(words)
    operands = effects.reads + (effects.writes[:-1] if name == "mv" else [])
    is_recursive = name == "rg" or programs.has_option(words[1:], "-r --recursive")
    if name in programs.SEARCHERS and is_recursive and not operands:
        operands.append(Word.parse("."))
    paths = [path for word in operands for path in expand_paths(word, directories)]
    if name in (*programs.SEARCHERS, "diff", "cp", "mv"):
        scope.directories += [path for path in paths if path and path.is_dir()]
    return effects.is_complete and None not in paths and name != "docker"


def add_git_command(scope: ReadScope, arguments: list[Word], workspace: Path) -> bool:
    """Add one git command's reads to `scope`. Return False if they are unknown."""
    if any(word.value is None or word.glob or "\0" in word.value for word in arguments):
        return False
    arguments = arguments[programs.join_words(arguments[:1]) == "--no-pager" :]
    if not arguments or read_only.is_git_listing(arguments):
        return True
    subcommand, *values = (word.value or "" for word in arguments)
    options: list[str] = []
    operands: list[str] = []
    remaining = iter(values)
    for value in takewhile(lambda value: value != "--", remaining):
        (options if value.startswith("-") else operands).append(value)
        if subcommand in ("commit", "tag", "merge", "stash") and re.fullmatch(r"-\w*m", value):
            next(remaining, None)  # the message
    pathspecs = list(remaining)
    names_object = any(":" in operand for operand in operands)  # as in HEAD:config

    def has_only(pattern: str) -> bool:
        return all(re.fullmatch(pattern, option) for option in options)

    if subcommand in GIT_SILENT:
        return has_only(GIT_SILENT[subcommand]) and not names_object
    if subcommand in GIT_SILENT_WRITERS:
        scope.writes_repository = True
        shows_stash = subcommand == "stash" and operands[:1] == ["show"]
        return has_only(GIT_SILENT_WRITERS[subcommand]) and not shows_stash and not names_object
    if subcommand not in ("diff", "log", "show", "blame") or not has_only(
        f"{GIT_HISTORY}|{GIT_PATCH}"
    ):
        return False

    has_summary = subcommand != "blame" and any(re.fullmatch(GIT_SUMMARY, o) for o in options)
    if has_only(GIT_HISTORY) and (subcommand == "log" or (subcommand == "diff" and has_summary)):
        return True
    for operand in operands:
        if blob := re.fullmatch(r"HEAD[~^\d]*:([^:]+)", operand):
            repository = find_repository(workspace)
            is_relative = blob[1].startswith(("./", "../"))
            base = repository.root if repository and not is_relative else workspace
            scope.git_paths.append(base / blob[1])
        elif (workspace / operand).exists():
            pathspecs.append(operand)
        elif not re.fullmatch(r"(HEAD[~^\d]*(\.\.\.?)?)+", operand):
            # Any other name may refer to a blob, which git prints whatever the pathspecs are.
            scope.git_paths.append(Path("/"))
    shows_only_blobs = subcommand == "show" and operands and all(":" in name for name in operands)
    if not shows_only_blobs and not (has_only(GIT_HISTORY) and has_summary):
        is_literal = pathspecs and not re.search(r"[*?[:\\]", "".join(pathspecs))
        is_literal = is_literal and "--follow" not in options
        scope.git_paths += [workspace / name for name in pathspecs] if is_literal else [Path("/")]
    if subcommand == "diff" and len(pathspecs) == 2:  # git may compare them like `diff -r`.
        scope.directories += [workspace / name for name in pathspecs]
    return True
