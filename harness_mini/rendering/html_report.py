"""Components of a single-file HTML report with no scripts and no external resources.

Arguments are escaped unless they are `Html`, which these functions return.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal

from harness_mini.i18n import get_language
from harness_mini.rendering.markup import Html, Markup, join_html, render_html
from harness_mini.text_files import write_atomically

Tone = Literal["good", "bad", "unsure", "plain"]

FRAME = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
{head}<title>{title}</title>
<style>{style}</style>
<main>
<h1>{title}</h1>
{body}
</main>
</html>
"""
STYLE = Html("""
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
main { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1 { font-size: 1.6rem; line-height: 1.2 }
h2 { font-size: 1.15rem; margin: 2rem 0 .5rem }
p, li { max-width: 48rem; margin: .4rem 0 }
small { opacity: .75 }
code { background: #8882; padding: 0 .2em; white-space: pre-wrap; overflow-wrap: anywhere }
.scroll { overflow-x: auto }
table { border-collapse: collapse; width: 100% }
th, td { padding: .4rem .6rem; border-bottom: 1px solid #8885; text-align: left }
th { font-size: .85rem; vertical-align: bottom }
td { vertical-align: top; max-width: 32rem }
.number { text-align: right; font-variant-numeric: tabular-nums }
.tiles { display: flex; flex-wrap: wrap; gap: .75rem; margin: 1rem 0 }
.tiles div { flex: 1 1 9rem; padding: .6rem .9rem; background: #8882; border-radius: 6px }
.tiles b { display: block; font-size: 1.5rem }
.badge { padding: .1rem .5rem; border-radius: 4px; font-weight: 600; white-space: nowrap }
.good { background: #009e7344 }
.bad { background: #d55e0055 }
.unsure { background: #f0e44255 }
.plain { background: #8883 }
@media print { * { print-color-adjust: exact } tr { break-inside: avoid } }
""")


def render_element(name: str, *content: object, css: str = "") -> Html:
    """Render an element, as in render_element("p", "Run ", render_element("code", command))."""
    attribute = t' class="{css}"' if css else ""
    return render_html(t"<{name}{attribute}>{join_html(content)}</{name}>")


def render_badge(word: str, tone: Tone) -> Html:
    return render_element("span", word, css=f"badge {tone}")


def render_list(items: Iterable[object]) -> Html:
    return render_element("ul", *(render_element("li", item) for item in items))


def render_tiles(figures: Mapping[str, object]) -> Html:
    """A row of headline figures, each over its caption."""
    boxes = (
        render_element("div", render_element("b", figure), caption)
        for caption, figure in figures.items()
    )
    return render_element("div", *boxes, css="tiles")


def render_table(
    head: Sequence[str], rows: Iterable[Sequence[object]], numbers: Sequence[str] = ()
) -> Html:
    """Render a table. The columns named in `numbers` are right-aligned."""
    classes = ["number" if name in numbers else "" for name in head]

    def render_row(name: str, cells: Sequence[object]) -> Html:
        return render_element(
            "tr",
            *(
                render_element(name, cell, css=css)
                for cell, css in zip(cells, classes, strict=True)
            ),
        )

    body = render_element("tbody", *(render_row("td", row) for row in rows))
    return render_element(
        "div",
        render_element("table", render_element("thead", render_row("th", head)), body),
        css="scroll",
    )


def render_page(title: str, *parts: Html, head: Markup | str = "") -> str:
    return FRAME.format(
        language=get_language(),
        head=render_html(head),
        title=render_html(title),
        style=STYLE,
        body=join_html(parts, "\n"),
    )


def save_page(path: Path, html: str) -> None:
    """Write `html` to `path`, which must end in .html so that an input file is not overwritten."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise ValueError(f"{path.name} is not a name for a web page. End it with .html.")
    write_atomically(path, html.encode())
