"""A lab's cells, grouped by exercise."""

import ast
import copy
import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from harness_mini.course.install.migration.syntax import (
    Edit,
    GlobalNames,
    apply_edits,
    find_global_names,
    parse_cell,
)

SETUP, ENDING = 0, 99  # the sections before the first exercise and after the last
HEADING = re.compile(r"^## (?:(\d+)\. )?", re.MULTILINE)


@dataclass(eq=False)
class Cell:
    json: dict[str, Any]
    source: str
    is_from_course: bool = True  # False if the learner added it.
    is_edited: bool = False  # True if the learner added or changed it.
    section: int = SETUP

    @property
    def is_code(self) -> bool:
        return bool(self.json["cell_type"] == "code")

    @cached_property
    def tree(self) -> ast.Module:
        return parse_cell(self.source if self.is_code else "")

    @cached_property
    def names(self) -> GlobalNames:
        return find_global_names(self.tree)

    @cached_property
    def checked_exercises(self) -> list[int]:
        return [number for _, number in find_check_calls(self.tree)]

    def get_definition_key(self, name: str) -> str:
        """Return a key that is equal for two cells that give `name` the same value."""
        if name not in self.names.imported:
            return ast.dump(self.tree)
        aliases = [node for node in ast.walk(self.tree) if isinstance(node, ast.alias)]
        return " ".join({a.name for a in aliases if name == (a.asname or a.name.split(".")[0])})


def read_cells(notebook: dict[str, Any], course_ids: list[str] | None = None) -> list[Cell]:
    """Return the non-blank cells. Given `course_ids`, mark those that were added or edited."""
    cells = []
    for cell_json in notebook["cells"]:
        cell = Cell(cell_json, "".join(cell_json["source"]).replace("\r\n", "\n").rstrip())
        if course_ids is not None:
            cell.is_edited = compute_cell_id(cell.source) not in course_ids
            cell.is_from_course = not cell.is_edited or cell_json.get("id") in course_ids
        if cell.source:
            cells.append(cell)
    return cells


def compute_cell_id(source: str) -> str:
    return hashlib.sha256(f"1 {source}".encode()).hexdigest()[:8]


def assign_sections(cells: list[Cell]) -> None:
    """Divide `cells` at the course's headings, or where one was deleted, after each check."""
    headings = {
        cell: int(match[1] or ENDING)
        for cell in cells
        if cell.is_from_course and not cell.is_code and (match := HEADING.search(cell.source))
    }
    section, start = SETUP, 1
    for index, cell in enumerate(cells):
        if cell in headings and (section != SETUP or headings[cell] != ENDING):
            section, start = headings[cell], index + 1
        cell.section = section
        for number in cell.checked_exercises[:1]:
            if number not in headings.values():
                section = number
                for earlier in cells[start : index + 1]:
                    earlier.section = number
            start = index + 1


def split_imports(cell: Cell) -> list[Cell]:
    """Return a cell for each name that `cell` imports, and for each of its other statements."""
    statements: list[ast.stmt] = []
    for node in cell.tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            statements += [copy.replace(node, names=[alias]) for alias in node.names]
        else:
            statements.append(node)
    return [Cell(cell.json, ast.unparse(statement)) for statement in statements]


def find_check_calls(tree: ast.Module) -> list[tuple[ast.Call, int]]:
    calls = []
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(ast.Name("lab"), "check"), [ast.Constant(int(number)), *_]):
                calls.append((node, number))
    return calls


def renumber_checks(source: str, new_numbers: dict[int, int]) -> str:
    """Renumber each `lab.check`. That of a removed exercise is replaced by an ellipsis."""
    edits: list[Edit] = [
        (call.args[0], str(new_numbers[number])) if number in new_numbers else (call, "...")
        for call, number in find_check_calls(parse_cell(source))
    ]
    return apply_edits(source, edits)
