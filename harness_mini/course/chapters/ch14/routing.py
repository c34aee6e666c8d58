"""Compare routes over plain code and three models. The models' success rates are assumptions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from harness_mini.course.chapters.ch14.latency import estimate_reply_seconds
from harness_mini.course.display.tables import show_table
from harness_mini.course.display.tuner import Tuner, create_slider
from harness_mini.i18n import N_, _
from harness_mini.messages import Json
from harness_mini.models.catalog import ALIASES, cost_usd
from harness_mini.rendering.theme import View

type Extractor = Callable[[str], Json | None]
type Worker = Callable[[BranchNote], Json | None]
type Router = Callable[[BranchNote, Sequence[Worker]], Json | None]

NOTE_COUNT = 100
USAGE = {"input_tokens": 400, "output_tokens": 200}  # of each model call
MODELS = {N_("small"): "haiku", N_("middle"): "sonnet", N_("top"): "opus"}
ROUTES = [
    ("top",),
    ("small",),
    (N_("code"), "top"),
    ("code", "small", "top"),
    ("code", "small", "middle", "top"),
]
FORMS = [
    "Orders: {orders}\nSales: ${sales:,}\nOpen: {minutes} min",
    "Orders：{orders}\nSales：＄{sales}\nOpen：{minutes}分",
]
FREE_TEXT = "We took ${sales:,} from {orders} customers, and closed after {minutes} minutes."


@dataclass(frozen=True)
class BranchNote:
    text: str
    deposit: int  # the day's sales according to the bank
    expected: Json
    difficulty: float  # A model is right if its success rate is above this.


@dataclass(frozen=True)
class RouteResult:
    finished_count: int
    wrong_count: int  # wrong figures that the router accepted
    call_count: int
    seconds: float
    usd: float

    @property
    def usd_per_finished(self) -> float:
        return self.usd / self.finished_count if self.finished_count else float("inf")


def generate_branch_notes(free_text_rate: float) -> list[BranchNote]:
    random, free_text_count, notes = Random(0), round(NOTE_COUNT * free_text_rate), []
    for index in range(NOTE_COUNT):
        sales, minutes = random.randint(500, 2_500), 30 * random.randint(12, 18)
        figures = {"orders": random.randint(15, 60), "sales": sales, "minutes": minutes}
        is_free_text = index < free_text_count
        template = FREE_TEXT if is_free_text else random.choice(FORMS)
        difficulty = (index + 0.5) / free_text_count if is_free_text else 0
        notes.append(BranchNote(template.format(**figures), sales, figures, difficulty))
    return notes


def evaluate_routes(
    route_note: Router,
    extract: Extractor,
    free_text_rate: float = 0.2,
    small_rate: float = 0.6,
    middle_rate: float = 0.9,
) -> dict[str, RouteResult]:
    """Run `route_note` on the same notes for each of ROUTES. `extract` is the "code" worker."""
    notes = generate_branch_notes(free_text_rate)
    success_rates = {"small": small_rate, "middle": middle_rate, "top": 1.0}
    called_models: list[str] = []

    def run_worker(name: str, note: BranchNote) -> Json | None:
        if name == "code":
            return extract(note.text)
        called_models.append(ALIASES[MODELS[name]])
        is_right = note.difficulty < success_rates[name]
        return note.expected | {"sales": note.deposit if is_right else note.deposit + 100}

    results = {}
    for route in ROUTES:
        called_models.clear()
        workers = [partial(run_worker, name) for name in route]
        answers = [(route_note(note, workers), note.expected) for note in notes]
        results[" → ".join(route)] = RouteResult(
            finished_count=sum(answer == expected for answer, expected in answers),
            wrong_count=sum(answer not in (None, expected) for answer, expected in answers),
            call_count=len(called_models),
            seconds=sum(
                estimate_reply_seconds({"model": model, "usage": USAGE}) for model in called_models
            ),
            usd=sum(cost_usd(model, USAGE) for model in called_models),
        )
    return results


def show_routes(results: dict[str, RouteResult]) -> View:
    rows = [
        {
            N_("route"): " → ".join(_(worker) for worker in route.split(" → ")),
            N_("finished"): result.finished_count,
            N_("wrong but accepted"): result.wrong_count,
            N_("model calls"): result.call_count,
            N_("seconds"): result.seconds,
            N_("$ per 1,000 finished"): 1000 * result.usd_per_finished,
        }
        for route, result in results.items()
    ]
    formats = {"seconds": "{:.0f}", "$ per 1,000 finished": "{:.2f}"}
    return show_table(
        rows, "simulated", title=_(t"{NOTE_COUNT} notes by each route"), formats=formats
    )


def create_router_tuner(route_note: Router, extract: Extractor) -> Tuner:
    rates = [tenths / 10 for tenths in range(1, 11)]
    return Tuner(
        lambda **settings: show_routes(evaluate_routes(route_note, extract, **settings)),
        free_text_rate=create_slider(_("notes in free text"), rates, 0.2, "{:.0%}"),
        small_rate=create_slider(_("small model's success rate"), rates, 0.6, "{:.0%}"),
        middle_rate=create_slider(_("middle model's success rate"), rates, 0.9, "{:.0%}"),
    )
