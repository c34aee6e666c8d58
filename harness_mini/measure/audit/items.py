"""The ledger items of a configuration (instructions, rules, hooks and so on) and their cost."""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Literal

from harness_mini.extensions.memory import MemoryFile
from harness_mini.extensions.parsing.frontmatter import Document
from harness_mini.extensions.parsing.markdown import tokenize_blocks
from harness_mini.extensions.skills import format_listing
from harness_mini.i18n import _
from harness_mini.measure.audit.components import Handler
from harness_mini.measure.audit.loading import ProjectConfig
from harness_mini.measure.audit.secrets import redact_for_report, redact_secrets
from harness_mini.models.catalog import ALIASES, AS_OF, MODELS, cost_usd, model_info
from harness_mini.models.offline.tokens import count_text_tokens

Kind = Literal["instruction", "rule", "hook", "skill", "subagent", "mcp server"]
PROSE_SUFFIXES = (".md", ".txt", "")


@dataclass
class Item:
    """One row of the ledger. Secrets in `text` are redacted."""

    kind: Kind
    file: str
    line: int
    text: str
    tokens: int = 0
    standing: bool = False  # its tokens are in every request
    usd_per_year: float | None = None
    since: date | None = None  # first commit of its current text
    fired: int | None = None  # None if it cannot be known
    blocked: int | None = None
    name: str = field(default="", repr=False)  # hashed into `id`; defaults to `text`
    is_code: bool = field(default=False, repr=False)
    span: range = field(default=range(0), repr=False)  # its lines in `source.text`
    source: object = field(default=None, repr=False, compare=False)  # MemoryFile, Rule or Handler

    def __post_init__(self) -> None:
        self.name, self.text = self.name or self.text, redact_for_report(self.text)

    @property
    def where(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def id(self) -> str:
        """A hash of the text without whitespace, so it survives a move, an indent or a rewrap."""
        words = "".join(self.name.split())
        return "k" + hashlib.sha256(ascii((self.kind, words)).encode()).hexdigest()[:10]


@dataclass(frozen=True)
class Assumptions:
    """The parameters that convert tokens to dollars. The defaults assume a team of five."""

    model: str = "sonnet"
    requests_per_day: int = 2_000
    days_per_year: int = 250
    cache_hit_rate: float = 0.9

    def __post_init__(self) -> None:
        if model_info(self.model).id not in MODELS:
            raise ValueError(_(t"No price is known for {self.model!r}. Use: {', '.join(ALIASES)}."))
        if not (0 <= self.cache_hit_rate <= 1 and 0 <= self.days_per_year <= 366):
            raise ValueError(_("The cache hit rate is from 0 to 1, and a year has up to 366 days."))
        if not 0 <= self.requests_per_day < math.inf:
            raise ValueError(_("The requests per day must be 0 or more."))

    def __str__(self) -> str:
        return _(
            t"{self.requests_per_day:,} requests a day on {self.days_per_year} days, "
            t"{self.cache_hit_rate:.0%} read from the cache, at {model_info(self.model).id}'s "
            t"API prices of {AS_OF}"
        )


def compute_yearly_cost(tokens: int, assumptions: Assumptions) -> float:
    """Standing tokens are billed in every request, as a cache read or a cache write."""
    read = cost_usd(assumptions.model, {"cache_read_input_tokens": tokens})
    write = cost_usd(assumptions.model, {"cache_creation_input_tokens": tokens})
    per_request = assumptions.cache_hit_rate * read + (1 - assumptions.cache_hit_rate) * write
    return per_request * assumptions.requests_per_day * assumptions.days_per_year


def iterate_items(config: ProjectConfig) -> Iterator[Item]:
    format_path = config.project.format_path
    standing_files = {
        memory_file.file for memory_file in config.setup.memory.files if not memory_file.paths
    }
    for memory_file in config.memory_files:
        yield from split_instructions(
            memory_file,
            config.texts[memory_file.file],
            format_path(memory_file.file),
            memory_file.file in standing_files,
        )
    for setting, rule in sorted(config.rules, key=lambda pair: (str(pair[0].file), pair[0].line)):
        text = redact_secrets(f"{rule.verdict} {rule.text}")
        yield Item("rule", format_path(setting.file or Path()), setting.line, text, source=rule)
    for handler in config.handlers:
        yield Item(
            "hook",
            format_path(handler.file),
            handler.line,
            describe_handler(handler),
            source=handler,
        )
    # A plugin's descriptions are sent only where it is installed, so they are not standing here.
    for skills, standing in ((config.setup.skills, True), (config.plugins.skills, False)):
        listed = iter(format_listing(skills).split("\n"))
        for skill in skills:
            tokens = count_text_tokens(next(listed)) if skill.model_invocable else 0
            text = redact_secrets(f"{skill.name}: {skill.description}")
            is_sent = standing and skill.model_invocable
            yield Item("skill", format_path(skill.file), 1, text, tokens, is_sent, name=skill.name)
    for document in config.agents:
        standing = document.file not in config.plugins.texts
        yield create_subagent_item(document, format_path(document.file), standing)
    for server in config.servers:
        yield Item("mcp server", format_path(server.file), server.line, redact_secrets(server.name))


def create_subagent_item(document: Document, file: str, standing: bool) -> Item:
    text = f"{document.get_text('name')}: {' '.join(document.get_text('description').split())}"
    name, tokens = document.get_text("name"), count_text_tokens(text)
    return Item("subagent", file, 1, redact_secrets(text), tokens, standing, name=name)


def describe_handler(handler: Handler) -> str:
    fields = handler.fields
    action = handler.command or fields.get("prompt") or fields.get("tool") or fields.get("type")
    condition = f"if {fields['if']}" if fields.get("if") else ""
    trigger = " ".join(filter(None, [handler.event, handler.matcher, condition]))
    return redact_secrets(f"{trigger}: {action}")


def split_instructions(
    memory_file: MemoryFile, source_text: str, file: str, standing: bool
) -> Iterator[Item]:
    """Yield an item for each paragraph, list item and code block. Skip headings."""
    if memory_file.file.suffix not in PROSE_SUFFIXES or memory_file.file.name.startswith(
        "."
    ):  # data, perhaps private
        tokens = count_text_tokens(memory_file.text)
        yield Item("instruction", file, 1, f"(all of {memory_file.file.name})", tokens, standing)
        return
    lines, source_text = redact_secrets(memory_file.text).split("\n"), redact_secrets(source_text)
    original_lines = memory_file.text.split("\n")
    line, offset = 1, 0
    for span, text, is_code in parse_blocks("\n".join(lines)):
        # `memory_file.text` lacks comments and frontmatter, so locate the line in the source.
        if (index := source_text.find(first := lines[span.start].strip(), offset)) >= 0:
            line, offset = line + source_text.count("\n", offset, index), index + len(first)
        tokens = count_text_tokens("\n".join(original_lines[span.start : span.stop]))
        if text:
            item = Item("instruction", file, line, text, tokens, standing)
            yield replace(item, is_code=is_code, span=span, source=memory_file)


def parse_blocks(markdown: str) -> Iterator[tuple[range, str, bool]]:
    """Yield each block's line range, its text ("" for a heading) and whether it is code."""
    previous = ""
    for block in tokenize_blocks(markdown):
        if block.map and (text := " ".join(block.content.split())):
            is_heading, is_code = previous == "heading_open", block.type != "inline"
            yield range(*block.map), "" if is_heading else text, is_code
        previous = block.type
