"""The model of chapter 1: it has no tools, and answers from the text of the request."""

import re

from harness_mini.models.script import Request


def shop_assistant(request: Request) -> str:
    """Answer the latest question by searching all the text in the request."""
    if "shipping" in request.prompt:
        fee = re.search(r"pay (\$\d+\.\d\d)", request.text)
        return f"A small order pays {fee[1]}." if fee else "I don't know what you charge."
    if "order" not in request.prompt:
        return "A script plays the model here. It knows only about shipping and your order number."
    order = re.search(r"number is (\d+)", request.text)
    return f"I have you down for order {order[1]}." if order else "I don't know your order."
