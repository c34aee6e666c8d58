"""Show the model which files exist, and let it name only those."""

from collections import defaultdict
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath

from harness_mini.approval import get_permission_check
from harness_mini.builtin_tools.walk import IncompleteSearchError, Search
from harness_mini.extensions.small_model.actions import Choices
from harness_mini.session import Context, Middleware, Next, Session

MAX_FILES = 500  # in a larger project, the listing is partial and any path can be named
MAX_LISTING_LINES = 40
MAX_SIMILAR_FILES = 8  # in one directory with one suffix; more are summarized in a line
MORE_FILES = "and more"

type Files = dict[str, tuple[int, int]]  # size and modification time, by relative path


class FileListing(Middleware):
    """Puts the names and sizes of the files before a prompt, whenever they have changed."""

    def wrap_run(self, session: Session, prompt: str, call_next: Next[str]) -> str:
        if any(tool.name == "Read" for tool in session.tools):
            listing = format_listing(list_files(session))
            if listing != session.state.get("file_listing"):
                session.state["file_listing"] = listing
                session.add_reminder(listing)
        return call_next(session, prompt)


def list_files(session: Session) -> Files:
    """Return up to MAX_FILES files, less those that git ignores or a permission rule hides."""
    workspace, check, files = session.workspace, get_permission_check(session), {}
    search = Search(Context(workspace, session.cancellation))
    paths = map(Path, search.find_files(workspace, "*", use_gitignore=True))
    visible = (p for p in paths if "__pycache__" not in p.parts and check.may_read(workspace, p))
    with suppress(IncompleteSearchError):
        for path in islice(visible, MAX_FILES):
            with suppress(OSError):  # deleted since the search found it
                status = path.stat()
                files[path.relative_to(workspace).as_posix()] = status.st_size, status.st_mtime_ns
    return files


def get_group(name: str) -> str:
    """Return a pattern for the files with the same directory and suffix, such as logs/*.txt."""
    path = PurePosixPath(name)
    return str(path.parent / f"*{path.suffix}")


def format_listing(files: Files) -> str:
    groups = defaultdict(list)
    for name in files:
        groups[get_group(name)].append(name)
    lines = []
    for pattern, names in groups.items():
        if len(names) > MAX_SIMILAR_FILES:
            lines.append(f"{pattern} ({len(names)} files, from {min(names)} to {max(names)})")
        else:
            lines += [f"{name} ({files[name][0]} bytes)" for name in names]
    if len(lines) > MAX_LISTING_LINES or len(files) == MAX_FILES:
        lines[MAX_LISTING_LINES:] = [MORE_FILES]
    return "\n".join(["Files in the project:", *(lines or ["none"])])


def restrict_paths(session: Session, choices: Choices) -> Choices:
    """Turn the path of Read, Edit and Rewrite into an enum of the files that exist now."""
    if len(files := list_files(session)) == MAX_FILES:
        return choices
    if not format_listing(files).endswith(MORE_FILES):
        choices = {name: choices[name] for name in choices if name != "Glob"}  # it adds nothing
    for tool_name in ("Read", "Edit", "Rewrite"):
        choices = restrict_path(choices, tool_name, list(files))
    return choices


def restrict_path(choices: Choices, tool_name: str, paths: list[str]) -> Choices:
    """Allow only `paths` as the tool's `file_path`. With no paths, remove the tool."""
    restricted = dict(choices)
    if (schema := restricted.pop(tool_name, None)) and paths:
        properties = schema["properties"] | {"file_path": {"enum": paths}}
        restricted[tool_name] = schema | {"properties": properties}
    return restricted
