"""Normalize, execute and write the notebooks."""

import copy
import hashlib
import subprocess
import sys
import tempfile
import textwrap
from collections import Counter
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from harness_mini.course.authoring.isolation import create_isolated_environment
from harness_mini.course.authoring.outputs import CellOutput, mask_outputs, normalize_outputs
from harness_mini.course.authoring.sync import get_source, parse_targets

CHECKOUT = Path(__file__).resolve().parents[3]
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"},
    "language_info": {"name": "python"},
}
# A comment, because the package cannot be imported on the wrong kernel.
KERNEL_HINT = (
    "# Set-up. If this raises ModuleNotFoundError, open the course with `python start.py`.\n\n"
)


def read_notebook(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.read(path, as_version=4)
    return notebook


def write_notebook(notebook: NotebookNode, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(nbformat.writes(notebook) + "\n", newline="\n")


def get_code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def has_tag(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def normalize_notebook(original: NotebookNode) -> NotebookNode:
    """Return a copy with synced cells filled, code formatted, and stable ids and metadata."""
    notebook = copy.deepcopy(original)
    notebook.metadata, notebook.nbformat_minor = nbformat.from_dict(METADATA), 5
    targets = [t for cell in notebook.cells for t in parse_targets(cell.metadata.get("sync", ""))]
    for cell in notebook.cells:
        cell.metadata = {k: v for k, v in cell.metadata.items() if k in ("sync", "tags") and v}
        if has_tag(cell, "figure") or has_tag(cell, "folded"):
            cell.metadata["jupyter"] = {"source_hidden": True}
        if "sync" in cell.metadata:
            cell.source = get_source(cell.metadata["sync"], targets)
            if has_tag(cell, "folded") and not cell.source.startswith("#"):
                # JupyterLab shows only the first line of a folded cell.
                names = ", ".join(name for _, name in parse_targets(cell.metadata["sync"]))
                cell.source = f"# Defines {textwrap.shorten(names, 88)}\n\n{cell.source}"
        cell.source = cell.source.removeprefix(KERNEL_HINT)
    notebook = run_ruff(run_ruff(notebook, "check", "--select=I", "--fix-only"), "format")
    for setup in get_code_cells(notebook)[:1]:
        setup.source = KERNEL_HINT + setup.source
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
    return notebook


def run_ruff(notebook: NotebookNode, *arguments: str) -> NotebookNode:
    process = subprocess.run(
        [sys.executable, "-m", "ruff", *arguments, "--quiet", "--stdin-filename=notebook.ipynb"],
        input=nbformat.writes(notebook),
        capture_output=True,
        text=True,
        cwd=CHECKOUT,
    )
    if process.returncode:
        raise ValueError(process.stderr.strip())
    result: NotebookNode = nbformat.reads(process.stdout, as_version=4)
    return result


def strip_solutions(solution: NotebookNode) -> NotebookNode:
    """Return a copy of `solution` without its solution cells and outputs."""
    lab = copy.deepcopy(solution)
    lab.cells = [cell for cell in lab.cells if not has_tag(cell, "solution")]
    for cell in get_code_cells(lab):
        cell.outputs, cell.execution_count = [], None
    return lab


def execute_notebook(original: NotebookNode, directory: Path) -> NotebookNode:
    """Return a copy executed in a new kernel with no network, credentials or home directory."""
    notebook = copy.deepcopy(original)
    client = NotebookClient(notebook, timeout=300, record_timing=False, store_widget_state=False)
    with tempfile.TemporaryDirectory() as home:
        client.execute(
            cwd=directory, env=create_isolated_environment(Path(home)), stderr=subprocess.DEVNULL
        )
    notebook.metadata = original.metadata
    for cell in get_code_cells(notebook):
        cell.outputs = normalize_outputs(cell.outputs)
        for output in cell.outputs:
            if output.get("name") == "stderr" or output.output_type == "error":
                message = output.get("text") or output.evalue
                raise ValueError(f"This cell warned or failed:\n{cell.source}\n\n{message}")
    return notebook


def keep_equivalent_outputs(notebook: NotebookNode, previous: NotebookNode) -> None:
    """Keep the `previous` outputs if only nondeterministic values differ, for idempotent builds."""
    pairs = list(zip(get_code_cells(notebook), get_code_cells(previous), strict=True))
    # All or nothing, so that the figures and charts of a notebook come from a single run.
    if all(get_comparison_key(new) == get_comparison_key(old) for new, old in pairs):
        for new, old in pairs:
            new.outputs = old.outputs


def get_comparison_key(cell: NotebookNode) -> tuple[int | None, list[CellOutput]]:
    outputs = mask_outputs(cell.outputs)
    if has_tag(cell, "varying"):  # The chart plots timings, so its image differs in each run.
        outputs = [output for output in outputs if "image/png" not in output.get("data", {})]
    return cell.execution_count, outputs


def build_notebook(path: Path) -> None:
    original = read_notebook(path)
    normalized = normalize_notebook(original)
    notebook = execute_notebook(normalized, path.parent)
    if [cell.source for cell in get_code_cells(normalized)] == [
        c.source for c in get_code_cells(original)
    ]:
        keep_equivalent_outputs(notebook, normalized)
    write_notebook(notebook, path)
    if path.parent.name == "solutions":
        write_notebook(strip_solutions(notebook), path.parent.with_name("labs") / path.name)


def find_notebooks(number: str = "") -> list[Path]:
    """Return the chapter and the solution with `number`, or all of them if it is empty."""
    pattern = f"{number.zfill(2)}_*.ipynb" if number else "*.ipynb"
    return [p for f in ("chapters", "solutions") for p in sorted((CHECKOUT / f).glob(pattern))]
