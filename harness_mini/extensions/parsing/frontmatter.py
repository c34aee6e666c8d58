"""Parse frontmatter: the fields between two `---` lines at the top of a Markdown file.

They are meant to be YAML, but many real files hold a value such as `Use it when: ...`, which YAML
rejects. A field that does not parse is read as literal text, and does not affect the others.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness_mini.extensions.diagnostics import Diagnostic, format_trust_message, suggest_name
from harness_mini.i18n import N_
lazy from harness_mini.extensions.parsing.text_yaml import parse_yaml

MAX_HEADER = 64_000
HEADER = re.compile(r"---[ \t]*\n(.*?)^---[ \t]*$\n?", re.DOTALL | re.MULTILINE)
KEY = re.compile(r"""["']?([A-Za-z][\w-]*)["']? *:(?!//)""")
STRAY_LINE = re.compile(rf"^(?!{KEY.pattern})[^\s#\]-]", re.MULTILINE)
ITEM = re.compile(r"(?:[^\s,(){}]|\((?:[^()]|\([^()]*\))*\)|\{[^{}]*\}|[(){}])+")
TRUE, FALSE = ("true", "yes", "on", "1"), ("false", "no", "off", "0")


@dataclass
class Document:
    """Every value is text, or a list or mapping of text: `name: no` is not a boolean."""

    file: Path
    body: str
    fields: dict[str, Any] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    problems: list[Diagnostic] = field(default_factory=list)

    def report(self, key: str, code: str, message: str) -> None:
        self.problems.append(Diagnostic(self.file, self.lines.get(key, 1), code, message))

    def report_untrusted(self, key: str) -> None:
        if self.fields.get(key):
            self.report(key, "untrusted", format_trust_message(key))

    def get_text(self, key: str) -> str:
        value = self.fields.get(key, "")
        if isinstance(value, list):  # `argument-hint: [file]` is a list only by accident
            return f"[{', '.join(map(str, value))}]"
        return str(value).strip()

    def get_list(self, key: str) -> tuple[str, ...]:
        value = self.fields.get(key, [])
        if isinstance(value, list):
            return tuple(str(item).strip() for item in value)
        return tuple(split_items(re.sub(r"^\[(.*)\]$", r"\1", str(value))))

    def get_boolean(self, key: str, default: bool = False) -> bool:
        word = self.get_text(key).lower()
        if word and word not in TRUE + FALSE:
            self.report(key, "bad-value", N_(f"`{key}` should be true or false, so it is ignored."))
        return word in TRUE if word in TRUE + FALSE else default

    def check_keys(self, supported: Collection[str], unsupported: Collection[str] = ()) -> None:
        for key in self.fields:
            if key in unsupported:
                self.report(key, "unsupported-key", f"harness-mini does not act on `{key}`.")
            elif key not in supported:
                hint = suggest_name(key, supported)
                self.report(
                    key, "unknown-key", N_(f"`{key}` is not a field here: no effect.{hint}")
                )


def split_items(text: str) -> list[str]:
    """Split at commas and spaces. `Bash(git add *)` and `*.{js,ts}` stay in one piece."""
    return [item.strip("\"'") for item in ITEM.findall(text)]


def parse_frontmatter(text: str, file: Path) -> Document:
    header = HEADER.match(text[:MAX_HEADER])
    if not header:
        document = Document(file, text)
        if re.match(r"\s*---\s+[\w-]+:", text):
            message = N_(
                "The fields are ignored. Put `---` on line 1, and again after the last field."
            )
            document.report("", "bad-frontmatter", message)
        return document
    document = Document(file, text[header.end() :])
    blocks = split_fields(header[1], document)
    parsed_header = parse_yaml(header[1])
    if not parsed_header and (stray_line := STRAY_LINE.search(header[1])):
        line = header[1].count("\n", 0, stray_line.start()) + 2
        message = N_("This line starts no field, so it is read as part of the one above.")
        document.problems.append(Diagnostic(file, line, "bad-frontmatter", message))
    document.fields = parsed_header or {
        key: parse_field(key, block) for key, block in blocks.items()
    }
    return document


def split_fields(header: str, document: Document) -> dict[str, list[str]]:
    """Group the lines by the field they belong to, and note where each field starts."""
    blocks: dict[str, list[str]] = {}
    block: list[str] = []
    for number, line in enumerate(header.split("\n"), start=2):
        if match := KEY.match(line):
            key, line = match[1], line[match.end() :]
            if key in blocks:
                document.report(key, "duplicate-key", N_(f"`{key}` is replaced on line {number}."))
            block = blocks[key] = []
            document.lines[key] = number
        block.append(line)
    return blocks


def parse_field(key: str, block: list[str]) -> Any:
    """YAML if it is; else a list if it looks like one (`- **/*.py`); else the text as written."""
    if parsed := parse_yaml(f"{key}: " + "\n".join(block)):
        return parsed[key]
    lines = [line.strip() for line in block if line.strip() and not line.strip().startswith("#")]
    if all(line.startswith("- ") for line in lines):
        return [line[2:].strip(" \"'") for line in lines]
    return " ".join(lines)
