"""A task is a prompt, input files and checks. The agent never sees the checks (chapter 12)."""

import inspect
import operator
import threading
import unicodedata
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any, Literal, Self

import yaml
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from harness_mini.i18n import N_
from harness_mini.measure.fingerprint import compute_digest
from harness_mini.measure.tasks.answers import mentions_phrase, states_answer
from harness_mini.measure.tasks.hidden_tests import run_test, validate_test
from harness_mini.measure.tasks.numerals import normalize_answer
lazy from harness_mini.measure.tasks.commands import describe_check_failure, run_command
lazy from harness_mini.measure.tasks.repository import URL, resolve_commit

BUILTIN_TASKS = Path(__file__).parents[1] / "data" / "tasks.yaml"
FRESH_TASKS = BUILTIN_TASKS.with_name("fresh_tasks.yaml")  # held out: nothing is tuned on them
MAX_FILE_BYTES = 5_000_000
DEFAULT_TIMEOUT_SECONDS = 600
NONEMPTY_KEYS = ("answer", "test", "check", "repository", "commit", "solution")


class Task(BaseModel):
    """Requires at least one of `answer`, `after`, `test` and `check`. All must pass."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    id: str = Field(min_length=1)
    prompt: str = Field(min_length=1)
    kind: str = "other"
    split: Literal["dev", "unseen"] = "dev"
    files: dict[str, str] = {}  # initial contents of the workspace
    answer: str = ""  # the reply's last number, or a phrase that the reply must state
    wrong: list[str] = []  # forbidden phrases, so that listing every option fails
    after: dict[str, str] = {}  # expected final contents of these files
    test: str = ""  # Python source that must pass in the workspace
    # A shell command that must exit with 0, or a function of the workspace and the reply.
    check: str | Callable[[Path, str], bool] | None = None

    # These are serialized only if they are set, so they do not affect other tasks' fingerprints.
    repository: str = Field(default="", exclude_if=operator.not_)  # a path or a URL
    commit: str = Field(default="", exclude_if=operator.not_, validate_default=True)
    solution: str = Field(default="", exclude_if=operator.not_)  # a commit that passes `check`
    setup: str = Field(default="", exclude_if=operator.not_)  # a shell command
    setup_network: bool = Field(default=False, exclude_if=operator.not_)
    editable: list[str] = Field(
        default=[], exclude_if=operator.not_
    )  # the only changes that `check` sees
    timeout: float = Field(  # in seconds, for `setup` and for `check`
        default=DEFAULT_TIMEOUT_SECONDS,
        gt=0,
        le=86_400,
        exclude_if=lambda t: t == DEFAULT_TIMEOUT_SECONDS,
    )

    @property
    def has_commands(self) -> bool:
        return bool(self.setup) or isinstance(self.check, str)

    @field_validator("repository")
    @classmethod
    def resolve_repository(cls, repository: str, info: ValidationInfo) -> str:
        """A relative path starts at the task file, which `load_tasks` passes as the context."""
        if not repository or URL.match(repository):
            return repository
        return str(Path(info.context or ".", Path(repository).expanduser()).resolve())

    @field_validator("commit", "solution")
    @classmethod
    def resolve_revision(cls, revision: str, info: ValidationInfo) -> str:
        repository = info.data.get("repository")
        if revision and not repository:
            raise ValueError("a commit needs a `repository`")
        if repository and (revision or info.field_name == "commit"):
            return resolve_commit(repository, revision or "HEAD")
        return ""

    @model_validator(mode="after")
    def validate_checks(self) -> Self:
        if not (self.answer or self.after or self.test or self.check):
            raise ValueError("nothing checks this task: give it an answer, after, test or check")
        if (self.solution or self.editable) and not isinstance(self.check, str):
            raise ValueError("`solution` and `editable` need a `check` command")
        if not all(map(normalize_answer, [self.prompt, self.answer or "-", *self.wrong])):
            raise ValueError("`prompt`, `answer` and the phrases in `wrong` must not be blank")
        if self.test:
            validate_test(self.test)
        for names in (self.files, self.after):
            paths = [PureWindowsPath(name) for name in names]  # accepts both separators
            for name, path in zip(names, paths, strict=True):
                if path.anchor or ".." in path.parts or not path.parts:
                    raise ValueError(f"{name!r} is not inside the workspace: use a relative path")
            if duplicates := find_duplicates([path.as_posix() for path in paths]):
                raise ValueError(f"the file {duplicates[0]!r} is listed twice")
        return self

    def write_files(self, workspace: Path) -> None:
        for name, text in self.files.items():
            (workspace / name).parent.mkdir(parents=True, exist_ok=True)
            (workspace / name).write_bytes(text.encode())

    def find_fault(
        self, workspace: Path, reply: str, cancellation: threading.Event | None = None
    ) -> str:
        """Return the reason that the first failing check gives, or "" if all checks pass."""
        if self.answer and not states_answer(reply, self.answer, self.prompt):
            return N_(f"the answer is not {self.answer.strip()}")
        for phrase in self.wrong:
            if mentions_phrase(reply, phrase, self.answer):
                return N_(f"the answer also names {phrase.strip()}")
        for name, expected in self.after.items():
            if not file_matches(workspace, name, expected):
                return N_(f"{name} is not as it should be")
        if self.test and (reason := run_test(self.test, workspace, cancellation)):
            return reason
        if isinstance(self.check, str):
            process = run_command(self.check, workspace, self.timeout, cancellation)
            return describe_check_failure(process)
        passed: object = self.check(workspace, reply) if self.check else True
        if inspect.isawaitable(passed) or inspect.isgenerator(passed):  # always truthy
            raise ValueError(f"Task {self.id!r}: `check` returned {passed!r}. Return a bool.")
        return "" if passed else N_("the check fails")


def file_matches(workspace: Path, name: str, expected: str) -> bool:
    """Compare a file with `expected`, ignoring blank lines, trailing spaces and Unicode form."""

    def split_lines(text: str) -> list[str]:
        lines = unicodedata.normalize("NFC", text).removeprefix("\ufeff").splitlines()
        return [line.rstrip() for line in lines if line.strip()]

    path = (workspace / name).resolve()
    if not (path.is_file() and path.is_relative_to(workspace.resolve())):
        return False
    return split_lines(path.read_text(errors="replace")) == split_lines(expected)


class TaskFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Literal["1"]
    defaults: dict[str, Any] = {}  # keys for every task that does not set them
    tasks: list[Task] = Field(min_length=1)

    @field_validator("tasks", mode="before")
    @classmethod
    def apply_defaults(cls, tasks: object, info: ValidationInfo) -> object:
        if not isinstance(tasks, list):
            return tasks
        defaults = info.data.get("defaults", {})
        return [defaults | task if isinstance(task, dict) else task for task in tasks]


class TaskLoader(yaml.BaseLoader):
    """Keeps every scalar a string (1.10 is not 1.1, NO is not False) and rejects duplicate keys."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        mapping = super().construct_mapping(node, deep)
        seen = set()
        for key, value in node.value:
            location = f"line {key.start_mark.line + 1}: `{key.value}`"
            if key.value in seen:
                raise ValueError(f"{location} is a duplicate key. Does each task start with `-`?")
            if key.value in NONEMPTY_KEYS and "prompt" in mapping and not value.value:
                raise ValueError(f"{location} is empty. Give it a value, quoted if it has a #.")
            seen.add(key.value)
        return mapping


