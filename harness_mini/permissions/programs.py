"""The known effects of particular programs: wrappers, readers and writers."""

import re
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import PurePosixPath

from harness_mini.permissions import read_only
from harness_mini.permissions.shell import QUOTED, Word

ASSIGNMENT = re.compile(r"[A-Za-z_]\w*\+?=")
# Variables that cannot make a program run other code. Allow rules ignore them.
SAFE_ASSIGNMENT = re.compile(
    r"(CI|TZ|TERM|COLUMNS|LINES|LANG|LANGUAGE|LC_ALL|LC_CTYPE|LC_TIME|NO_COLOR|FORCE_COLOR|CLICOLOR"
    r"|COLORTERM|NODE_ENV|PYTHONUNBUFFERED|PYTHONDONTWRITEBYTECODE|PYTEST_DEBUG|RUST_BACKTRACE"
    r"|PYTEST_DISABLE_PLUGIN_AUTOLOAD|RUST_LOG|GOOS|GOARCH|GO111MODULE|GOEXPERIMENT|CGO_ENABLED"
    r"|GIT_TERMINAL_PROMPT|DEBIAN_FRONTEND)="
)

# Programs that run another program, each with its options that take a value.
WRAPPERS = {
    "timeout": "-s -k --signal --kill-after",
    "time": "-o -f --output --format",
    "nice": "-n --adjustment",
    "stdbuf": "-i -o -e",
    "nohup": "",
    "command": "",
    "builtin": "",
    "noglob": "",
    "xargs": "-a -d -E -I -L -n -P -s",
    "env": "-u -C --unset --chdir",
    "sudo": "-u -g -h -p -C -D -R -T -U --user --group",
    "watch": "-n --interval",
    "ionice": "-c -n --class --classdata",
    "setsid": "",
    "flock": "-w -E --timeout",
    "exec": "-a",
}
# Allow rules ignore these wrappers, with options that do not change what the command does.
TRANSPARENT_WRAPPER = re.compile(
    r"(timeout|nice|stdbuf)( [\w.=+-]+)*|time( -p)?( --)?"
    r"|(nohup|command|builtin|noglob)( --)?|xargs"
)
NEED_EXACT_RULE = {"watch", "setsid", "ionice", "flock"}
FIND_ACTIONS = "-exec -execdir -ok -okdir -delete -fprint -fprint0 -fprintf -fls"

FIND_UNSAFE_OPTIONS = f"-D -L -f -ls -follow -files0-from {FIND_ACTIONS}"
SEARCHERS = {"grep", "egrep", "fgrep", "rg"}
# Programs that change their operands, each with the options that make it change other files.
EDITORS = {
    "mkdir": "",
    "touch": "-a -c -d -m -r -t --date --reference",
    "rm": "",
    "rmdir": "-p --parents",
    "mv": "-b -S -t -T --backup --suffix --target-directory --no-target-directory",
    "cp": "-b -l -L -s -S -t -T --backup --link --dereference --symbolic-link --suffix --parents"
    " --target-directory --no-target-directory",
}
# sed is a language that can write files and run commands. Accept only line numbers and one `s`.
SED_PRINT = re.compile(r"\d+(,\d+)?p(;\d+(,\d+)?p)*")
SED_SUBSTITUTION = re.compile(r"s/([^/\\[\n]|\\[^/\n]|\[[\w^ -]+\])*/([^/\\\n]|\\[^/\n])*/[giI\d]*")


@dataclass
class Effects:
    """The files that a command names, and whether they are all that it touches."""

    reads: list[Word] = field(default_factory=list)
    writes: list[Word] = field(default_factory=list)
    is_complete: bool = False


def join_words(words: list[Word]) -> str:
    return " ".join(word.text for word in words)


def get_program_name(words: list[Word]) -> str:
    return PurePosixPath(words[0].value or "").name if words else ""


