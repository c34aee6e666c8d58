"""A strict in-process implementation of the Messages API, whose responses come from a script."""

lazy from harness_mini.models.offline.api import OfflineAPI

__all__ = ["OfflineAPI"]
