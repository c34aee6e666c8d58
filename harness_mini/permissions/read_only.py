"""The programs that run without a rule, and the options that each may have.

The lists follow Claude Code's observed decisions. An option that is not listed needs approval.
In an option list, `-n=` takes a value. `--color=VALUE` takes one only after an equals sign, so
the next argument is an operand.
"""

import re
import shlex

from harness_mini.permissions.shell import Word

# No option of these writes a file or runs a program. Their operands are files that they read.
FILE_READERS = """
    cat cd cmp column comm cut diff du expand fmt fold head hexdump ls md5sum nl od paste rev
    sha1sum sha256sum stat strings tac tail wc
""".split()  # noqa: SIM905
# Options with which they follow links, or open a file that is not among their operands.
INDIRECT_OPTIONS = {
    "diff": "-l -X --paginate --exclude-from --from-file --to-file",
    "du": "-L -X --dereference --exclude-from --files0-from",
    "hexdump": "-f --format-file",
    "ls": "-L --dereference",
    "wc": "--files0-from",
} | dict.fromkeys(["md5sum", "sha1sum", "sha256sum"], "-c --check")

# Programs that print no file's contents, each with a pattern for its arguments.
PRINTERS = dict.fromkeys(
    """
    basename cal df dirname echo expr false free groups id locale nproc numfmt readlink realpath
    seq sleep tr true type uname uptime which
    """.split(),  # noqa: SIM905
    r".*",
) | {
    **dict.fromkeys(["arch", "history", "pwd", "whoami"], ""),
    **dict.fromkeys(["python", "python3"], "--version"),
    "node": "-v|--version",
    "hostname": "(-[fsiI])?",
    "man": r"(\d )?\w[\w-]*",
    "tput": "cols|lines|colors",
    "uniq": r"(-[cdiu]+ ?)*",  # A second operand is an output file.
    "date": r"((-[uIR]|--utc|--iso-8601=\w+|-d [\w@:][\w:-]*|--date=[\w@:-]+)( |$))*(\+\S*)?",
    "printf": r"(?!-)([^%]|%[sd])*",  # -v and %n assign a variable.
    "test": r"-[defLx] [^ ]+",  # -v and -eq evaluate their operand.
    "ps": r"([auxw]+|-[efA]+)?",  # `e` without a dash prints each process's environment.
    "pgrep": r"(-[afilx]+ )*[^-].*",
    "lsof": r"(-[nPt] )*-i( :\d+)?",
    "ss": r"-[alnptu]+",
    "netstat": r"-[alnr]+",
}

