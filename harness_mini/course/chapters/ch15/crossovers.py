"""Price a task with and without four levers, by size and use rate. The tasks are assumptions.

Every request hits the cache. A turn is a pair: the tokens that its request adds to the history,
and the tokens of its response.
"""

from collections.abc import Callable, Sequence

from harness_mini.course.display.charts import show_chart
from harness_mini.course.display.tables import show_table
from harness_mini.course.display.tuner import Tuner, create_slider
from harness_mini.i18n import N_, _
from harness_mini.models.catalog import cost_usd
from harness_mini.rendering.theme import View

type Turn = tuple[float, float]
type Lever = Callable[[float, float], tuple[float, float]]  # size, use rate -> without, with

MODEL = "sonnet"
PREFIX_TOKENS = 3_000
TURN: Turn = (500, 200)
TASK, LONG_TASK = 4 * [TURN], 30 * [TURN]
LOOKUP: Turn = (0, 100)  # the extra response that calls the lever's tool
MANUAL_TOOL_TOKENS, MANUAL_FETCH_SHARE = 150, 0.25
SEARCH_TOOL_TOKENS, LOADED_SCHEMA_TOKENS = 500, 1_500
CODE_TOOL_TOKENS, CODE_TOKENS, CODE_RESULT_TOKENS = 2_000, 400, 200
SUMMARY_TOKENS = 2_000
MIN_SIZE, MAX_SIZE = 500, 200_000


def compute_task_cost(cached_tokens: float, turns: Sequence[Turn], new_tokens: float = 0) -> float:
    """Return dollars for `turns`, after a cached prefix. The first request adds `new_tokens`."""
    usd = 0.0
    for added_tokens, output_tokens in turns:
        usage = {
            "cache_read_input_tokens": cached_tokens,
            "cache_creation_input_tokens": new_tokens + added_tokens,
            "output_tokens": output_tokens,
        }
        usd += cost_usd(MODEL, usage)
        cached_tokens, new_tokens = cached_tokens + new_tokens + added_tokens, output_tokens
    return usd


def compute_on_demand_cost(
    tool_tokens: float, call: Turn, result_tokens: float, use_rate: float
) -> float:
    """Return the mean cost of TASK if `use_rate` of the tasks begin with `call`."""
    prefix = PREFIX_TOKENS + tool_tokens
    first_turn = (TURN[0] + result_tokens, TURN[1])
    used = compute_task_cost(prefix, [call, first_turn, *TASK[1:]])
    return use_rate * used + (1 - use_rate) * compute_task_cost(prefix, TASK)


def price_manual_tool(size: float, use_rate: float) -> tuple[float, float]:
    deferred = compute_on_demand_cost(
        MANUAL_TOOL_TOKENS, LOOKUP, MANUAL_FETCH_SHARE * size, use_rate
    )
    return compute_task_cost(PREFIX_TOKENS + size, TASK), deferred


def price_tool_search(size: float, use_rate: float) -> tuple[float, float]:
    loaded_tokens = min(size, LOADED_SCHEMA_TOKENS)
    deferred = compute_on_demand_cost(SEARCH_TOOL_TOKENS, LOOKUP, loaded_tokens, use_rate)
    return compute_task_cost(PREFIX_TOKENS + size, TASK), deferred


def price_code_execution(size: float, use_rate: float) -> tuple[float, float]:
    """Without the lever, a task that has a table reads all `size` tokens of it with a tool."""
    return (
        compute_on_demand_cost(0, LOOKUP, size, use_rate),
        compute_on_demand_cost(CODE_TOOL_TOKENS, (0, CODE_TOKENS), CODE_RESULT_TOKENS, use_rate),
    )


def price_compaction(size: float, use_rate: float) -> tuple[float, float]:
    """Summarize `size` tokens of history before LONG_TASK, which rereads `use_rate` of them."""
    summary = compute_task_cost(PREFIX_TOKENS + size, [(0, SUMMARY_TOKENS)])
    remainder = compute_task_cost(PREFIX_TOKENS, LONG_TASK, SUMMARY_TOKENS + use_rate * size)
    return compute_task_cost(PREFIX_TOKENS + size, LONG_TASK), summary + remainder


LEVERS: dict[str, Lever] = {
    N_("manual behind a tool"): price_manual_tool,
    N_("tool search"): price_tool_search,
    N_("code execution"): price_code_execution,
    N_("auto-compaction"): price_compaction,
}


def find_crossover(lever: str, use_rate: float) -> float | None:
    """Return the size from which `lever` saves money up to MAX_SIZE, or None if there is none."""

    def is_cheaper(size: float) -> bool:
        without, with_lever = LEVERS[lever](size, use_rate)
        return with_lever < without

    low, high = 0.0, float(MAX_SIZE)
    if not is_cheaper(high):
        return None
    while high - low > 10:
        middle = (low + high) / 2
        low, high = (low, middle) if is_cheaper(middle) else (middle, high)
    return high


def plot_crossovers() -> None:
    rates = [0.01, *(percent / 100 for percent in range(4, 101, 4))]
    title = N_("Each lever saves money above its line, and costs money below it")
    with show_chart(
        title, "simulated", x=N_("use rate (%)"), y=N_("size (tokens, log scale)")
    ) as ax:
        for lever in LEVERS:
            # A size beyond the axis takes a line off the top where it has no crossover.
            sizes = [find_crossover(lever, rate) or 10 * MAX_SIZE for rate in rates]
            ax.plot([100 * rate for rate in rates], sizes, label=lever)
        ax.set(yscale="log", xlim=(0, 100), ylim=(MIN_SIZE, MAX_SIZE))
        ax.legend(loc="upper left", bbox_to_anchor=(1, 1))


def show_lever_costs(size: int, use_rate: float) -> View:
    rows = []
    for lever, price in LEVERS.items():
        without, with_lever = price(size, use_rate)
        crossover = find_crossover(lever, use_rate)
        rows.append(
            {
                N_("lever"): lever,
                N_("$ without"): 1000 * without,
                N_("$ with"): 1000 * with_lever,
                N_("saves money"): with_lever < without,
                N_("crossover (tokens)"): int(round(crossover, -2)) if crossover else N_("none"),
            }
        )
    formats = dict.fromkeys(["$ without", "$ with"], "{:,.2f}")
    return show_table(rows, "simulated", title=N_("1,000 tasks on Sonnet"), formats=formats)


def create_crossover_tuner() -> Tuner:
    sizes = [MIN_SIZE, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000, 100_000, MAX_SIZE]
    rates = [0.01, 0.05, 0.1, 0.25, 0.5, 0.75, 1]
    return Tuner(
        show_lever_costs,
        size=create_slider(_("size (tokens)"), sizes, 5_000),
        use_rate=create_slider(_("use rate"), rates, 0.5, "{:.0%}"),
    )
