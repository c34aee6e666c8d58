"""Chapter 10's script. It uses the refund rule and an order only if the request contains them."""

import json
import re
from pathlib import Path

from harness_mini.models.script import Answer, Request, use

SKILLS = Path(__file__).parents[2] / "samples" / "skills"
GET_ORDER, REFUND = "mcp__orders__get_order", "mcp__orders__refund_shipping"


def read_skill_files() -> dict[str, str]:
    """Return the shop's five skills as the `files` argument of `create_sample_project`."""
    return {
        f".claude/skills/{file.parent.name}/SKILL.md": file.read_text()
        for file in sorted(SKILLS.glob("*/SKILL.md"))
    }


def handle_refund_request(request: Request) -> Answer:
    if not (order := re.search(r"order (\d+)", request.prompt, re.I)):
        return "Hello. What can I do for the shop?"
    if failed := [result.text for result in request.results if result.is_error]:
        return f"I could not finish. {failed[0]}"
    if rule := re.search(r"subtotal is at least (\d+) cents", request.text):
        return decide_refund(request, int(order[1]), int(rule[1]))
    tool_descriptions = "\n".join(
        tool.get("description", "") for tool in request.body.get("tools") or []
    )
    if (
        skill := re.search(r"^\W*([\w-]+):.*refund", tool_descriptions, re.M)
    ) and not request.results:
        return use("Skill", skill=skill[1])
    return "I do not know the shop's rule for refunds."


def decide_refund(request: Request, number: int, threshold: int) -> Answer:
    results_by_tool = {result.name: result.text for result in request.results}
    if GET_ORDER not in request.tools:
        return f"It qualifies from {threshold} cents up, but I cannot see order {number}."
    if GET_ORDER not in results_by_tool:
        return use(GET_ORDER, number=number)
    subtotal = json.loads(results_by_tool[GET_ORDER])["subtotal"]
    if subtotal < threshold:
        return f"No refund: order {number} is {threshold - subtotal} cents short."
    return (
        f"It qualified. {results_by_tool[REFUND]}"
        if REFUND in results_by_tool
        else use(REFUND, number=number)
    )
