"""Lab 15's tables on the cache's minimum prefix and on image sizes."""

from collections.abc import Iterable, Mapping

from harness_mini.course.chapters.ch15.desk import Desk
from harness_mini.course.chapters.ch15.scripts import decide_claim
from harness_mini.course.display.tables import show_table
from harness_mini.i18n import N_
from harness_mini.measure.cost import compute_bill
from harness_mini.models import connect
from harness_mini.models.offline.tokens import count_image_tokens
from harness_mini.rendering.theme import View


def show_second_request_costs(system_prompts: Mapping[str, str]) -> View:
    """Send two requests with each cached system prompt, and price the second one's input."""
    rows = []
    for name, system in system_prompts.items():
        client, desk = connect(script=decide_claim), Desk(system=system, tools=[], cache=True)
        _, second = (
            client.messages.create(**desk.build_request(client, id)) for id in ("C01", "C02")
        )
        bill = compute_bill([second.to_dict()])
        rows.append((name, second.usage.cache_read_input_tokens, bill.usd - bill.parts["output"]))
    columns = [N_("system prompt"), N_("tokens from cache"), N_("$ for the prompt")]
    formats = {"$ for the prompt": "{:.5f}"}
    return show_table(
        rows, "simulated", columns=columns, title=N_("The second request"), formats=formats
    )


def show_image_tokens(sizes: Iterable[tuple[int, int]]) -> View:
    rows = [(width, height, count_image_tokens(width, height)) for width, height in sizes]
    return show_table(rows, "simulated", columns=[N_("width"), N_("height"), N_("tokens")])
