import sys
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

from harness_mini.course.authoring.notebooks import METADATA
from harness_mini.course.authoring.outputs import WIDGET_NOTE
from tests.browser.jupyterlab import NOTEBOOK


def test_the_address_opens_chapter_1_trusted_with_no_pop_ups_and_with_labelled_tabs(jupyterlab):
    with jupyterlab.visit("") as page:
        page.wait_for_function(f"{NOTEBOOK}.sessionContext.kernelDisplayStatus === 'idle'")
        first = min(jupyterlab.directory.glob("chapters/*.ipynb"))
        assert page.evaluate(f"{NOTEBOOK}.context.path") == f"chapters/{first.name}"
        cells = f"[...{NOTEBOOK}.model.cells].filter(cell => cell.type === 'code')"
        assert page.evaluate(f"{cells}.every(cell => cell.trusted)")
        assert page.locator(".jp-Dialog, .Toastify__toast").count() == 0

        # A chapter, its lab and its solution share a file name, so their tabs need labels.
        for directory in ("labs", "solutions"):
            page.evaluate(
                "path => jupyterapp.commands.execute('docmanager:open', {path}).then(() => {})",
                f"{directory}/{first.name}",
            )
        page.wait_for_function(
            """name => [...document.querySelectorAll('.lm-TabBar-tabLabel')]
                .filter(label => label.textContent === name)
                .map(label => getComputedStyle(label, '::before').content)
                .join() === '"Chapter ","Lab ","Solution "'""",
            arg=first.name,
            timeout=30_000,
        )
        page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")


def test_a_terminal_starts_in_the_copy_with_the_courses_python(jupyterlab):
    output_file = jupyterlab.directory / "found.txt"
    script = "import sys; from harness_mini import Agent; print(sys.executable)"
    typed = f"(pwd; python -c '{script}') > '{output_file}'; exit\r"
    jupyterlab.shared_page.evaluate(
        """async typed => {
        const terminal = await jupyterapp.serviceManager.terminals.startNew();
        const ended = new Promise(resolve => terminal.disposed.connect(resolve));
        terminal.send({type: "stdin", content: [typed]});
        await ended;
    }""",
        typed,
    )
    cwd, python = map(Path, output_file.read_text().splitlines())
    assert (cwd, python.parent) == (jupyterlab.directory, Path(sys.executable).parent)


def test_a_saved_widget_reloads_as_a_note_beside_its_static_view(jupyterlab):
    source = """import ipywidgets
from harness_mini.course.real_model import get_configured_client
display(ipywidgets.Button(description="Press"), "static view")
get_configured_client()"""
    notebook = new_notebook(cells=[new_code_cell(source)], metadata=METADATA)
    nbformat.write(notebook, jupyterlab.directory / "labs/widget.ipynb")
    with jupyterlab.open("labs/widget.ipynb") as page:
        jupyterlab.run_all(page)
        page.get_by_role("button", name="Press").wait_for()
        page.evaluate(f"{NOTEBOOK}.context.save()")
    with jupyterlab.visit("doc/workspaces/reload/tree/labs/widget.ipynb") as page:
        page.get_by_text(WIDGET_NOTE).wait_for()
        assert page.get_by_text("'static view'").is_visible()
        assert page.get_by_text("model not found").count() == 0
        page.get_by_role("link", name="Details").first.click()
        page.get_by_role("heading", name="A local model").wait_for()
        page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")


def test_a_kernel_loads_only_the_parts_of_the_sdk_that_it_uses(jupyterlab):
    source = """import sys, anthropic
print("Type modules:", sum(name.startswith("anthropic.types") for name in sys.modules))"""
    with jupyterlab.run_cell(source) as page:
        assert int(page.locator(".jp-OutputArea-output").inner_text().split()[-1]) < 50
