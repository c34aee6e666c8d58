"""Find the script that a command line hands to an interpreter."""

import re
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from string import Template

INTERPRETER = re.compile(r"(python[\d.]*|py|(ba|da|z)?sh|node|ruby|perl|uv|run)(\.exe)?")
SCRIPT_NAME = re.compile(r"[^$`*?~]+\.(py|sh|bash|[cm]?js|rb|pl)")  # with nothing left to expand


def find_missing_script(argv: Sequence[str], cwd: Path, env: Mapping[str, str]) -> str | None:
    """Return the script in `argv` if it does not exist, as in `python missing.py`.

    A compound shell command can change directory or choose its own exit code, so it gives None.
    """
    words = list(argv)
    if words[1:2] == ["-c"] and Path(words[0]).stem == "bash":
        if re.search(r"[;&|\n]", words[2].strip()):
            return None
        try:
            words = [Template(word).safe_substitute(env) for word in shlex.split(words[2])]
        except ValueError:
            return None
    for index, word in enumerate(words):
        if word in ("-c", "-m", "-e"):  # inline code or a module: the rest are its arguments
            return None
        if not (INTERPRETER.fullmatch(Path(word).name) or word.startswith("-")):
            is_missing = index and SCRIPT_NAME.fullmatch(word) and not (cwd / word).exists()
            return word if is_missing else None
    return None
