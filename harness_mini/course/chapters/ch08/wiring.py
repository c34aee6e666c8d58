"""A table of the middleware that `Agent` gives to a session."""

from collections.abc import Iterable

from harness_mini.course.display.tables import show_table
from harness_mini.i18n import N_
from harness_mini.loader import CORE_CHAPTERS
from harness_mini.rendering.theme import View

PURPOSES = {
    "AbortReporter": N_("reports a reached limit to the user"),
    "Watchdog": N_("enforces max_seconds and cancellation"),
    "StreamingModel": N_("is also the model: streams, retries, counts the cost"),
    "ResponseRecovery": N_("asks again after an empty or truncated response"),
    "Compaction": N_("keeps the history within the context window"),
    "SummarySplitting": N_("splits a transcript that is too long to summarize"),
    "Truncation": N_("limits the size of one tool result"),
    "Breaker": N_("stops calls to a tool that keeps crashing"),
    "Hooks": N_("runs the user's hooks"),
    "HookLifecycle": N_("fires SubagentStart, adds context from async hooks"),
    "RepetitionDetector": N_("ends a run that repeats itself"),
    "AsyncTools": N_("awaits asynchronous tools"),
    "ToolVisibility": N_("hides denied tools from the model"),
    "ThinkingInvalidation": N_("drops thinking if the tools or system prompt change"),
    "PromptCache": N_("switches the prompt cache on"),
}


def show_middleware(layers: Iterable[object]) -> View:
    rows = []
    for layer_type in map(type, layers):
        chapter = CORE_CHAPTERS.get(layer_type.__module__.removeprefix("harness_mini."))
        origin = N_(f"your chapter {chapter}") if chapter else N_("runtime")
        rows.append((layer_type.__name__, origin, PURPOSES.get(layer_type.__name__, "")))
    return show_table(rows, "measured", columns=[N_("middleware"), N_("from"), N_("purpose")])
