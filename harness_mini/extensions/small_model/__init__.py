"""Support that lets a model of a few billion parameters work as an agent (chapter 12).

The model chooses every tool call, and no code looks at the words of the prompt. Each piece
answers one way in which such a model fails:

    schema    It describes a call instead of making it, so each response is one JSON action.
    listing   It invents paths, so it is shown the files, and can name only those.
    examples  It misreads instructions, so worked tasks come before the conversation.
    tools     It drowns in options and output, so it gets few parameters and short results.
    steps     It answers too early, so some actions are withheld until others have run.
    prose     It garbles code and skips reasoning inside JSON, so it writes those as plain text.

Every piece is a middleware, so hooks, permissions and approvals apply as they do to any model.
"""

from collections.abc import Collection

from harness_mini.agent import Agent
from harness_mini.extensions.small_model.actions import Constraint, StructuredActions
from harness_mini.extensions.small_model.examples import WorkedExamples
from harness_mini.extensions.small_model.goals import Plan, Think
from harness_mini.extensions.small_model.listing import FileListing, restrict_paths
from harness_mini.extensions.small_model.progress import ProgressTracker
from harness_mini.extensions.small_model.prose import ProseArguments
from harness_mini.extensions.small_model.simple_tools import SimpleTools
from harness_mini.extensions.small_model.steps import require_steps
from harness_mini.session import Middleware

PIECES = ("schema", "listing", "examples", "tools", "steps", "prose")


def add_support(agent: Agent, pieces: Collection[str] = PIECES) -> Agent:
    """Add `pieces` to `agent` in place, and return it. Constraints and `prose` need `schema`."""
    if unknown := set(pieces) - set(PIECES):
        raise ValueError(f"No piece is named {unknown.pop()!r}. Choose from: {', '.join(PIECES)}.")
    middleware: list[Middleware] = []
    constraints: list[Constraint] = []
    if "listing" in pieces:
        middleware.append(FileListing())
        constraints.append(restrict_paths)
    if "steps" in pieces:
        agent.tools = [Plan, *agent.tools, Think]
        middleware.append(ProgressTracker())
        constraints.append(require_steps)
    if "tools" in pieces:
        middleware.append(SimpleTools())
    if "examples" in pieces:
        middleware.append(WorkedExamples())
    if "schema" in pieces:
        middleware.append(StructuredActions(constraints))
    if "prose" in pieces:
        middleware.append(ProseArguments())
    agent.middleware = [*agent.middleware, *middleware]
    return agent
