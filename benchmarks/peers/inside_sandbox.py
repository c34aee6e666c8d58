"""The configuration of each peer. run_peer.py runs this in the peer's environment, sandboxed.

Each `run_*` function takes the prompt and a server URL, and returns a status and an answer.
"""

import asyncio
import inspect
import json
import os
import re
import subprocess
import sys
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import ModuleType

# Each virtual environment has one peer, so the others must not be imported.
lazy import forge
lazy import pydantic
lazy import smolagents
lazy import yaml
lazy from minisweagent import package_dir
lazy from minisweagent.agents.default import DefaultAgent
lazy from minisweagent.environments.local import LocalEnvironment
lazy from minisweagent.models.litellm_model import LitellmModel
lazy from minisweagent.models.litellm_textbased_model import LitellmTextbasedModel

MAX_STEPS = 8
CONTEXT_WINDOW = 8_192
# Ollama silently drops the oldest messages, the task included, if a request exceeds the window.
MAX_OUTPUT_CHARS = CONTEXT_WINDOW // 2  # the limit of our own tool results
COMMAND_TIMEOUT_SECONDS = 120
REQUEST_TIMEOUT_SECONDS = 86_400
LITELLM_MODEL = "ollama_chat/local"  # run_peer.py substitutes the model's name
INSTRUCTIONS = "The task's files are in the current directory. Look at them first."


def list_files(pattern: str = "**/*") -> str:
    """List the files whose paths match a glob pattern. By default, list all files."""
    paths = sorted(str(path) for path in Path().glob(pattern) if path.is_file())
    return truncate_output("\n".join(paths)) or "No file matches."


def search_files(pattern: str, path: str = ".") -> str:
    """Show the lines that match a regular expression in any case, in a file or a directory."""
    output = capture_output(["grep", "-rniIE", "--", pattern, path])
    if output.strip() == "Exit code 1":
        raise forge.ToolResolutionError("No matches found. Try another pattern, or read the file.")
    return output


def read_file(path: str, offset: int = 1) -> str:
    """Read a text file, starting at line number `offset`."""
    lines = Path(path).read_text().splitlines(keepends=True)
    return truncate_output("".join(lines[max(int(offset) - 1, 0) :]))


