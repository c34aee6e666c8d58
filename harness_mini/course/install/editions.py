"""Read the translated editions, and switch a learner's notebook from one language to another."""

import json
import math
import re
from pathlib import Path
from typing import Any

from harness_mini.course.install.notebook_json import read_notebook_json
from harness_mini.i18n import N_
from harness_mini.i18n.language import SOURCE_LANGUAGE, list_translations

EDITIONS_DIRECTORY = "editions"
TRANSLATION_NOTICE = N_(
    "A model translated this edition from the English. No person has reviewed it."
)
# In the checkout, a link to an untranslated file leaves editions/LANGUAGE/. In a copy it need not.
CHECKOUT_LINK = re.compile(rb'(\]\(|(?:src|href)=\\?")\.\./\.\./(?=\.\./)')


def find_edition_file(material: Path, name: str, language: str) -> Path:
    """Return the file `name` in `language`, or the English file if it has no translation."""
    path = material / EDITIONS_DIRECTORY / language / name
    return path if path.is_file() else material / name


def list_edition_files(material: Path, name: str) -> list[Path]:
    """Return the file `name` in every language."""
    languages = [SOURCE_LANGUAGE, *list_translations()]
    return list(dict.fromkeys(find_edition_file(material, name, each) for each in languages))


def read_course_file(path: Path) -> bytes:
    """Return the content that the source file `path` has in a learner's copy."""
    content = path.read_bytes()
    is_translated = len(path.parts) > 3 and path.parts[-4] == EDITIONS_DIRECTORY
    return CHECKOUT_LINK.sub(rb"\1", content) if is_translated else content


def switch_notebook_language(path: Path, source: Path, other_sources: list[Path]) -> bytes | None:
    """Return the notebook `path` with each unedited cell of `other_sources` as it is in `source`.

    Every other cell stays as it is, and so do outputs that the learner produced. Return None if
    nothing changes or `path` is not a notebook.
    """
    try:
        notebook = read_notebook_json(path, max_bytes=math.inf)
    except ValueError:
        return None
    new_cells = {cell["id"]: cell for cell in json.loads(read_course_file(source))["cells"]}
    old_cells = {
        get_cell_key(cell): cell
        for other_source in other_sources
        for cell in json.loads(read_course_file(other_source))["cells"]
    }
    original = json.dumps(notebook)
    for cell in notebook["cells"]:
        old_cell = old_cells.get(get_cell_key(cell))
        if old_cell and (new_cell := new_cells.get(old_cell["id"])):
            cell["source"] = new_cell["source"]
            if "outputs" in new_cell and cell.get("outputs") == old_cell["outputs"]:
                cell["outputs"] = new_cell["outputs"]
    if json.dumps(notebook) == original:
        return None
    content = json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
    return content.encode(errors="backslashreplace")  # A lone surrogate becomes its JSON escape.


def get_cell_key(cell: dict[str, Any]) -> tuple[str, str]:
    return cell["cell_type"], "".join(cell["source"])
