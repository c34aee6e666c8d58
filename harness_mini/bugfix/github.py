"""The flow's two ends: read an issue, and open a pull request. Only code runs `gh`."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

from harness_mini.bugfix.worktree import CommandError, query_git, run_git, run_program
from harness_mini.text_files import open_text

MAX_ISSUE_CHARACTERS = 100_000
ISSUE_ARGUMENT = re.compile(r"#?([0-9]+)|(https://[^\s?#]+/issues/([0-9]+))/?([?#]\S*)?")


@dataclass(frozen=True)
class Issue:
    name: str  # safe in a branch name and in a path
    text: str
    reference: str = ""  # what follows "Closes"; a file has none
    source: str = ""  # its URL, if it has one

    def get_key(self) -> str:
        """Identify the issue's run. A file with new content is a new issue."""
        digest = hashlib.sha256((self.source or self.text).encode(errors="replace")).hexdigest()
        return f"{self.name}-{digest[:8]}"


def load_issue(argument: str, checkout: Path) -> Issue:
    """Read a file, or else fetch an issue number or URL with `gh`."""
    if (path := Path(argument)).is_file():
        with open_text(path) as file:
            name = "-".join(re.findall(r"[^\W_]+", path.stem))[:40] or "issue"
            issue = Issue(name, file.read(MAX_ISSUE_CHARACTERS + 1))
    elif match := ISSUE_ARGUMENT.fullmatch(argument):
        issue = fetch_issue(match[1] or match[3], match[2], checkout)
    else:
        raise ValueError(f"ISSUE={argument!r} is not a file, an issue number or an issue's URL.")
    if not issue.text.strip() or "\0" in issue.text:
        raise ValueError(f"ISSUE={argument!r} holds no text. Describe the bug in it.")
    if len(issue.text) > MAX_ISSUE_CHARACTERS:
        raise ValueError(
            f"ISSUE={argument!r} has over {MAX_ISSUE_CHARACTERS:,} characters. "
            "Put the relevant part in a file."
        )
    return issue


def fetch_issue(number: str, url: str | None, checkout: Path) -> Issue:
    argv = ["gh", "issue", "view", url or number, "--json", "number,title,body,url,comments"]
    try:
        fields = json.loads(run_program(checkout, argv))
        comments = [f"A comment:\n{comment['body']}" for comment in fields.get("comments") or []]
        text = "\n\n".join([f"# {fields['title']}", fields.get("body") or "", *comments])
    except (CommandError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise ValueError(
            f"Cannot fetch issue {number}. {error}\nYou can save it to a file, and pass the file."
        ) from None
    return Issue(number, text, url or f"#{number}", fields.get("url") or url or number)


def find_remote(checkout: Path) -> str:
    """Return the remote to push to, or "" if there is none."""
    remotes = run_git(checkout, "remote").split()
    preferred = [query_git(checkout, "config", "remote.pushDefault"), "origin", *remotes]
    return next((name for name in preferred if name in remotes), "")


def split_title(text: str) -> tuple[str, str]:
    """Split the text of a pull request into its title and its body."""
    title, _, body = text.strip().partition("\n")
    return title.strip("#* \r"), body.strip()


def create_pull_request(worktree: Path, branch: str, base_branch: str, text: str) -> str:
    """Open a pull request for `branch`, which is already pushed, and return its URL."""
    title, body = split_title(text)
    argv = ["gh", "pr", "create", "--title", title, "--body-file", "-", "--head", branch]
    try:
        return run_program(worktree, argv + (["--base", base_branch] if base_branch else []), body)
    except CommandError as error:
        # A run may be killed after it has opened the pull request and before it has saved the URL.
        if match := re.search(r"already exists:\s*(\S+)", str(error)):
            return match[1]
        raise
