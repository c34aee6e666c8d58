"""Chapter 8's widget: a service with an outage, behind a breaker that the reader configures."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import ipywidgets
from IPython.display import display

from harness_mini.breaker import Breaker
from harness_mini.course.display.tables import show_table
from harness_mini.course.grading.checks import format_error
from harness_mini.i18n import N_, _, translate_markup
from harness_mini.rendering.markup import Html, Markup, join_html, render_html
from harness_mini.rendering.theme import COLOURS, render_panel

type BreakerFactory = Callable[[int, float, Clock], Breaker]

THRESHOLDS, COOLDOWNS = (1, 2, 3, 5), (10, 30, 60, 120, 300, 600)
CALL_TIMES = range(0, 3600, 10)
OUTAGE_START, FAILURE_RATE = 900, 0.1
# One outage favours a cooldown that divides its length. These end at every phase of each cooldown.
OUTAGE_LENGTHS = range(600, 1200, 10)
EXAMPLE_OUTAGE_LENGTH = 780


@dataclass
class Clock:
    """A clock that advances only when `now` is set."""

    now: float = 0

    def __call__(self) -> float:
        return self.now


class Attempt(NamedTuple):
    state: str  # of the circuit, just after `allow`
    is_allowed: bool
    is_down: bool
    would_succeed: bool


LANES: dict[str, tuple[str, Callable[[Attempt], bool]]] = {
    N_("service fails"): ("neutral", lambda a: not a.would_succeed),
    N_("closed"): ("tool", lambda a: a.state == "closed"),
    N_("open"): ("alarm", lambda a: a.state == "open"),
    N_("half-open"): ("harness", lambda a: a.state == "half-open"),
}


def simulate_hour(
    create_breaker: BreakerFactory, threshold: int, cooldown: float, outage_length: int
) -> list[Attempt]:
    """Attempt a call at each of CALL_TIMES. The failures depend only on `outage_length`."""
    clock, generator = Clock(), random.Random(outage_length)
    breaker, attempts = create_breaker(threshold, cooldown, clock), []
    for clock.now in CALL_TIMES:
        is_down = OUTAGE_START <= clock.now < OUTAGE_START + outage_length
        ok = generator.random() >= FAILURE_RATE and not is_down
        is_allowed = breaker.allow("upload")
        attempts.append(Attempt(breaker.circuits["upload"].state, is_allowed, is_down, ok))
        if is_allowed:
            breaker.record("upload", ok)
    return attempts


def compute_costs(
    create_breaker: BreakerFactory, threshold: int, cooldown: float
) -> tuple[float, float]:
    """Return the mean calls sent into an outage, and the mean good calls rejected, in an hour."""
    hours = [simulate_hour(create_breaker, threshold, cooldown, n) for n in OUTAGE_LENGTHS]
    sent = sum(a.is_allowed and a.is_down for hour in hours for a in hour)
    rejected = sum(a.would_succeed and not a.is_allowed for hour in hours for a in hour)
    return sent / len(hours), rejected / len(hours)


def render_timeline(attempts: list[Attempt]) -> Html:
    """Render one lane for each state, so that position identifies it as well as colour."""

    def render_lane(name: str, content: Markup) -> Markup:
        label = t'<small style="flex:0 0 90px">{_(name)}</small>'
        track = t'<div style="flex:1;position:relative;display:flex;height:16px">{content}</div>'
        return t'<div style="display:flex;margin:3px 0;line-height:16px">{label}{track}</div>'

    lanes = []
    for name, (colour, is_active) in LANES.items():
        spans = [
            (len(list(group)), COLOURS[colour] if active else "#8882")
            for active, group in groupby(attempts, is_active)
        ]
        cells = (t'<div style="flex:{n};background:{fill}"></div>' for n, fill in spans)
        lanes.append(render_lane(name, join_html(cells)))
    for name, mark, ok in (N_("probe fails"), "✕", False), (N_("probe succeeds"), "●", True):
        style = "position:absolute;transform:translateX(-50%);font-size:10px"
        marks = (
            t'<span style="{style};left:{(index + 0.5) / len(attempts):.2%}">{mark}</span>'
            for index, attempt in enumerate(attempts)
            if attempt.state == "half-open" and attempt.would_succeed == ok
        )
        lanes.append(render_lane(name, join_html(marks)))
    ticks = join_html(t"<small>{minute}</small>" for minute in range(0, 61, 10))
    axis = t'<div style="flex:1;display:flex;justify-content:space-between">{ticks}</div>'
    return join_html([*lanes, render_lane(N_("minute"), axis)])


class BreakerTuner:
    """Simulates the breakers of `create_breaker`, which may be the class in the reader's cell."""

    def __init__(self, create_breaker: BreakerFactory) -> None:
        self.create_breaker = create_breaker
        options = {"style": {"description_width": "100px"}, "continuous_update": False}
        self.threshold = ipywidgets.SelectionSlider(
            options=THRESHOLDS, value=3, description=_("threshold"), **options
        )
        self.cooldown = ipywidgets.SelectionSlider(
            options=COOLDOWNS, value=60, description=_("cooldown (s)"), **options
        )
        self.output = ipywidgets.HTML(layout={"max_width": "760px"})
        for slider in (self.threshold, self.cooldown):
            slider.observe(lambda _: self.update_output(), "value")
        self.update_output()

    def update_output(self) -> None:
        settings = self.create_breaker, self.threshold.value, self.cooldown.value
        try:
            timeline = render_timeline(simulate_hour(*settings, EXAMPLE_OUTAGE_LENGTH))
            sent, rejected = compute_costs(*settings)
        except Exception as error:  # Jupyter would log it where the reader does not look.
            message = _(t"The breaker raised {format_error(error)}")
            self.output.value = render_panel("alarm", t"{message}")
            return
        means = translate_markup(
            t"Mean of {len(OUTAGE_LENGTHS)} such hours: <b>{sent:.1f}</b> calls sent into the "
            t"outage, <b>{rejected:.1f}</b> good calls rejected."
        )
        self.output.value = render_html(
            t"<div>{_('One simulated hour:')}</div>{timeline}<div>{render_html(means)}</div>"
        )

    def _ipython_display_(self) -> None:
        settings = [(1, 60), (3, 10), (3, 60), (3, 300), (5, 60)]
        rows = [(*pair, *compute_costs(self.create_breaker, *pair)) for pair in settings]
        costs = [N_("sent into the outage"), N_("good calls rejected")]
        table = show_table(
            rows,
            "simulated",
            columns=["threshold", "cooldown (s)", *costs],
            formats=dict.fromkeys(costs, "{:.1f}"),
            title=N_("Mean calls in an hour, at five fixed settings"),
        )
        controls = ipywidgets.VBox([self.threshold, self.cooldown, self.output])
        display(controls, table)  # type: ignore[no-untyped-call]
