"""Tables with an evidence label."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral, Real
from typing import Any

lazy from pandas import DataFrame

from harness_mini.course.display.nondeterminism import NondeterministicText, mark_nondeterministic
from harness_mini.i18n import _, translate_text
from harness_mini.i18n.runtime_messages import translate_runtime_text
from harness_mini.rendering.markup import Html, Markup, join_html, render_html
from harness_mini.rendering.text import escape_control_characters, get_display_width
from harness_mini.rendering.theme import Evidence, View, format_evidence_label

Record = Mapping[Any, Any]
MAX_UNWRAPPED_WIDTH = 12  # in columns, so six wide characters


def show_table(
    rows: Iterable[Record] | Iterable[Sequence[object]] | DataFrame,
    evidence: Evidence,
    *,
    columns: Sequence[str] = (),
    title: str = "",
    source: str = "",
    formats: Mapping[str, str] | None = None,
) -> View:
    """Draw dicts, a DataFrame, or tuples with `columns`, and the evidence label underneath.

    `formats` maps a column to a format string, such as {"cost": "${:.4f}", "share": "{:.0%}"}.
    """
    title, label = translate_text(title), format_evidence_label(evidence, translate_text(source))
    records = to_records(rows, columns)
    columns = list(dict.fromkeys(column for record in records for column in record))
    formats = formats or {}
    if records and (unknown := set(formats) - set(columns)):
        raise ValueError(f"formats names {sorted(unknown)}, but the columns are {columns}.")

    headers = [translate_text(str(column)) for column in columns]
    body = [
        [format_cell(record.get(column), formats.get(column)) for column in columns]
        for record in records
    ]
    alignments = [get_alignment(record.get(column) for record in records) for column in columns]
    lines = [
        render_table_row("th", headers, alignments),
        *(render_table_row("td", cells, alignments) for cells in body),
    ]
    heading = t"<div><b>{title}</b></div>" if title else t""
    content = t"<thead>{lines[0]}</thead><tbody>{join_html(lines[1:])}</tbody>"
    html = join_html([heading, render_labelled_table(content, label)])
    text = [title, *(" | ".join(cells) for cells in [headers, *body]), label]
    return View(html, escape_control_characters("\n".join(text).strip()))


def render_labelled_table(rows_html: Markup, label: str) -> Html:
    return render_html(
        t'<table style="margin:4px 0;font-size:13px;table-layout:auto">{rows_html}</table>'
        t"<div><small><i>{label}</i></small></div>"
    )


def to_records(rows: Any, columns: Sequence[str]) -> list[Record]:
    if not hasattr(rows, "columns"):
        return [r if isinstance(r, Mapping) else dict(zip(columns, r, strict=True)) for r in rows]
    # Drop the index only if it is unnamed row numbers.
    only_row_numbers = rows.index.names == [None] and rows.index.dtype.kind == "i"
    return list(rows.reset_index(drop=only_row_numbers).to_dict("records"))


def format_cell(value: object, pattern: str | None) -> str:
    if value is None or (isinstance(value, float) and value != value):  # missing, or NaN
        return ""
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if pattern and is_number(value):
        return pattern.format(value)
    if isinstance(value, NondeterministicText) and isinstance(value.value, str):
        return mark_nondeterministic(translate_text(value.value))
    if not isinstance(value, Real):
        return translate_runtime_text(translate_text(str(value)))
    if isinstance(value, Integral) or abs(float(value)) >= 1000:
        return f"{value:,.0f}"
    return f"{value:.4g}"


def get_alignment(values: Iterable[object]) -> str:
    """Right-align a column that contains numbers; left-align any other."""
    return "right" if any(map(is_number, values)) else "left"


def is_number(value: object) -> bool:
    value = value.value if isinstance(value, NondeterministicText) else value
    return isinstance(value, Real) and not isinstance(value, bool)


def format_cell_style(cell: str, alignment: str) -> str:
    """Keep a short CJK label on one line: a browser may break it after any character."""
    style = f"text-align:{alignment};padding:4px 10px"
    is_short_label = len(cell) < get_display_width(cell) <= MAX_UNWRAPPED_WIDTH
    return f"{style};white-space:nowrap" if is_short_label else style


def render_table_row(tag: str, cells: list[str], alignments: list[str]) -> Html:
    elements = (
        t'<{tag} style="{format_cell_style(cell, alignment)}">{cell}</{tag}>'
        for cell, alignment in zip(cells, alignments, strict=True)
    )
    return render_html(t"<tr>{join_html(elements)}</tr>")