def load_tasks(path: str | Path = BUILTIN_TASKS, split: str | None = None) -> list[Task]:
    """Load the tasks of a YAML file, optionally only those of one `split`."""
    path = Path(path)
    if path.stat().st_size > MAX_FILE_BYTES:
        raise ValueError(f"{path} is over {MAX_FILE_BYTES:,} bytes. Divide it into smaller files.")
    try:
        document = yaml.load(path.read_bytes(), TaskLoader)
        tasks = TaskFile.model_validate(document, context=path.parent).tasks
    except (yaml.YAMLError, RecursionError) as error:
        raise ValueError(f"{path} is not valid YAML in UTF-8: {error}") from None
    except ValidationError as error:
        first = error.errors()[0]
        field = " > ".join(str(key + 1 if isinstance(key, int) else key) for key in first["loc"])
        reason = f"{field}: {first['msg']}" if field else N_("it needs `version: 1` and `tasks:`")
        raise ValueError(f"{path}: {reason}. docs/evals.md shows the format.") from None
    except ValueError as error:
        raise ValueError(f"{path}, {error}") from None
    require_unique_ids(tasks)
    if not (selected := [task for task in tasks if split in (None, task.split)]):
        raise ValueError(f"{path} has no task with `split: {split}`. Choose another split.")
    return selected


def sample_tasks(tasks: Sequence[Task], limit: int | None = None) -> list[Task]:
    """Order by a hash of the id: every prefix is a random sample, and the same on every call."""
    return sorted(tasks, key=lambda task: compute_digest(task.id))[:limit]


def find_duplicates(names: Sequence[str]) -> list[str]:
    return [name for name, count in Counter(names).items() if count > 1]


def require_unique_ids(tasks: Sequence[Task]) -> None:
    if duplicates := find_duplicates([task.id for task in tasks]):
        raise ValueError(f"Two tasks have the id {duplicates[0]!r}. Give each its own.")
