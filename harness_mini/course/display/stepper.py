"""A widget that replays a conversation one message at a time."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import ipywidgets
from IPython.display import display

from harness_mini.course.display.messages import get_actor, render_message, to_json
from harness_mini.i18n import _
from harness_mini.messages import Json, get_tool_calls
from harness_mini.rendering.markup import render_html
from harness_mini.rendering.rows import format_tool_call, render_code
from harness_mini.rendering.theme import View, collapse_view, stack_views

# The height limit keeps the newest message near the buttons. column-reverse scrolls to the end.
HISTORY_STYLE = (
    "display:flex;flex-direction:column-reverse;max-height:min(260px,30vh);overflow-y:auto;"
    "opacity:0.7"
)


class Stepper:
    """Back and Next buttons over a message list, above a collapsed static view."""

    def __init__(self, messages: Sequence[Mapping[str, Any]]) -> None:
        if not messages:
            raise ValueError("There are no messages to step through. Run the agent first.")
        self.messages: list[Json] = to_json(messages)
        self.back = ipywidgets.Button(description=_("Back"), icon="arrow-left")
        self.next = ipywidgets.Button(description=_("Next"), icon="arrow-right")
        self.page = ipywidgets.HTML()
        self.back.on_click(lambda _: self.go_to(self.visible_count - 1))
        self.next.on_click(lambda _: self.go_to(self.visible_count + 1))
        self.go_to(1)

    def go_to(self, count: int) -> None:
        """Show the first `count` messages."""
        self.visible_count = min(max(count, 1), len(self.messages))
        self.back.disabled = self.visible_count == 1
        self.next.disabled = self.visible_count == len(self.messages)
        *earlier, newest = self.messages[: self.visible_count]
        progress = _(t"Step {self.visible_count} of {len(self.messages)}.")
        step = t"<b>{progress}</b> {describe_step(newest)}"
        history = t'<div style="{HISTORY_STYLE}"><div>{render_history(earlier).html}</div></div>'
        card = render_step(newest, _(t"new: messages[{len(earlier)}]")).html
        self.page.value = View(render_html(t"<div>{step}</div>{history}{card}"), "")._repr_html_()

    def _ipython_display_(self) -> None:
        controls = ipywidgets.VBox([ipywidgets.HBox([self.back, self.next]), self.page])
        static = collapse_view(
            _(t"All {len(self.messages)} messages at once"), render_history(self.messages)
        )
        display(controls, static)  # type: ignore[no-untyped-call]


def render_history(messages: Sequence[Json]) -> View:
    return stack_views([render_step(m, f"messages[{index}]") for index, m in enumerate(messages)])


def render_step(message: Json, caption: str) -> View:
    """Render `message`, followed by a collapsed view of each argument that it abbreviates."""
    views = [render_message(message, caption)]
    for call in get_tool_calls(message):
        for name, value in call.input.items():
            serialized = json.dumps(value, ensure_ascii=False)
            if serialized not in format_tool_call(call):
                code = render_code(value if isinstance(value, str) else serialized, collapse=False)
                views.append(
                    collapse_view(_(t"The full {name} argument of {call.name}"), View(code, ""))
                )
    return stack_views(views)


def describe_step(message: Json) -> str:
    """Describe what `message` did and what the harness does next."""
    calls = [call.name for call in get_tool_calls(message)]
    if calls:
        names = _(" and ", "between tool names").join(calls)
        return _(t"The model asks for {names}. Nothing has run yet.")
    return {
        "person": _("The user gives a prompt. The harness sends the list to the model."),
        "tool": _("The harness adds the tool result, and sends the whole list again."),
        "harness": _("The harness adds an instruction."),
        "model": _("The model asks for no tool, so the loop ends."),
    }[get_actor(message)]
