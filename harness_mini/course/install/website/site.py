"""Write the notebooks, the docs and whatever they link to, with links that still work."""

import posixpath
from functools import partial
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote, urlsplit

from harness_mini.course.install.copying import (
    COURSE_DIRECTORIES,
    check_destination,
    list_course_files,
)
from harness_mini.course.install.website import pages
from harness_mini.course.install.website.content import Content, create_anchor
from harness_mini.i18n import N_, _
from harness_mini.rendering.markup import render_html

MARKER = ".export.json"  # Marks a directory as an earlier export, safe to overwrite.
IMAGE_SUFFIXES = (".png", ".jpg", ".svg", ".gif")
NOTEBOOK_LABELS = {"chapters": N_("Chapter"), "labs": N_("Lab"), "solutions": N_("Solution")}


class Site:
    """Files go by their names in a learner's copy, such as "docs/install.md"."""

    def __init__(self) -> None:
        self.files = list_course_files()
        self.queue = [name for name in self.files if name.split("/")[0] in COURSE_DIRECTORIES]
        self.chapters = [name for name in self.files if name.startswith("chapters/")]
        self.titles: dict[str, str] = {}

    def build(self) -> dict[str, bytes]:
        """Every file of the site, by its address."""
        built = {}
        for name in self.queue:  # It grows as links to the package's source are met.
            is_image = name.endswith(IMAGE_SUFFIXES)
            content = self.files[name].read_bytes() if is_image else self.render_page(name).encode()
            built[self.get_url(name)] = content
        return built | {"index.html": pages.render_index_page(self.titles).encode()}

    def get_url(self, name: str) -> str:
        if name.endswith((".ipynb", ".md")):
            return PurePosixPath(name).with_suffix(".html").as_posix()
        return name if name.endswith(IMAGE_SUFFIXES) else f"{name}.html"

    def get_relative_url(self, source: str, name: str) -> str:
        """Return the URL of `name` relative to `source`, and queue `name` for export."""
        if name not in self.queue:
            self.queue.append(name)
        return quote("../" * source.count("/") + self.get_url(name))

    def relink(self, source: str, href: str) -> str:
        parts = urlsplit(href)
        if parts.scheme:
            return href
        fragment = f"#{create_anchor(unquote(parts.fragment))}" if parts.fragment else ""
        if not parts.path:
            return fragment
        name = posixpath.normpath(posixpath.join(posixpath.dirname(source), unquote(parts.path)))
        return self.get_relative_url(source, name) + fragment

    def render_page(self, name: str) -> str:
        if name not in self.files:
            return self.render_directory_page(name)
        content = Content(self.files[name], partial(self.relink, name))
        self.titles[self.get_url(name)] = content.title
        return pages.render_page(content.title, content.html, self.get_menu(name), content.sections)

    def render_directory_page(self, directory: str) -> str:
        names = [name for name in self.files if name.startswith(f"{directory}/")]
        links = {
            self.get_relative_url(directory, name): name.removeprefix(f"{directory}/")
            for name in names
        }
        body = (
            pages.render_link_list(links)
            if links
            else render_html(t"<p>{_('This is not part of the exported course.')}</p>")
        )
        return pages.render_page(
            directory, render_html(t"<h1>{directory}</h1>") + body, self.get_menu(directory), {}
        )

    def get_menu(self, name: str) -> dict[str, str]:
        """Link to the index and, for a notebook, to its chapter, lab, solution and neighbours."""
        menu = {_("Contents"): "../" * name.count("/") + "index.html"}
        file = posixpath.basename(name)
        if (chapter := f"chapters/{file}") in self.chapters:
            padded = ["", *self.chapters, ""]
            before, after = padded[padded.index(chapter) - 1], padded[padded.index(chapter) + 1]
            variants = {
                _(label): f"{directory}/{file}" for directory, label in NOTEBOOK_LABELS.items()
            }
            neighbours = {_("← Previous"): before, **variants, _("Next →"): after}
            menu |= {
                label: self.get_relative_url(name, target)
                for label, target in neighbours.items()
                if target
            }
        return menu


def export_course(directory: Path) -> int:
    """Write the site into a new folder, or over an earlier export. Return how many files."""
    check_destination(directory)
    if any(directory.glob("*")) and not (directory / MARKER).exists():
        raise ValueError(_(t"{directory} holds other files. Name a new or empty folder."))
    built = Site().build()
    for url, content in {MARKER: b'{"version": 1}\n', **built}.items():
        (directory / url).parent.mkdir(parents=True, exist_ok=True)
        (directory / url).write_bytes(content)
    return len(built)
