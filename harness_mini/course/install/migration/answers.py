"""Carry a learner's cells from a 0.1.0 lab into today's lab."""

import json
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from harness_mini.course.install.copying import MATERIAL
from harness_mini.course.install.material import read_exercise_titles
from harness_mini.course.install.migration.cells import (
    ENDING,
    SETUP,
    Cell,
    assign_sections,
    compute_cell_id,
    read_cells,
    renumber_checks,
    split_imports,
)
from harness_mini.course.install.migration.release import load_release
from harness_mini.course.install.migration.renames import Renamer


@dataclass(frozen=True)
class MigratedLab:
    file_name: str
    notebook: dict[str, Any]
    notes: list[str]  # sentences for the learner


class LabMerger:
    """Builds `output`: the new lab's cells, the learner's, and the old cells that those read."""

    def __init__(self, old_cells: list[Cell]) -> None:
        self.old_cells = old_cells
        self.output: list[Cell] = []
        self.definitions: dict[str, str] = {}  # name -> key of its latest definition in `output`
        self.visited: set[Cell] = set()  # the old cells carried into the current exercise

    def append(self, cell: Cell) -> None:
        self.output.append(cell)
        self.definitions |= {name: cell.get_definition_key(name) for name in cell.names.defined}

    def carry(self, cell: Cell) -> None:
        """Append an old cell, after the cells that define what it reads."""
        if cell not in self.visited:
            self.visited.add(cell)
            self.carry_definitions(cell, self.old_cells)
            self.append(cell)

    def carry_definitions(self, reader: Cell, candidates: list[Cell]) -> None:
        index = self.old_cells.index(reader)
        nearest_first = [*reversed(self.old_cells[:index]), *self.old_cells[index + 1 :]]
        nearest_first = [cell for cell in nearest_first if cell in candidates]
        required = set()
        for name in reader.names.required:
            cell = next((cell for cell in nearest_first if name in cell.names.defined), None)
            if cell and self.definitions.get(name) != cell.get_definition_key(name):
                required.add(cell)
        for cell in sorted(required, key=self.old_cells.index):
            self.carry(cell)

    def merge(self, new: list[Cell], old: list[Cell], index: int, check: Cell | None) -> None:
        """Merge the edited cells of `old` into `new`, in their order.

        An edited starter replaces the new cell whose names it defines. Other cells go with the next
        such cell, or else at `index`, and so does an answer to `check` from elsewhere in the lab.
        """
        edited = [cell for cell in old if cell.is_edited]
        replacements = {
            new_cell: cell
            for cell in edited
            for new_cell in new
            if cell.is_from_course and cell.section != SETUP
            if new_cell.names.defined and new_cell.names.defined <= cell.names.defined
        }
        index = max([index, *(new.index(cell) + 1 for cell in replacements)])
        for new_cell in new[:index]:
            if new_cell in replacements:
                for cell in edited[: edited.index(replacements[new_cell]) + 1]:
                    self.carry(cell)
            else:
                self.append(new_cell)
        for cell in edited:
            self.carry(cell)
        if check:
            self.carry_definitions(check, [cell for cell in self.old_cells if cell.is_edited])
        for new_cell in new[index:]:
            self.append(new_cell)

    def merge_section(self, new: list[Cell], old: list[Cell], number: int) -> None:
        self.visited.clear()
        new_check, old_check = (find_check(cells, number) for cells in (new, old))
        if not new_check:
            self.merge(new, old, len(new), None)
            return
        new_index = new.index(new_check)
        old_index = old.index(old_check) if old_check else len(old)
        starter_ends = [
            index + 1
            for index, cell in enumerate(new[:new_index])
            if cell.names.defined & new_check.names.required
        ]
        answer_index = max(starter_ends, default=new_index)
        self.merge(new[:new_index], old[:old_index], answer_index, old_check)
        if old_check and old_check.is_edited:
            self.carry(old_check)
        else:
            self.append(new_check)
        self.merge(new[new_index + 1 :], old[old_index + 1 :], len(new), None)


def find_check(cells: list[Cell], number: int) -> Cell | None:
    return next((cell for cell in reversed(cells) if number in cell.checked_exercises), None)


