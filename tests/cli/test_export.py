import re
import sys
from html import unescape
from urllib.parse import unquote, urlsplit

import pytest
from click.testing import CliRunner

from harness_mini.cli import app
from harness_mini.course.authoring.notebooks import CHECKOUT
from harness_mini.course.install.website.content import Content


def run_export(directory):
    return CliRunner().invoke(app, ["export", str(directory)])


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    directory = tmp_path_factory.mktemp("export") / "講座 site"
    assert run_export(directory).exit_code == 0
    return directory


@pytest.fixture(scope="module")
def pages(site):
    return {path: path.read_text() for path in site.rglob("*.html")}


def get_urls(html, attribute):
    return [unescape(match) for match in re.findall(rf'<\w+ [^>]*?\b{attribute}="([^"]*)"', html)]


def test_the_front_page_leads_to_every_notebook_and_doc(site, pages):
    files = [*CHECKOUT.glob("docs/*.md")]
    files += [p for f in ("chapters", "labs", "solutions") for p in CHECKOUT.glob(f"{f}/*.ipynb")]
    expected = {f"{path.parent.name}/{path.stem}.html" for path in files}
    assert expected <= set(get_urls(pages[site / "index.html"], "href"))


def test_every_link_reaches_its_page_and_its_heading(pages):
    broken = []
    for path, html in pages.items():
        for link in map(urlsplit, get_urls(html, "href")):
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            heading = f' id="{unquote(link.fragment)}"' if link.fragment else ""
            if not link.scheme and not (target.exists() and heading in pages.get(target, "")):
                broken.append(f"{path.name}: {link.geturl()}")
        assert "not part of the exported course" not in html, path
    assert broken == []


def test_nothing_is_fetched_and_no_path_of_this_machine_appears(site, pages):
    for path, html in pages.items():
        assert not re.search(r"<(script|link|iframe)\b", html), path
        assert all(
            s.startswith("data:") or (path.parent / s).exists() for s in get_urls(html, "src")
        )
        assert not any(f"{root}/" in html for root in (site, sys.prefix, CHECKOUT / "chapters"))


def test_outputs_and_hints_are_exported_but_a_lab_has_no_answers(site, pages):
    chapter, lab, solution = (
        pages[site / directory / "02_agent_loop.html"]
        for directory in ("chapters", "labs", "solutions")
    )
    assert re.search(r'<img src="data:image/png[^>]* alt="Figure', chapter)
    assert "<summary>Hint 1" in lab
    assert "Why it works" in solution and "Why it works" not in lab


def test_code_stays_text_and_repeated_headings_get_their_own_ids(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A `b`\n## Go!\n## Go!\n```nolanguage\n<script>\n```\n")
    content = Content(page, str)
    assert (content.title, list(content.sections)) == ("A b", ["go", "go-1"])
    assert "&lt;script&gt;" in content.html


def test_only_an_earlier_export_is_overwritten(site, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "holds other files" in run_export(tmp_path).stderr
    assert (tmp_path / "index.html").read_text() == "mine"
    assert run_export(site).exit_code == 0
