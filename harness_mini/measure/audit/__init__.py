"""Audit a Claude Code configuration without running it (chapter 17). Start at `review.py`."""

from harness_mini.measure.audit.findings import Finding
from harness_mini.measure.audit.items import Assumptions, Item
from harness_mini.measure.audit.ledger import Ledger, ledger_for
from harness_mini.measure.audit.review import Audit, audit
lazy from harness_mini.measure.audit.ablation import Effect, remove_each

__all__ = [
    "Assumptions",
    "Audit",
    "Effect",
    "Finding",
    "Item",
    "Ledger",
    "audit",
    "ledger_for",
    "remove_each",
]