def write_file(path: str, content: str) -> str:
    """Create a file, or replace its whole content."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(content)
    return f"Wrote {path}."


def edit_file(path: str, old_string: str, new_string: str, replace_all: bool = False) -> str:
    """Replace exact text in a file. It must occur once, unless replace_all is true."""
    text = Path(path).read_text()
    match_count = text.count(old_string)
    if match_count == 0 or (match_count > 1 and not replace_all):
        raise forge.ToolResolutionError(f"old_string occurs {match_count} times in {path}.")
    return write_file(path, text.replace(old_string, new_string))


def run_shell(command: str) -> str:
    """Run a bash command in the current directory and return its output.

    Args:
        command: The command line.
    """
    return capture_output(["bash", "-c", command])


def capture_output(argv):
    process = subprocess.run(
        argv, capture_output=True, text=True, errors="replace", timeout=COMMAND_TIMEOUT_SECONDS
    )
    output = truncate_output(process.stdout + process.stderr)
    return f"{output}\nExit code {process.returncode}" if process.returncode else output


def truncate_output(text):
    omitted_count, half = len(text) - MAX_OUTPUT_CHARS, MAX_OUTPUT_CHARS // 2
    if omitted_count <= 0:
        return text
    return f"{text[:half]}\n[{omitted_count} characters omitted]\n{text[-half:]}"


def create_forge_tool(function, prerequisites=()):
    def call_tool(**arguments):
        try:
            return function(**arguments) or "(no output)"
        except OSError as error:  # forge's type for a valid call that finds no data
            raise forge.ToolResolutionError(str(error)) from None

    fields = {
        name: (value.annotation, ... if value.default is value.empty else value.default)
        for name, value in inspect.signature(function).parameters.items()
    }
    spec = forge.ToolSpec(
        name=function.__name__,
        description=function.__doc__.splitlines()[0],
        parameters=pydantic.create_model(function.__name__, **fields),
    )
    return forge.ToolDef(spec, call_tool, list(prerequisites))


def run_forge(prompt, url):
    """Use WorkflowRunner with every guardrail. forge has no file tools, so it gets those above."""
    tools = [
        *map(create_forge_tool, [list_files, search_files, read_file, write_file, run_shell]),
        create_forge_tool(edit_file, [{"tool": "read_file", "match_arg": "path"}]),
        forge.respond_tool(),
    ]
    workflow = forge.Workflow(
        name="task",
        description="Do a task in a directory.",
        tools={tool.name: tool for tool in tools},
        required_steps=["list_files"],
        terminal_tool="respond",
        system_prompt_template="You are a helpful assistant. Use the available tools to do the "
        f"user's task. {INSTRUCTIONS} When the task is done, call respond.",
    )
    client = forge.OllamaClient("local", url, timeout=REQUEST_TIMEOUT_SECONDS)
    context = forge.ContextManager(forge.TieredCompact(keep_recent=2), budget_tokens=CONTEXT_WINDOW)
    runner = forge.WorkflowRunner(client, context, max_iterations=MAX_STEPS)
    try:
        return "done", str(asyncio.run(runner.run(workflow, prompt)))
    except forge.ForgeError as error:
        return type(error).__name__, get_last_prose()


def run_smolagents(prompt, url):
    """Use CodeAgent, with `open`, any import and a shell."""

    class Executor(smolagents.LocalPythonExecutor):
        """Reports SystemExit, as from `unittest.main()`, to the model. It would end the run."""

        def __call__(self, code_action):
            try:
                return super().__call__(code_action)
            except SystemExit as error:
                raise RuntimeError(f"The code exited with status {error.code}.") from None

    agent = smolagents.CodeAgent(
        tools=[smolagents.tool(run_shell)],
        model=smolagents.LiteLLMModel(LITELLM_MODEL, url, timeout=REQUEST_TIMEOUT_SECONDS),
        instructions=INSTRUCTIONS,
        additional_authorized_imports=["*"],
        executor=Executor(["*"], MAX_OUTPUT_CHARS, {"open": open}, COMMAND_TIMEOUT_SECONDS),
        max_steps=MAX_STEPS,
        verbosity_level=-1,
    )
    result = agent.run(prompt, return_full_result=True)
    return result.state, str(result.output)


def run_mini_swe_agent(prompt, url, is_text_based=False):
    """Use the stock prompt for tool calls or for fenced commands, plus a way to give an answer."""
    name = "mini_textbased.yaml" if is_text_based else "mini.yaml"
    config = yaml.safe_load((package_dir / "config" / name).read_text())
    agent_config, model_config = config["agent"], config["model"]
    del agent_config["mode"]
    agent_config["step_limit"] = MAX_STEPS
    agent_config["instance_template"] += (
        f"\n\n{INSTRUCTIONS} If the task is a question, submit your answer like this: "
        "`echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT && echo 'your answer'`.\n\nThe task: {{task}}"
    )
    model_config.pop("model_class", None)
    model_config["model_kwargs"] |= {"api_base": url, "timeout": REQUEST_TIMEOUT_SECONDS}
    model_config["observation_template"] = (
        model_config["observation_template"]
        .replace("5000", str(MAX_OUTPUT_CHARS // 2))
        .replace("10000", str(MAX_OUTPUT_CHARS))
    )
    model = (LitellmTextbasedModel if is_text_based else LitellmModel)(
        model_name=LITELLM_MODEL,
        context_window=CONTEXT_WINDOW,
        cost_tracking="ignore_errors",
        **model_config,
    )
    environment = LocalEnvironment(timeout=COMMAND_TIMEOUT_SECONDS, **config["environment"])
    result = DefaultAgent(model, environment, **agent_config).run(prompt)
    return result["exit_status"], result["submission"].strip() or get_last_prose()


PEERS = {
    "forge-guardrails": run_forge,
    "smolagents": run_smolagents,
    "mini-swe-agent": run_mini_swe_agent,
    "mini-swe-agent-text": partial(run_mini_swe_agent, is_text_based=True),
}


def get_last_prose():
    """Return the last response without its code. It counts if a peer submits no answer."""
    return re.sub(r"```.*?```", "", Relay.last_text, flags=re.DOTALL).strip()


class Relay(BaseHTTPRequestHandler):
    """Passes each chat request out through the pipe, and the response back."""

    last_text = ""

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        if self.path != "/api/chat":  # LiteLLM also asks for the model's metadata
            self.send_error(404)
            return
        print(json.dumps(json.loads(body)), file=pipe_out, flush=True)
        response = pipe_in.readline()
        Relay.last_text = json.loads(response)["message"]["content"]
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(response.encode())


if __name__ == "__main__":
    # Duplicate the pipe's descriptors, so that prints and commands cannot use them.
    pipe_in, pipe_out = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    server = HTTPServer(("127.0.0.1", 0), Relay)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}"
    os.environ |= {
        "OLLAMA_API_BASE": url,
        "LITELLM_LOCAL_MODEL_COST_MAP": "True",
        "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
        "MSWEA_GLOBAL_CONFIG_DIR": "/tmp",
    }
    name, prompt = sys.argv[1:]
    # smolagents runs the model's code in this process, where `unittest.main()` reads both.
    sys.argv, sys.modules["__main__"] = sys.argv[:1], ModuleType("__main__")
    status, answer = PEERS[name](prompt, url)
    print(json.dumps({"status": status, "answer": answer}), file=pipe_out, flush=True)
