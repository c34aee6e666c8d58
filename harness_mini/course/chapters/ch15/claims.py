"""The shop's returns desk: a manual, twelve invented claims, and the records behind them."""

import json
from importlib.resources import files

from harness_mini.messages import Json
from harness_mini.session import ToolError
from harness_mini.tools import tool

# The zones, scans and mailings decide nothing. They are the bulk that chapter 15 learns to cut.
_ZONES = "".join(
    f"- Zone {zone}: label R{zone:02}, ${4 + zone * 0.35:.2f} a parcel, "
    f"{2 + zone // 8} working days, collected on {('Mondays', 'Thursdays')[zone % 2]}.\n"
    for zone in range(1, 41)
)
_MANUAL_PATH = files("harness_mini.course") / "samples" / "returns_manual.md"
MANUAL = _MANUAL_PATH.read_text() + _ZONES
RULES_ONLY = MANUAL[: MANUAL.index("## Records")]

# item, price in dollars, on sale, recalled, reason, days since delivery, earlier claims, verdict
_CASES = [
    ("teapot", 38, False, False, "changed my mind", 6, 0, "refund"),
    ("espresso machine", 420, False, False, "does not work", 3, 0, "escalate"),
    ("apron", 24, False, False, "wrong size", 45, 1, "deny"),
    ("mug", 9, True, False, "changed my mind", 4, 0, "deny"),
    ("kettle", 55, False, True, "does not work", 140, 0, "refund"),
    ("tea tin", 14, False, False, "wrong colour", 9, 4, "escalate"),
    ("grinder", 200, False, False, "does not work", 30, 2, "refund"),
    ("glass jug", 19, True, False, "damaged in transit", 1, 1, "refund"),
    ("scales", 32, False, False, "does not work", 31, 0, "deny"),
    ("cast iron set", 260, True, False, "changed my mind", 12, 0, "escalate"),
    ("tray", 27, False, False, "damaged in transit", 2, 0, "refund"),
    ("whisk", 11, False, False, "changed my mind", 50, 3, "escalate"),
]
_SCANS = [
    {"scan": n, "depot": f"depot {7 * n % 23}", "status": "sorted and loaded"} for n in range(14)
]
_MAILINGS = [{"newsletter": n, "opened": n % 3 == 0, "clicked": n % 7 == 0} for n in range(12)]

CLAIMS: dict[str, Json] = {}
ORDERS: dict[str, Json] = {}
CUSTOMERS: dict[str, Json] = {}
EXPECTED: dict[str, str] = {}
for _n, (_item, _usd, _sale, _recall, _reason, _days, _earlier, _verdict) in enumerate(_CASES, 1):
    _claim, _order, _customer = f"C{_n:02}", f"O{100 + _n}", f"K{200 + _n}"
    CLAIMS[_claim] = {"order": _order, "reason": _reason, "days_since_delivery": _days}
    ORDERS[_order] = {"customer": _customer, "item": _item, "price_usd": _usd, "on_sale": _sale}
    ORDERS[_order] |= {"recalled": _recall, "scans": _SCANS}
    CUSTOMERS[_customer] = {"claims_past_year": _earlier, "mailings": _MAILINGS}
    EXPECTED[_claim] = _verdict


def get_records(claim_id: str) -> Json:
    """Return a claim's record merged with its order's and its customer's."""
    order = ORDERS[CLAIMS[claim_id]["order"]]
    return CLAIMS[claim_id] | order | CUSTOMERS[order["customer"]]


def _look_up(records: dict[str, Json], id: str) -> str:
    if id not in records:
        raise ToolError(f"There is no record {id}. Ids look like {next(iter(records))}.")
    return json.dumps(records[id])


@tool(read_only=True)
def get_claim(id: str) -> str:
    """Give a claim's record, which names its order."""
    return _look_up(CLAIMS, id)


@tool(read_only=True)
def get_order(id: str) -> str:
    """Give an order's record, which names its customer."""
    return _look_up(ORDERS, id)


@tool(read_only=True)
def get_customer(id: str) -> str:
    """Give a customer's record."""
    return _look_up(CUSTOMERS, id)
