"""Parse a date that a user typed and a spreadsheet may have reformatted."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime
from typing import Literal

from harness_mini.i18n import _

DateOrder = Literal["dmy", "mdy"]

UNAMBIGUOUS_FORMATS = ["%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y"]
FORMATS_BY_ORDER = {"dmy": ["%d %m %Y", "%d %m %y"], "mdy": ["%m %d %Y", "%m %d %y"]}
AMBIGUOUS_FORMATS = ["%d %m %Y", "%m %d %Y"]


def parse_date(text: str, order: DateOrder | None = None) -> date:
    """Raise ValueError if `text` is ambiguous, as 3/4/2027 is without an `order`."""
    day = re.sub(r"[ T]\d+:\d\d.*", "", unicodedata.normalize("NFKC", text))
    fields = " ".join(re.findall(r"\d+|[A-Za-z]+", day))
    candidates = set()
    for pattern in UNAMBIGUOUS_FORMATS + (FORMATS_BY_ORDER[order] if order else AMBIGUOUS_FORMATS):
        with suppress(ValueError):
            candidates.add(datetime.strptime(fields, pattern).date())
    if len(candidates) == 1:
        return candidates.pop()
    if candidates:
        raise ValueError(_(t"{text!r} could be two dates. Give --date-order dmy or mdy."))
    raise ValueError(_(t"{text!r} is not a date that can be read. Write it as 2027-06-30."))
