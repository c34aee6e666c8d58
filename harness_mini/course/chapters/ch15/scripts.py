"""Chapter 15's script. It decides a claim from the request alone, for any model id.

It applies a rule only if the manual's sentence for it was sent, and only to facts that were sent.
So a saving that drops something needed shows up as a wrong verdict.
"""

import re
from collections.abc import Callable

from harness_mini.compaction import SUMMARY_SYSTEM
from harness_mini.models.script import Answer, Request, use

Fields = dict[str, str]
_FIELD = re.compile(r"""\b(\w+)["']?\s*[:=]\s*["']?([\w ]+)""")


def _get_number(fields: Fields, name: str) -> int:
    return int(fields[name]) if fields.get(name, "").isdecimal() else 0


# The exceptions come before the rules that they override.
_RULES: list[tuple[str, Callable[[Fields], bool], str]] = [
    (
        "Escalate a claim for an item that cost more than $200.",
        lambda fields: _get_number(fields, "price_usd") > 200,
        "escalate",
    ),
    (
        "Escalate a claim from a customer with three or more claims in the past year.",
        lambda fields: _get_number(fields, "claims_past_year") >= 3,
        "escalate",
    ),
    (
        "A recalled item is refunded however long ago it was delivered.",
        lambda fields: fields.get("recalled") == "true",
        "refund",
    ),
    (
        "Deny a claim made more than 30 days after delivery.",
        lambda fields: _get_number(fields, "days_since_delivery") > 30,
        "deny",
    ),
    (
        "An item damaged in transit is refunded even if it was bought on sale.",
        lambda fields: fields.get("reason") == "damaged in transit",
        "refund",
    ),
    (
        "Deny a claim for an item that was bought on sale.",
        lambda fields: fields.get("on_sale") == "true",
        "deny",
    ),
]

_VERBOSE_REPLY = """\
I have gone through this claim with care. I read the claim itself, then the order that it refers \
to, and then the customer's history with the shop. I compared the price with the limit for a \
manager's attention, counted the customer's earlier claims, checked how long ago the parcel was \
delivered, and looked at whether the item was in a sale. The deciding point is this: {reason}

Verdict: {verdict}

Dear customer,

Thank you for getting in touch, and for your patience while we looked into your claim. We know \
that it is a nuisance when a purchase does not work out, and we try to settle each case quickly \
and fairly. We have now checked your order against our records and our returns policy, and have \
reached a decision, which you will find on your account page together with the next steps. If \
anything there is unclear, or you think that we have overlooked something, please reply to this \
message and we will gladly take another look. We hope to see you in the shop again soon.

With best wishes,
The returns desk"""


def decide_claim(request: Request) -> Answer:
    if request.system.startswith(SUMMARY_SYSTEM):
        return "Every claim so far has been decided. Nothing is left open."
    if not (claim := re.search(r"\bC\d\d\b", request.prompt)):
        return None
    sent = "\n".join([request.prompt, *(result.text for result in request.results)])
    fields = {name: value.strip().lower() for name, value in _FIELD.findall(sent)}

    for tool_name, required_field, id in [
        ("get_claim", "reason", claim[0]),
        ("get_order", "price_usd", fields.get("order")),
        ("get_customer", "claims_past_year", fields.get("customer")),
    ]:
        was_called = any(result.name == tool_name for result in request.results)
        if id and required_field not in fields and tool_name in request.tools and not was_called:
            return use(tool_name, id=id.upper())

    text = " ".join(request.text.split())
    matches = (
        (rule, verdict) for rule, applies, verdict in _RULES if rule in text and applies(fields)
    )
    reason, verdict = next(matches, ("no rule stands in the way.", "refund"))
    return (
        verdict
        if "one word" in text.lower()
        else _VERBOSE_REPLY.format(reason=reason, verdict=verdict)
    )
