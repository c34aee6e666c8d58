"""Record what each turn of a run sends to the model, and chart it."""

from harness_mini.compaction import MAX_FAILED_COMPACTIONS, count_used_tokens
from harness_mini.course.display.charts import show_chart
from harness_mini.course.display.trace import Trace
from harness_mini.events import HistoryReplaced, Result, RunFinished
from harness_mini.i18n import N_
from harness_mini.measure.cost import compute_bill
from harness_mini.messages import Json, get_content_blocks
from harness_mini.models.offline.tokens import count_block_tokens
from harness_mini.rendering.theme import COLOURS
from harness_mini.session import Model, ModelRequest

PREFIX = N_("system prompt and tools")
# Each source's colour and hatching, from the bottom of a bar to the top.
SOURCES = {
    PREFIX: ("harness", ""),
    N_("prompts and summary"): ("person", "xxxx"),
    N_("responses"): ("model", ""),
    N_("tool results"): ("tool", "///"),
}


def count_tokens_by_source(messages: list[Json]) -> dict[str, int]:
    tokens = dict.fromkeys(SOURCES, 0)
    for message in messages:
        author = "responses" if message["role"] == "assistant" else "prompts and summary"
        for block in get_content_blocks(message):
            source = "tool results" if block["type"] == "tool_result" else author
            tokens[source] += count_block_tokens(block)
    return tokens


class RecordedRun:
    """A Model that forwards each request to `model`. Give the session `trace` as a listener."""

    def __init__(self, model: Model) -> None:
        self.model, self.trace = model, Trace()
        self.responses: list[Json] = []  # with the summaries
        self.requests: dict[int, dict[str, int]] = {}  # each turn's last request, by source
        self.prefix_tokens = 0
        self.give_up_turn = self.give_up_tokens = 0  # 0 unless compaction gave up

    def __call__(self, request: ModelRequest) -> Json:
        self.session = session = request.session
        tokens = count_tokens_by_source(request.body["messages"])
        if request.is_turn:  # before the call, so that a rejected request has a bar too
            self.requests[session.turn_count] = tokens | {PREFIX: self.prefix_tokens}
            failure_count = session.state.get("failed_compactions", 0)
            if failure_count >= MAX_FAILED_COMPACTIONS and not self.give_up_turn:
                self.give_up_turn = session.turn_count
                self.give_up_tokens = count_used_tokens(session)
        self.responses.append(response := self.model(request))
        if request.is_turn:
            usage = response["usage"]
            input_tokens = sum(usage[key] or 0 for key in usage if key.endswith("input_tokens"))
            self.prefix_tokens = input_tokens - sum(tokens.values())
            self.requests[session.turn_count][PREFIX] = self.prefix_tokens
        return response

    @property
    def result(self) -> Result:
        return self.trace.get_events(RunFinished)[-1].result

    @property
    def cost_usd(self) -> float:
        return compute_bill(self.responses).usd

    @property
    def largest_request(self) -> int:
        return max(sum(tokens.values()) for tokens in self.requests.values())

    def get_figures(self) -> dict[str, object]:
        return {
            N_("status"): self.result.status,
            N_("turns"): self.result.turns,
            N_("compactions"): len(self.trace.get_events(HistoryReplaced)),
            N_("largest request (tokens)"): self.largest_request,
            N_("read from cache"): f"{compute_bill(self.responses).hit_rate:.0%}",
            N_("cost"): f"${self.cost_usd:.3f}",
        }

    def draw_chart(self, title: str) -> None:
        turns, bottoms, window = list(self.requests), [0] * len(self.requests), self.session.window
        with show_chart(title, "simulated", x=N_("turn"), y=N_("tokens in the request")) as axes:
            for source, (colour, hatch) in SOURCES.items():
                sizes = [tokens[source] for tokens in self.requests.values()]
                style = {"color": COLOURS[colour], "hatch": hatch, "edgecolor": "white"}
                axes.bar(turns, sizes, bottom=bottoms, label=source, linewidth=0, **style)
                bottoms = [bottom + size for bottom, size in zip(bottoms, sizes, strict=True)]
            axes.axhline(window, color=COLOURS["alarm"], linestyle="--", label=N_("context window"))
            axes.set(xlim=(0, max(*turns, 31) + 1), ylim=(0, max(window, *bottoms) * 1.08))
            axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), reverse=True)
