"""Model backends: one SDK client, served by a script, a local model or Claude.

Importing this package does not import the SDK; the first `connect()` does.
"""

lazy from harness_mini.models.backends import connect
lazy from harness_mini.models.connection import Connection, connection_of
lazy from harness_mini.models.errors import BudgetExceeded, ScriptError

__all__ = ["BudgetExceeded", "Connection", "ScriptError", "connect", "connection_of"]