def convert_old_cells(
    notebook: dict[str, Any], number: str, new_numbers: dict[int, int], new_cells: list[Cell]
) -> tuple[list[Cell], set[str]]:
    """Return the old cells with today's names and numbers, and the names that no longer exist."""
    old_lab = load_release().labs[number]
    cells = read_cells(notebook, old_lab.cell_ids.split())
    assign_sections(cells)
    reserved = {name for cell in new_cells for name in cell.names.defined - cell.names.imported}
    renamer = Renamer([cell.source for cell in cells if cell.is_code], reserved)
    converted = []
    for cell in cells:
        source = cell.source
        if cell.is_code:
            for old_text, new_text in old_lab.replacements.items():
                source = source.replace(old_text, new_text)
            source = renumber_checks(renamer.rewrite(source), new_numbers)
        elif cell.is_from_course:
            continue  # Today's text replaces it, even if it was edited.
        result = Cell(cell.json, source, cell.is_from_course, cell.is_edited, cell.section)
        is_setup = cell.section == SETUP and not cell.is_edited and cell.names.imported
        converted += split_imports(result) if is_setup else [result]
    return converted, renamer.removed_names


def migrate_lab(notebook: dict[str, Any], number: str) -> MigratedLab:
    """Return today's lab `number`, with the answers in the 0.1.0 `notebook`."""
    [path] = MATERIAL.glob(f"labs/{number}_*.ipynb")
    template, titles = json.loads(path.read_bytes()), read_exercise_titles(path.name)
    old_titles = load_release().labs[number].titles
    new_numbers = {n: titles.index(t) + 1 for n, t in enumerate(old_titles, 1) if t in titles}
    old_numbers = {new: old for old, new in new_numbers.items()} | {SETUP: SETUP, ENDING: ENDING}
    new_cells = read_cells(template)
    assign_sections(new_cells)
    old_cells, removed_names = convert_old_cells(notebook, number, new_numbers, new_cells)

    merger = LabMerger(old_cells)
    sections = [(key, list(cells)) for key, cells in groupby(new_cells, lambda c: c.section)]
    for section, cells in sections:
        is_last_part = cells is dict(sections)[section]  # Several parts may count as ENDING.
        old = [c for c in old_cells if c.section == old_numbers.get(section) and is_last_part]
        merger.merge_section(cells, old, section)

    removed_names -= merger.definitions.keys()
    notes = describe_exercises(old_titles, titles)
    carried = [cell for cell in merger.output if cell not in new_cells]
    if missing := removed_names & {name for cell in carried for name in cell.names.required}:
        notes.append(f"Your cells use names that no longer exist: {', '.join(sorted(missing))}.")
    output = []
    # The imports that `split_imports` separated share their `json`, and are joined again.
    for index, (_, group) in enumerate(groupby(merger.output, lambda cell: id(cell.json))):
        cells = list(group)
        is_carried = cells[0] in carried
        output.append(create_cell_json(cells, index, missing) if is_carried else cells[0].json)
    return MigratedLab(path.name, template | {"cells": output}, notes)


def create_cell_json(cells: list[Cell], index: int, missing_names: set[str]) -> dict[str, Any]:
    source = "\n".join(cell.source for cell in cells)
    result: dict[str, Any] = {
        "cell_type": cells[0].json["cell_type"],
        "id": compute_cell_id(f"{index} {source}"),
        "metadata": {},
        "source": source.splitlines(keepends=True),
    }
    if cells[0].is_code:
        result |= {"execution_count": None, "outputs": []}
        if cells[0].names.required & missing_names:  # With this tag, Run All continues.
            result["metadata"]["tags"] = ["raises-exception"]
    elif "attachments" in cells[0].json:
        result["attachments"] = cells[0].json["attachments"]
    return result


def describe_exercises(old_titles: list[str], titles: list[str]) -> list[str]:
    notes = []
    for number, title in enumerate(old_titles, 1):
        if title not in titles:
            notes.append(f'The old exercise {number}, "{title}", is gone.')
        elif (new_number := titles.index(title) + 1) != number:
            notes.append(f'The old exercise {number}, "{title}", is now exercise {new_number}.')
    new = [(number, title) for number, title in enumerate(titles, 1) if title not in old_titles]
    return notes + [f'Exercise {number}, "{title}", is new.' for number, title in new]
