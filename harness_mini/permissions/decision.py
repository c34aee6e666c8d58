"""The verdicts that a rule can have, and the permission modes."""

from typing import Literal

type Verdict = Literal["allow", "ask", "deny"]
MODES = ("default", "acceptEdits", "plan", "dontAsk", "bypassPermissions")