GREP_OPTIONS = """
    -a -b -c -E -F -G -h -H -i -I -l -L -n -o -P -q -r -s -v -w -x -A= -B= -C= -e= -m=
    --color=VALUE --count --exclude= --exclude-dir= --include= --extended-regexp --fixed-strings
    --ignore-case --files-with-matches --invert-match --line-number --only-matching --quiet
    --recursive --version
"""
GIT_DISPLAY = """
    --oneline --graph --decorate --no-decorate --date= --relative-date --format=VALUE --pretty=VALUE
    --stat --numstat --shortstat --name-only --name-status --color --no-color --abbrev-commit -p
    --patch --no-patch -s --diff-filter=
"""
GIT_SELECTION = """
    --all --branches --tags --remotes --since= --after= --until= --before= -n= --max-count=
    --author= --grep=
"""
GIT_WALK = f"{GIT_SELECTION} --reverse --merges --no-merges --first-parent --skip="
# Programs that read their operands, if they have only these options.
OPTIONS = {
    **dict.fromkeys(["grep", "egrep", "fgrep"], GREP_OPTIONS),
    "rg": """
        -c -F -H -i -l -n -o -q -S -u -v -w -A= -B= -C= -e= -g= -m= -t= -T= --color= --context=
        --count --files-with-matches --fixed-strings --glob= --heading --hidden --ignore-case --json
        --line-number --max-count= --max-depth= --no-heading --no-ignore --stats --type= --type-list
    """,
    "fd": "-a -g -H -i -I -d= -e= -E= -t= --extension= --hidden --max-depth= --type=",
    "tree": "-a -d -f -h -I= -L= -P= --dirsfirst --gitignore --noreport",
    "file": "-b -i --brief --mime --mime-type",
    "base64": "-d --decode",
    "sort": "-b -f -g -h -n -r -s -u -V -k= -t= --key= --numeric-sort --reverse --unique",
    "jq": "-c -C -e -j -M -n -r -R -s -S --compact-output --raw-output --sort-keys --tab",
    "docker ps": "-a -q --all --filter= --format=",
    "docker images": "-a -q --all --filter= --format=",
    "docker logs": "-f -t --follow --since= --tail=",
    "git status": """
        -b -s -v --branch --ignored --long --porcelain --short --untracked-files=VALUE
    """,
    "git log": f"""
        {GIT_DISPLAY} {GIT_WALK} -G= -S= --ancestry-path --committer= --date-order --follow
        --full-history --left-right --simplify-merges --source --topo-order
    """,
    "git show": f"{GIT_DISPLAY} --quiet --raw --word-diff",
    "git diff": """
        --cached --staged --stat --numstat --shortstat --name-only --name-status --check --color
        --no-color --diff-filter= --no-index --word-diff --exit-code --quiet -p -M --summary
        --color-words --ignore-all-space
    """,
    "git blame": "-C -e -l -M -s -w -L= --date= --line-porcelain --porcelain",
    "git shortlog": "-e -n -s --all --no-merges --since=",
    "git grep": "-c -E -F -h -i -l -n -v -w -A= -B= -C= -e= --cached --untracked",
    "git ls-files": """
        -c -d -i -m -o -s -t -u -z --cached --deleted --directory --error-unmatch --exclude-standard
        --full-name --ignored --modified --others --stage
    """,
    "git rev-parse": """
        --abbrev-ref --git-dir --is-inside-work-tree --short --show-toplevel --verify
    """,
    "git rev-list": f"{GIT_WALK} --count",
    "git cat-file": "-e -p -s -t",
    "git describe": "--abbrev=VALUE --always --dirty --exact-match --long --tags",
    "git merge-base": "--is-ancestor",
    "git for-each-ref": "--count= --format= --sort=",
}
# Subcommands of git that change something unless their arguments match the pattern.
GIT_REF_FILTER = r"--sort=\S+|--(contains|merged|no-merged)( \w\S*)?|(-l|--list)( [^-\s]\S*)?"
GIT_LISTINGS = re.compile(
    rf"branch( (-[arv]+|--(all|remotes|verbose|no-color|show-current)|{GIT_REF_FILTER}))*"
    rf"|tag( (--points-at \w\S*|(?!--(no-)?merged)({GIT_REF_FILTER})))*"
    r"|remote( -v)?|stash list( --oneline)?|stash show( --stat)?|worktree list( --porcelain)?"
    r"|reflog( show)?( -\d+| -n \d+| --date=\w+| --oneline)*"
    r"|config --get( --global| --local)? \w[\w.-]*"
)


def is_git_listing(arguments: list[Word]) -> bool:
    return bool(GIT_LISTINGS.fullmatch(shlex.join(word.value or "" for word in arguments)))


def parse_operands(command: str, arguments: list[Word]) -> list[Word] | None:
    """Return the operands of a command in OPTIONS, or None if an argument is not accepted."""
    options = OPTIONS[command].split()
    # A jq filter can read the environment and modules. Claude Code asks about the other characters.
    suspect = r"\$|\b(env|import|include)\b" if command == "jq" else r"[$`]|\{.*(,|\.\.)"
    if any(word.value is None or re.search(suspect, word.value) for word in arguments):
        return None
    operands: list[Word] = []
    remaining = iter(arguments)
    for word in remaining:
        value = word.value or ""
        name, equals, _ = value.partition("=")
        if value == "--":
            operands += remaining
        elif value == "-" or not value.startswith("-"):
            operands.append(word)
        elif value in options or (equals and f"{name}=VALUE" in options):
            continue
        elif f"{name}=" in options and (name.startswith("--") or not equals):
            if not equals and (next(remaining, word).value or "").startswith("-"):
                return None
        elif not is_short_form(command, value, options):
            return None
    return operands


def is_short_form(command: str, text: str, options: list[str]) -> bool:
    """Return True for a cluster of listed flags, git's `-5`, or a search's `-A3`."""
    if re.fullmatch(r"-\d+", text):
        return command in ("git log", "git rev-list", "git show")
    if re.fullmatch(r"-[ABCm]\d+", text):
        return command in ("grep", "egrep", "fgrep", "rg")
    return all(f"-{letter}" in options for letter in text[1:])
