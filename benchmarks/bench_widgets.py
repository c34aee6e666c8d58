"""Time every chapter's cells, and every control of its widgets, each in a process of its own.

python benchmarks/bench_widgets.py [NUMBER ...]
"""

import multiprocessing
import os
import statistics
import sys
import time
from pathlib import Path

import ipywidgets as widgets
import nbformat
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

CHAPTERS = Path(__file__).resolve().parents[1] / "chapters"
SLIDERS = (widgets.IntSlider, widgets.FloatSlider, widgets.FloatLogSlider)


def get_test_values(control):
    """Return values to assign to `control`, including its extremes and ending with its own."""
    current_value = control.value
    if isinstance(control, widgets.FloatLogSlider):
        return [control.base**control.min, control.base**control.max, current_value]
    if isinstance(control, SLIDERS):
        return [control.min, control.max, current_value]
    if isinstance(control, widgets.Checkbox):
        return [not current_value, current_value] * 2
    if isinstance(control, widgets.Text | widgets.Textarea):
        return [current_value + " ", current_value] * 2
    return [
        *(value for value in getattr(control, "_options_values", ()) if value != current_value),
        current_value,
    ]


def measure_call(function, *arguments):
    with capture_output():
        start_time = time.perf_counter()
        function(*arguments)
        return time.perf_counter() - start_time


def measure_control(control):
    if isinstance(control, widgets.Button):
        return [measure_call(control.click)]
    if isinstance(control, widgets.HTML | widgets.Image) or not hasattr(control, "value"):
        return []
    return [measure_call(setattr, control, "value", value) for value in get_test_values(control)]


def measure_chapter(path):
    shell, controls, cell_durations, response_durations = InteractiveShell.instance(), [], [], []
    widgets.Widget.on_widget_constructed(controls.append)
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "code":
            cell_durations.append(
                measure_call(lambda text: shell.run_cell(text, True).raise_error(), cell.source)
            )
    for control in list(controls):
        response_durations += measure_control(control)
    line = f"{path.stem:26} slowest cell after set-up {max(cell_durations[1:]):5.2f} s"
    if response_durations:
        median_ms, max_ms = (
            statistics.median(response_durations) * 1000,
            max(response_durations) * 1000,
        )
        line += f"; {len(response_durations):2} responses"
        line += f", median {median_ms:3.0f} ms, slowest {max_ms:3.0f} ms"
    print(line, flush=True)


if __name__ == "__main__":
    os.environ["HARNESS_MINI_BACKEND"] = "offline"
    os.environ["HARNESS_MINI_TEMPORARY_HARNESS"] = os.environ["HARNESS_MINI_USE_RECORDING"] = "1"
    os.chdir(CHAPTERS)
    for path in sorted(CHAPTERS.glob("*.ipynb")):
        if path.name[:2] in sys.argv[1:] or not sys.argv[1:]:
            process = multiprocessing.Process(target=measure_chapter, args=[path])
            process.start()
            process.join()
