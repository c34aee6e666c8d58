import pytest

from harness_mini.course.chapters.ch14.routing import evaluate_routes
from harness_mini.models.catalog import cost_usd

SMALL_USD, TOP_USD = (
    cost_usd(model, {"input_tokens": 400, "output_tokens": 200}) for model in ("haiku", "opus")
)


def route_with_check(note, workers):
    answers = (worker(note) for worker in workers)
    return next((fields for fields in answers if fields and fields["sales"] == note.deposit), None)


def test_failed_attempts_are_charged_to_the_finished_tasks():
    results = evaluate_routes(route_with_check, lambda text: None, free_text_rate=1, small_rate=0.6)
    assert results["small"].usd_per_finished == pytest.approx(SMALL_USD / 0.6)
    escalated = results["code → small → top"]
    assert (escalated.finished_count, escalated.call_count) == (100, 140)
    assert escalated.usd_per_finished == pytest.approx(SMALL_USD + 0.4 * TOP_USD)


def test_a_router_without_a_check_accepts_the_small_models_mistakes():
    def route_without_check(note, workers):
        return next(filter(None, (worker(note) for worker in workers)))

    result = evaluate_routes(route_without_check, lambda text: None)["code → small → top"]
    assert (result.finished_count, result.wrong_count) == (92, 8)
