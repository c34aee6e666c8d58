"""Widgets that are stored and exported as a static view."""

from collections.abc import Callable, Iterable

import ipywidgets
from IPython.display import display

from harness_mini.course.grading.checks import format_error
from harness_mini.i18n import N_, _, translate_text
from harness_mini.rendering.markup import render_html
from harness_mini.rendering.theme import View, render_panel, stack_views

STATIC_NOTE = N_("This is a static view. Run the cell in JupyterLab to use its controls.")


def create_slider[T](
    label: str, values: Iterable[T], value: T, pattern: str = "{:,}"
) -> ipywidgets.SelectionSlider:
    """Return a slider over `values`, each displayed with the format string `pattern`."""
    return ipywidgets.SelectionSlider(
        options=[(translate_text(pattern.format(option)), option) for option in values],
        value=value,
        label=pattern.format(value),  # ipywidgets leaves it empty for the first option.
        description=label,
        continuous_update=False,
        style={"description_width": "190px"},
        layout={"width": "480px", "max_width": "95%"},
    )


def create_output() -> ipywidgets.HTML:
    """Return an HTML widget whose tables have the style of a cell's output."""
    return ipywidgets.HTML().add_class("jp-RenderedHTMLCommon")


def show_warning(message: str) -> View:
    message = translate_text(message)
    return View(render_panel("alarm", message), message)


def show_paragraph(text: str) -> View:
    text = translate_text(text)
    return View(render_html(t"<div>{text}</div>"), text)


def render_or_show_error(render: Callable[[], View]) -> View:
    """Return an exception as a view: Jupyter only logs those that a widget's callback raises."""
    try:
        return render()
    except Exception as error:
        return show_warning(_(t"The run raised {format_error(error)}"))


def display_with_static_view(widget: ipywidgets.Widget, view: View) -> None:
    """Display one output with both forms. JupyterLab prefers `widget`; saving keeps only `view`."""
    static_view = stack_views([show_paragraph(_(STATIC_NOTE)), view])
    bundle = widget._repr_mimebundle_() | {"text/html": static_view._repr_html_()}
    display(bundle, raw=True)  # type: ignore[no-untyped-call]


class Tuner:
    """Displays `render(**values)`, and calls it again whenever one of `controls` changes.

    `static_view` defaults to the initial view, below the sliders' initial values.
    """

    def __init__(
        self,
        render: Callable[..., View],
        static_view: View | None = None,
        **controls: ipywidgets.ValueWidget,
    ) -> None:
        self.render, self.controls, self.output = render, controls, create_output()
        view = self.render_current()
        self.output.value = view._repr_html_()
        self.static_view = static_view or stack_views([self.show_settings(), view])
        for control in controls.values():
            control.observe(lambda _: self.update_output(), "value")

    def render_current(self) -> View:
        return self.render(**{name: control.value for name, control in self.controls.items()})

    def show_settings(self) -> View:
        settings = (f"{slider.description}: {slider.label}" for slider in self.controls.values())
        return show_paragraph(" · ".join(settings))

    def update_output(self) -> None:
        self.output.value = render_or_show_error(self.render_current)._repr_html_()

    def _ipython_display_(self) -> None:
        widget = ipywidgets.VBox([*self.controls.values(), self.output])
        display_with_static_view(widget, self.static_view)
