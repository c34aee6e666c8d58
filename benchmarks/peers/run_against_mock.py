"""One run of one harness against the mock. bench_loop.py starts it in that harness's environment.

Each function imports and builds its harness, and returns a function that runs it.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

NAME, URL, SLEEP_SECONDS = sys.argv[1], sys.argv[2], float(sys.argv[3])
MODEL = "claude-sonnet-5-6"
os.environ["ANTHROPIC_API_KEY"] = "mock"


def fetch(page: int) -> str:
    """Fetch a page.

    Args:
        page: Its number.
    """
    time.sleep(SLEEP_SECONDS)
    return f"{page} " + "x" * 2000


def create_bare():
    import anthropic

    client = anthropic.Anthropic(base_url=URL)
    schema = {"type": "object", "properties": {"page": {"type": "integer"}}}
    tools = [{"name": "fetch", "description": "Fetch a page.", "input_schema": schema}]

    def run_agent():
        messages = [{"role": "user", "content": "Go."}]
        while True:
            response = client.messages.create(
                model=MODEL, max_tokens=16_000, tools=tools, messages=messages
            )
            if response.stop_reason != "tool_use":
                return response.content[-1].text
            results = [
                {"type": "tool_result", "tool_use_id": block.id, "content": fetch(**block.input)}
                for block in response.content
                if block.type == "tool_use"
            ]
            messages.append(
                {"role": "assistant", "content": [block.to_dict() for block in response.content]}
            )
            messages.append({"role": "user", "content": results})

    return run_agent


def create_harness_mini():
    from harness_mini import Agent, connect, tool

    directory = tempfile.TemporaryDirectory()
    agent = Agent(
        connect("live", base_url=URL, max_budget_usd=100),
        [tool(fetch, read_only=True)],
        max_turns=5_000,
        journal=Path(directory.name) / "journal.jsonl",
    )

    def run_agent():
        with directory:
            return agent.run("Go.").text

    return run_agent


def create_pydantic_ai():
    from pydantic_ai import Agent, UsageLimits
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    model = AnthropicModel(MODEL, provider=AnthropicProvider(base_url=URL, api_key="mock"))
    agent = Agent(model, tools=[fetch])
    return lambda: agent.run_sync("Go.", usage_limits=UsageLimits(request_limit=None)).output


def create_smolagents():
    from smolagents import OpenAIModel, ToolCallingAgent, tool

    model = OpenAIModel("mock", URL, "mock")
    agent = ToolCallingAgent([tool(fetch)], model, max_steps=5_000, verbosity_level=-1)
    return lambda: agent.run("Go.")


def create_mini_swe_agent():
    """Its only tool is a shell. The commands' CPU time is excluded."""
    os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"  # these two disable downloads
    os.environ["LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"] = "True"
    os.environ["MSWEA_GLOBAL_CONFIG_DIR"] = tempfile.gettempdir()
    import yaml
    from minisweagent import package_dir
    from minisweagent.agents.default import DefaultAgent
    from minisweagent.environments.local import LocalEnvironment
    from minisweagent.models import get_model

    config = yaml.safe_load((package_dir / "config" / "mini.yaml").read_text())
    config["model"]["model_kwargs"] |= {"api_base": URL, "api_key": "mock"}
    model = get_model(f"anthropic/{MODEL}", config["model"] | {"cost_tracking": "ignore_errors"})
    config["agent"].pop("mode", None)
    environment = LocalEnvironment(env={"SLEEP": str(SLEEP_SECONDS)})
    agent = DefaultAgent(model, environment, **config["agent"] | {"cost_limit": 0})
    return lambda: agent.run("Go.")["submission"]


run_agent = globals()["create_" + NAME.replace("-", "_")]()
start_time = time.process_time()
assert run_agent().strip() == "Done."
print(time.process_time() - start_time)
