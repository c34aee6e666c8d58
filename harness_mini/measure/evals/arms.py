"""The built-in eval arms. They share the model, tools, guards and limits (chapter 12)."""

from pathlib import Path

lazy from anthropic import Anthropic

from harness_mini import sandbox
from harness_mini.agent import Agent
from harness_mini.builtin_tools import BUILTIN_TOOLS
from harness_mini.extensions.small_model import PIECES, add_support
from harness_mini.loader import create_plugins
from harness_mini.measure.evals.simple_tools import SIMPLE_TOOLS, map_tool_names
from harness_mini.measure.fingerprint import compute_digest
from harness_mini.measure.runs import read_runs
from harness_mini.models import Connection
from harness_mini.permissions import Permissions

MAX_TURNS = 8
MAX_TOKENS = 300  # for each reply
LIVE_LIMITS = (20, 4_000)  # turns and tokens: the ones above leave Claude no room to think

# The pieces of small-model support that each arm has.
SUPPORTED = {"harness": PIECES} | {
    f"no-{omitted}": tuple(piece for piece in PIECES if piece != omitted) for omitted in PIECES
}
ARMS = ("bare", "simple", *SUPPORTED)  # `simple` is the bare loop with four easier tools


def get_default_limits(connection: Connection, out: Path) -> tuple[int, int]:
    """Return max_turns and max_tokens. A results file begun with the small limits keeps them."""
    if connection.backend != "live":
        return MAX_TURNS, MAX_TOKENS
    small = compute_digest([connection.backend, connection.model, MAX_TURNS, MAX_TOKENS, {}])
    is_small = out.is_file() and any(run.fingerprint["model"] == small for run in read_runs(out))
    return (MAX_TURNS, MAX_TOKENS) if is_small else LIVE_LIMITS


def create_bare_agent(client: Anthropic, workspace: Path, unsandboxed: bool = False) -> Agent:
    """Create part I's agent, allowed to edit `workspace` and run sandboxed commands."""
    commands = ["Bash"] if unsandboxed or sandbox.available() else []
    return Agent(
        client,
        BUILTIN_TOOLS,
        workspace=workspace,
        permissions=Permissions(allow=commands, mode="acceptEdits"),
        max_turns=MAX_TURNS,
        max_tokens=MAX_TOKENS,
    )


def create_agent(
    arm: str,
    client: Anthropic,
    workspace: Path,
    unsandboxed: bool = False,
    max_turns: int = MAX_TURNS,
    max_tokens: int = MAX_TOKENS,
) -> Agent:
    if arm not in ARMS:
        raise ValueError(f"No arm is named {arm!r}. Choose from: {', '.join(ARMS)}.")
    agent = create_bare_agent(client, workspace, unsandboxed)
    agent.max_turns, agent.max_tokens = max_turns, max_tokens
    if arm == "simple" and agent.permissions:
        agent.tools, agent.permissions = SIMPLE_TOOLS, map_tool_names(agent.permissions)
    plugin_tools, agent.middleware = create_plugins()
    agent.tools = [*agent.tools, *plugin_tools]
    return add_support(agent, SUPPORTED[arm]) if arm in SUPPORTED else agent
