"""A small agent harness, built chapter by chapter in the course. Start reading at loop.py."""

lazy from harness_mini.agent import Agent
lazy from harness_mini.builtin_tools import BUILTIN_TOOLS
lazy from harness_mini.models import connect
lazy from harness_mini.session import Middleware, ToolError
lazy from harness_mini.tools import tool

__all__ = ["BUILTIN_TOOLS", "Agent", "Middleware", "ToolError", "connect", "tool"]
