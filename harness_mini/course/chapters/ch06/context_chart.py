"""Chapter 6's widget: what fills the context window, at settings that the reader chooses."""

import unicodedata
from collections.abc import Callable, Sequence

import ipywidgets
from IPython.display import display

from harness_mini.compaction import MAX_FAILED_COMPACTIONS, Strategy
from harness_mini.course.chapters.ch06.recorded_run import SOURCES, RecordedRun
from harness_mini.course.display.tables import show_table
from harness_mini.course.grading.checks import format_error
from harness_mini.i18n import _
from harness_mini.rendering.markup import Html, Markup, join_html, render_html
from harness_mini.rendering.theme import COLOURS, render_panel

STRIPE, STRIPE_ANGLES = "#fff9 0 1px,#fff0 1px 5px", {"": [], "///": [135], "xxxx": [45, 135]}


def render_segment(source: str, size: str) -> Markup:
    colour, hatch = SOURCES[source]
    stripes = [f"repeating-linear-gradient({angle}deg,{STRIPE})" for angle in STRIPE_ANGLES[hatch]]
    background = ",".join([*stripes, COLOURS[colour]])
    return t'<div style="{size};background:{background}"></div>'


def render_bars(run: RecordedRun, trigger: float) -> Html:
    """Render one bar for each turn, in HTML because matplotlib is too slow for a slider."""
    window = run.session.window
    scale = max(window, run.largest_request)

    def render_bar(turn: int, tokens: dict[str, int]) -> Markup:
        segments = join_html(render_segment(s, f"height:{tokens[s] / scale:.1%}") for s in SOURCES)
        style = "flex:0 1 3%;margin-right:1px;display:flex;flex-direction:column-reverse"
        if run.give_up_turn and turn >= run.give_up_turn:
            style += ";background:#8884"
        title = _(t"turn {turn}: {sum(tokens.values()):,} tokens")
        return t'<div title="{title}" style="{style}">{segments}</div>'

    def render_line(token_count: float, border: str) -> Markup:
        style = f"position:absolute;width:100%;bottom:{token_count / scale:.1%};border-top:{border}"
        return t'<div style="{style}"></div>'

    bars = join_html(render_bar(turn, tokens) for turn, tokens in run.requests.items())
    lines = [
        render_line(window, f"2px dashed {COLOURS['alarm']}"),
        render_line(trigger * window, "2px dotted"),
    ]
    swatch = "display:inline-block;width:22px;height:11px"
    legend = join_html((t"{render_segment(s, swatch)} {_(s)}" for s in SOURCES), t" &ensp;")
    style = "position:relative;display:flex;height:190px;max-width:730px;border-bottom:1px solid"
    caption = _(
        t"One bar for each turn's request. Dashed: the window, {window:,} tokens. "
        t"Dotted: the trigger, {trigger * window:,.0f}."
    )
    return render_html(
        t'<div>{caption}</div><div style="{style}">{bars}{join_html(lines)}</div>{legend}'
    )


def explain_run(run: RecordedRun, trigger: float) -> list[str]:
    """Return why compaction gave up, if it did, and why the run ended, unless it is done."""
    notes = []
    if turn := run.give_up_turn:
        notes.append(
            _(
                t"Compaction gave up at turn {turn} (shaded from there): {MAX_FAILED_COMPACTIONS} "
                t"attempts in a row stayed above the trigger, {trigger * run.session.window:,.0f} "
                t"tokens. The last left {run.give_up_tokens:,} by the harness's estimate, which "
                t"errs high. The system prompt and tools alone take {run.prefix_tokens:,}. From "
                t"then on it compacts only when the server reports an overflow."
            )
        )
    if run.result.status != "done":
        notes.append(_(t'The run ended with status "{run.result.status}". {run.result.text}'))
    return notes


class NumberInput:
    """A slider with a text box. A slider's own box reads "16,000" as 16 and ignores "30%"."""

    def __init__(self, name: str, value: int, values: range, unit: str = "") -> None:
        self.values, self.unit = values, unit
        self.slider = ipywidgets.IntSlider(
            value, values[0], values[-1], description=name, readout=False, continuous_update=False
        )
        self.text = ipywidgets.Text(continuous_update=False, layout={"width": "90px"})
        self.error = ipywidgets.Label()
        self.box = ipywidgets.HBox(
            [self.slider, self.text, self.error], layout={"flex_flow": "row wrap"}
        )
        self.show_value()
        self.slider.observe(lambda _: self.show_value(), "value")
        self.text.observe(lambda _: self.read_text(), "value")

    def show_value(self) -> None:
        self.text.value, self.error.value = f"{self.slider.value:,}{self.unit}", ""

    def read_text(self) -> None:
        text = "".join(unicodedata.normalize("NFKC", self.text.value).split())
        try:
            number = float(text.replace(",", "").removesuffix(self.unit))
            is_fraction = self.unit == "%" and "%" not in text and number <= 1
            value = round(number * 100 if is_fraction else number)
        except ValueError, OverflowError:
            value = -1
        if value in self.values:
            self.slider.value = value
            self.show_value()
        else:
            numbers = self.values[0], self.values[-1], self.slider.value
            low, high, current = (f"{number:,}{self.unit}" for number in numbers)
            self.error.value = _(t"Enter {low} to {high}. Still {current}.")


class ContextChart:
    """Calls `run_with(strategy, window, trigger)` whenever a setting changes."""

    def __init__(
        self,
        run_with: Callable[[Strategy, int, float], RecordedRun],
        strategies: Sequence[Strategy],
    ) -> None:
        self.run_with, self.strategies = run_with, list(strategies)
        options = [(getattr(s, "__name__", repr(s)), i) for i, s in enumerate(self.strategies)]
        self.strategy = ipywidgets.Dropdown(options=options, description=_("strategy"))
        self.window = NumberInput(_("window"), 16_000, range(6_000, 40_001))
        self.trigger = NumberInput(_("trigger"), 80, range(30, 101), "%")
        self.output = ipywidgets.HTML()
        for control in (self.strategy, self.window.slider, self.trigger.slider):
            control.observe(lambda _: self.update_output(), "value")
        self.update_output()

    def update_output(self) -> None:
        strategy, trigger = self.strategies[self.strategy.value], self.trigger.slider.value / 100
        self.output.value = _("Running…")
        try:
            self.run = run = self.run_with(strategy, self.window.slider.value, trigger)
        except Exception as error:  # Jupyter would log it where the reader does not look.
            message = _(t"The run with {self.strategy.label} raised {format_error(error)}")
            self.output.value = render_html(render_panel("alarm", t"{message}"))
            return
        notes = [render_panel("alarm", t"{note}") for note in explain_run(run, trigger)]
        table = Html(show_table([run.get_figures()], "simulated")._repr_html_())
        self.output.value = join_html([render_bars(run, trigger), *notes, table])

    def _ipython_display_(self) -> None:
        controls = [self.strategy, self.window.box, self.trigger.box, self.output]
        display(ipywidgets.VBox(controls))  # type: ignore[no-untyped-call]