def unwrap_command(words: list[Word]) -> tuple[list[list[Word]], list[Word]]:
    """Return each layer of `LANG=C sudo nice make`, and the one that allow rules match."""
    layers, allow_layer = [words], words
    while len(layers) < 20 and (inner := strip_wrapper(words)):
        wrapper = words[: len(words) - len(inner)]
        has_safe_variables = all(
            SAFE_ASSIGNMENT.match(word.text) and word.value for word in wrapper
        )
        if allow_layer is words and (
            has_safe_variables or TRANSPARENT_WRAPPER.fullmatch(join_words(wrapper))
        ):
            allow_layer = inner
        layers.append(words := inner)
    return layers, allow_layer


def strip_wrapper(words: list[Word]) -> list[Word]:
    """Return the command inside leading assignments or one wrapper, or [] if there is none."""
    position = next(
        (i for i, word in enumerate(words) if not ASSIGNMENT.match(word.text)), len(words)
    )
    if position:
        return words[position:]
    name = get_program_name(words)
    if name not in WRAPPERS or (name == "command" and has_option(words[1:2], "-v -V")):
        return []
    position = 1
    while position < len(words) and words[position].text.startswith("-"):
        position += 2 if words[position].text in WRAPPERS[name].split() else 1
    return words[
        position + (name in ("timeout", "flock")) :
    ]  # a duration or a lock file comes first


def has_option(arguments: list[Word], options: str) -> bool:
    """Return True if one of `options` occurs in full, clustered (`-rf`) or abbreviated."""
    option_names = [word.value.partition("=")[0] for word in arguments if word.value]
    return any(
        name == option
        or (name.startswith("--") and name not in ("--", "--exclude") and option.startswith(name))
        or (len(option) == 2 and re.match(rf"-(?!-).*{option[1]}", name, re.DOTALL))
        for option in options.split()
        for name in option_names
    )


def list_operands(arguments: list[Word]) -> list[Word]:
    """Return the non-option arguments. Option values are included, which is conservative."""
    values = [word.value for word in arguments]
    end = values.index("--") if "--" in values else len(values)
    before = [w for w in arguments[:end] if w.glob or not re.match(r"-[^/]+$|--.*=", w.value or "")]
    return before + arguments[end + 1 :]


def needs_exact_rule(words: list[Word]) -> bool:
    """Return True if the command can run arbitrary programs, so `name *` must not allow it."""
    if get_program_name(words) == "find":
        return any(w.value is None or w.glob or w.value in FIND_ACTIONS.split() for w in words)
    return get_program_name(words) in NEED_EXACT_RULE


def analyze_effects(words: list[Word]) -> Effects:
    name, arguments = get_program_name(words), words[1:]
    files = list_operands(arguments)
    if name in read_only.PRINTERS:
        effects = analyze_printer(name, arguments)
    elif name == "find":
        effects = analyze_find(arguments)
    elif name == "sed":
        effects = analyze_sed(arguments)
    elif name in ("git", "docker"):
        effects = analyze_subcommand(name, arguments)
    elif name in read_only.OPTIONS:
        effects = analyze_options(name, arguments)
    elif name in read_only.FILE_READERS:
        is_indirect = has_option(arguments, read_only.INDIRECT_OPTIONS.get(name, ""))
        if name == "cut":  # The delimiter is no file, even if it is "/".
            files = [word for word in files if word.value not in ("/", "-d/")]
        is_indirect |= name == "strings" and any((w.value or "")[:1] == "@" for w in files)
        effects = Effects(reads=files, is_complete=not is_indirect)
    elif name in EDITORS:
        source_count = len(files) - 1 if name == "cp" else 0
        effects = Effects(
            files[:source_count], files[source_count:], not has_option(arguments, EDITORS[name])
        )
    else:
        awk_inputs = [word for word in files[1:] if name == "awk" and "{" not in word.text]
        return Effects(awk_inputs, files if name == "tee" else [])
    # A variable may hold any option, and so may a glob: a file can be called `--output=x`.
    accepts_globs = name in (*read_only.FILE_READERS, *EDITORS, "echo", "grep", "egrep", "fgrep")
    may_contain_option = any(
        (w.value is None and not (name == "echo" and w.is_plain_text))
        or (w.glob and not accepts_globs)
        or re.search(r"[{!]|^~$", QUOTED.sub("_", w.text))  # Other shells expand these.
        for w in arguments
    )
    effects.is_complete &= words[0].value == name and not may_contain_option
    return effects


