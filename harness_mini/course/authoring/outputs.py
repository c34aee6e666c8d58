"""Normalize cell outputs for storage and for comparison."""

import copy
from typing import Any

from harness_mini.course.display.nondeterminism import START_MARKER, mask_nondeterministic
from harness_mini.i18n import N_, _

CellOutput = dict[str, Any]

WIDGET_TYPE = "application/vnd.jupyter.widget-view+json"
WIDGET_NOTE = N_("[Interactive: run this cell in JupyterLab to use the controls.]")


def normalize_outputs(outputs: list[CellOutput]) -> list[CellOutput]:
    """Replace widgets with a note, and merge consecutive outputs of one stream."""
    stored: list[CellOutput] = []
    for output in copy.deepcopy(outputs):
        if WIDGET_TYPE in output.get("data", {}):
            del output["data"][WIDGET_TYPE]  # Without its kernel, a widget draws as an error.
            output["data"]["text/plain"] = _(WIDGET_NOTE)
        if stored and "text" in output and stored[-1].get("name") == output["name"]:
            stored[-1]["text"] += output["text"]
        else:
            stored.append(output)
    return stored


def mask_outputs(outputs: list[CellOutput]) -> list[CellOutput]:
    """Normalize `outputs`, and mask values marked by `mark_nondeterministic`."""
    masked = normalize_outputs(outputs)
    for output in masked:
        output.pop("execution_count", None)
        if "text" in output:
            output["text"] = mask_nondeterministic(output["text"])
        data = output.get("data", {})
        if START_MARKER in data.get("text/html", ""):
            data.pop("text/plain", None)  # Its wrapping depends on the values' widths.
        data.update(
            {kind: mask_nondeterministic(v) for kind, v in data.items() if isinstance(v, str)}
        )
    return masked
