"""The page template and the index page."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from pygments.formatters import HtmlFormatter

from harness_mini.course.install.editions import TRANSLATION_NOTICE
from harness_mini.i18n import N_, _, translate_markup
from harness_mini.i18n.language import SOURCE_LANGUAGE, get_language
from harness_mini.rendering.markup import render_html

COURSE = N_("AI agent harnesses")
PARTS = {
    "01": N_("Part I. Build the harness"),
    "09": N_("Part II. Make it yours"),
    "12": N_("Part III. Measure, then prune"),
}
PAGE_TEMPLATE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data: file:">
<title>{title}</title>
<style>{style}</style>
<nav>{menu}</nav>
<aside>{sections}</aside>
<main>
{body}
</main>
</html>
"""


@cache
def get_stylesheet() -> str:
    light, dark = (
        "\n".join(HtmlFormatter(style=name).get_token_style_defs("pre code"))
        for name in ("xcode", "github-dark")
    )
    base_css = Path(__file__).with_name("style.css").read_text()
    scheme = "@media (prefers-color-scheme: {}) {{\n{}\n}}\n"
    return base_css + scheme.format("light", light) + scheme.format("dark", dark)


def render_link(url: str, text: str) -> str:
    return render_html(t'<a href="{url}">{text}</a>')


def render_page(title: str, body: str, menu: Mapping[str, str], sections: Mapping[str, str]) -> str:
    """`menu` maps labels to addresses, and `sections` ids to headings."""
    return PAGE_TEMPLATE.format(
        title=render_html(t"{title}"),
        language=get_language(),
        style=get_stylesheet(),
        menu="".join(render_link(url, label) for label, url in menu.items()),
        sections="".join(render_link(f"#{name}", heading) for name, heading in sections.items()),
        body=body,
    )


def render_link_list(titles: Mapping[str, str], css: str = "") -> str:
    items = "".join(f"<li>{render_link(url, title)}</li>" for url, title in titles.items())
    return f'<ul class="{css}">{items}</ul>'


def render_welcome() -> str:
    summary = _(
        "A model only turns messages into a message. The harness is everything around it that gets "
        "work done safely. In this course you build one, make it your own, measure it and prune it."
    )
    usage = translate_markup(
        t"These pages are for reading: every chapter and solution shows its outputs. To run the "
        t"cells, use the widgets and have your answers checked, "
        t'<a href="docs/install.html">install the course</a>.'
    )
    notice = t"" if get_language() == SOURCE_LANGUAGE else t"<p>{_(TRANSLATION_NOTICE)}</p>"
    return render_html(t"<h1>{_(COURSE)}</h1><p>{summary}</p><p>{usage}</p>{notice}")


def render_index_page(titles: Mapping[str, str]) -> str:
    """`titles` maps each page's address to its title."""
    rows: list[str] = []
    for url, title in sorted(titles.items()):
        if (name := url.removeprefix("chapters/")) != url:
            if name[:2] in PARTS:
                rows.append(
                    render_html(t'<tr><th colspan="3"><h2>{_(PARTS[name[:2]])}</h2></th></tr>')
                )
            links = {url: title, f"labs/{name}": _("Lab"), f"solutions/{name}": _("Solution")}
            cells = "".join(
                f"<td>{render_link(target, text)}</td>" for target, text in links.items()
            )
            rows.append(f"<tr>{cells}</tr>")
    by_title = sorted(titles.items(), key=lambda pair: pair[1])
    docs = {url: title for url, title in by_title if url.startswith("docs/")}
    contents = f'<table class="contents">{"".join(rows)}</table>'
    body = render_welcome() + contents + render_html(t"<h2>{_('Look it up')}</h2>")
    body += render_link_list(docs, "docs")
    return render_page(_(COURSE), body, {_("Contents"): "index.html"}, {})
