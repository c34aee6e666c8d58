"""What the notebooks of chapter 15 (cost) import."""

lazy from harness_mini.course.chapters.ch14.history import load_history, show_lever_savings
lazy from harness_mini.course.chapters.ch15.claims import (
    CUSTOMERS,
    EXPECTED,
    MANUAL,
    ORDERS,
    RULES_ONLY,
    get_claim,
    get_records,
)
lazy from harness_mini.course.chapters.ch15.cookbook import RESULTS
lazy from harness_mini.course.chapters.ch15.crossovers import (
    create_crossover_tuner,
    find_crossover,
    plot_crossovers,
)
lazy from harness_mini.course.chapters.ch15.desk import (
    Desk,
    evaluate_desk,
    get_replies,
    parse_verdict,
)
lazy from harness_mini.course.chapters.ch15.output_limits import create_limit_tuner, evaluate_limit
lazy from harness_mini.course.chapters.ch15.prompt_sizes import (
    show_image_tokens,
    show_second_request_costs,
)
lazy from harness_mini.course.chapters.ch15.scripts import decide_claim
lazy from harness_mini.course.chapters.ch15.views import (
    create_lever_tuner,
    draw_lever_order,
    plot_cache_lifetimes,
    plot_cookbook_results,
    plot_invalidation,
    plot_waterfall,
    show_lever_result,
    show_outcomes,
    show_prices,
    show_rejected_levers,
)
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.display.trace import Trace
lazy from harness_mini.course.real_model import get_configured_client