def analyze_printer(name: str, arguments: list[Word]) -> Effects:
    # An underscore stands for a space within an argument, so that spaces separate arguments.
    text = " ".join(re.sub(r"\s", "_", word.value or "_") for word in arguments)
    is_complete = bool(re.fullmatch(read_only.PRINTERS[name], text))
    reads = list_operands(arguments) if name == "uniq" else [w for w in arguments if w.glob]
    return Effects(reads, is_complete=is_complete)


def analyze_options(command: str, arguments: list[Word]) -> Effects:
    operands = read_only.parse_operands(command, arguments)
    files = list_operands(arguments) if operands is None else operands
    options = list(takewhile(lambda word: word.value != "--", arguments))
    has_pattern_operand = command in ("fd", "jq") or (
        command in (*SEARCHERS, "git grep") and not has_option(options, "-e -f --regexp --file")
    )
    if has_pattern_operand and files:
        # An unquoted pattern may expand to file names, or remain and leave "." to be searched.
        files = [files[0], *(files[1:] or [Word.parse(".")])] if files[0].glob else files[1:]
    return Effects(reads=files, is_complete=operands is not None)


def analyze_subcommand(name: str, arguments: list[Word]) -> Effects:
    has_global_option = join_words(arguments[:1]) == "--no-pager"
    arguments = arguments[has_global_option:]
    command = f"{name} {join_words(arguments[:1])}"
    if command not in read_only.OPTIONS:
        is_listing = name == "git" and read_only.is_git_listing(arguments)
        return Effects(is_complete=is_listing and not has_global_option)
    effects = analyze_options(command, arguments[1:])
    effects.is_complete &= not has_global_option
    # `git show HEAD:.env` reads .env.
    effects.reads += [
        Word(w.text, w.value.partition(":")[2]) for w in effects.reads if w.value and ":" in w.value
    ]
    return effects


def analyze_find(arguments: list[Word]) -> Effects:
    patterns = {
        index + 1
        for index, word in enumerate(arguments)
        if re.fullmatch(r"-i?(name|path|wholename|regex)|-printf", word.text)
    }
    start_paths = list_operands(
        [word for index, word in enumerate(arguments) if index not in patterns]
    )
    has_unsafe_option = any(
        word.value in FIND_UNSAFE_OPTIONS.split()
        or re.fullmatch(r"-[EHLPXdsx]{2,}|-f/.*", word.value or "")
        for word in arguments
    )
    return Effects(reads=start_paths, is_complete=not has_unsafe_option)


def analyze_sed(arguments: list[Word]) -> Effects:
    operands = list_operands(arguments)
    options = [word.value for word in arguments if word.value and word.value.startswith("-")]
    # A script may look like anything, so it is only taken for one if no option supplies another.
    has_script_option = any(
        re.match(r"-\w*[ef]|--(e|f)", option) for option in options if option != "-e"
    )
    files = operands if has_script_option else operands[1:]
    script = (operands[0].value if operands else None) or ""
    is_substitution = bool(SED_SUBSTITUTION.fullmatch(script)) and {*options} <= {"-E", "-r", "-i"}
    is_substitution &= not re.search(r"[;{}]|/[eEwW]\s|[^ -~]", script)
    if has_option(arguments, "-i -I --in-place"):
        has_plain_names = not any(" " in word.text for word in files)
        return Effects(writes=files, is_complete=is_substitution and has_plain_names)
    is_print = SED_PRINT.fullmatch(script) and options == ["-n"]
    is_filter = is_substitution and not files and "$" not in script
    return Effects(reads=files, is_complete=bool(is_print or is_filter))
