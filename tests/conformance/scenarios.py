"""Run a scenario on either harness, and reduce the run to comparable facts.

A scenario in scenarios/*.yaml has these keys, all optional:

    files, home   text by path, in the project and in the home directory
    settings      the project's settings
    hooks         commands by "Event" or "Event matcher", added to the settings
    prompt        one text, or a list for one session
    model         the main agent's model
    responses     the model's responses in order: a text, {Tool: input}, or a list of calls
                  ("{project}" stands for the project's path)
    subagent      the same for a subagent, whose task must contain SUBTASK
    approve       the answer to approval requests
    values        the fields of a saved hook input whose values are facts, and not only their types
    differs       [Claude Code's value, ours] for each fact that is known to differ

Only text that a scenario puts «between these marks» is recorded, never the program's own.
"""

import json
import re
import tempfile
from datetime import date
from pathlib import Path

import yaml

from harness_mini import connect
from harness_mini.claude_code import get_version, run_prompt
from harness_mini.claude_code.project_copy import read_files
from harness_mini.claude_code.worker import get_calls
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.folder import Folder
from harness_mini.models.catalog import DEFAULT_MODEL
from harness_mini.models.script import Recorder, use
from tests.conformance.cases import DIRECTORY, get_recording_path

SET_NAMES = sorted(path.stem for path in DIRECTORY.glob("scenarios/*.yaml"))
DEFAULT_FILES = {"notes.txt": "one\ntwo\n", "src/app.py": "x = 1\n", "docs/index.md": "Docs.\n"}
COMMON_TOOLS = {"Read", "Write", "Edit", "Bash", "Agent"}
MARKER = re.compile("«([^«»]*)»")


def load_scenarios(set_name):
    return yaml.safe_load((DIRECTORY / f"scenarios/{set_name}.yaml").read_text())


def create_project(scenario, directory):
    """Write the scenario's files, and return the project and home directories."""
    project, home = directory.resolve() / "project", directory.resolve() / "home"
    hooks = {}
    for key, handlers in scenario.get("hooks", {}).items():
        event, _, matcher = key.partition(" ")
        handlers = [
            {"type": "command"} | (handler if isinstance(handler, dict) else {"command": handler})
            for handler in to_list(handlers)
        ]
        hooks.setdefault(event, []).append({"matcher": matcher, "hooks": handlers})
    settings = {".claude/settings.json": {"hooks": hooks} | scenario.get("settings", {})}
    files = DEFAULT_FILES | settings | scenario.get("files", {})
    for root, contents in ((project, files), (home, scenario.get("home", {}))):
        root.mkdir()
        for name, content in contents.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(content if isinstance(content, str) else json.dumps(content))
    return project, home


def to_list(value):
    return value if isinstance(value, list) else [value]


def is_subagent(request):
    return "SUBTASK" in request.task


def create_script(scenario, project):
    scenario = json.loads(json.dumps(scenario).replace("{project}", str(project)))
    main, subagent = (iter(scenario.get(key, [])) for key in ("responses", "subagent"))

    def script(request):
        response = next(subagent if is_subagent(request) else main, "Done.")
        if isinstance(response, str):
            return response
        return [use(name, **input) for call in to_list(response) for name, input in call.items()]

    return script


def run_claude_code(scenario, project, home):
    run = run_prompt(
        scenario.get("prompt", "Go."),
        create_script(scenario, project),
        project,
        home=home,
        approve=scenario.get("approve", False),
        model=scenario.get("model", DEFAULT_MODEL),
    )
    return run.calls, run.requests, run.files


def run_harness_mini(scenario, project, home):
    """Run in this process, which is quicker than the container and works without one."""
    recorder, events = Recorder(create_script(scenario, project)), []
    agent = assemble(Folder(project, home, trusted=True)).agent(
        connect(script=recorder),
        model=scenario.get("model", DEFAULT_MODEL),
        approve=lambda _: scenario.get("approve", False),
        on_event=events.append,
    )
    for prompt in to_list(scenario.get("prompt", "Go.")):
        agent.compact() if prompt == "/compact" else agent.run(prompt)
    agent.close()
    return get_calls(events), recorder.requests, read_files(project)


def collect_facts(scenario, run_harness):
    """Return the calls' outcomes, the markers in each request, and the files that changed."""
    with tempfile.TemporaryDirectory() as directory:
        project, home = create_project(scenario, Path(directory))
        original_files = read_files(project)
        calls, requests, files = run_harness(scenario, project, home)
    facts = {
        "calls": list(map(describe_call, calls)),
        "requests": [list_markers(r) for r in requests if not is_subagent(r)],
    }
    if delegated := list(filter(is_subagent, requests)):
        facts["subagent requests"] = list(map(list_markers, delegated))
        facts["subagent tools"] = sorted(COMMON_TOOLS.intersection(delegated[0].tools))
        facts["subagent model"] = delegated[0].model.split("-")[1]
    for name, content in sorted(files.items()):
        if name == "input.json":
            facts |= describe_fields("input", json.loads(content), scenario.get("values", []))
        elif content != original_files.get(name) and not name.startswith(".harness-mini/"):
            facts[f"file {name}"] = content.decode()
    return json.loads(json.dumps(facts).replace(str(project), "{project}"))


def describe_call(call):
    """A call that fails without an approval request or denial is just an error."""
    decision = f" {call.decision}" if call.decision in ("ask", "deny") else ""
    return f"{call.name}{decision} {'error' if call.is_error else 'ok'}"


def list_markers(request):
    """Sorted, because the harnesses put the same text in different parts of a request."""
    descriptions = [tool.get("description", "") for tool in request.body.get("tools", [])]
    return " | ".join(sorted(MARKER.findall("\n".join([request.text, *descriptions]))))


def describe_fields(path, value, value_paths):
    """Flatten a hook's input to the type of each field, or its value if in `value_paths`."""
    if path.removeprefix("input.") in value_paths:
        return {path: value}
    if not isinstance(value, dict):
        return {path: type(value).__name__}
    if path.endswith(".usage"):  # the API's object
        return {path: "dict"}
    return {
        name: fact
        for key, item in value.items()
        for name, fact in describe_fields(f"{path}.{key}", item, value_paths).items()
    }


def record_facts(set_name):
    scenarios = load_scenarios(set_name)
    facts = {name: collect_facts(item, run_claude_code) for name, item in scenarios.items()}
    recording = {"version": get_version(), "date": str(date.today()), "facts": facts}
    text = json.dumps(recording, indent=1, ensure_ascii=False)
    get_recording_path(set_name).write_text(text + "\n")


def find_differences(set_name, name, scenario):
    """Return (Claude Code's value, ours) for each fact that differs. None is an absent fact."""
    recorded = json.loads(get_recording_path(set_name).read_text())["facts"][name]
    ours = collect_facts(scenario, run_harness_mini)
    # An additional field in a hook's input breaks no hook, so it does not count.
    keys = [*recorded, *(key for key in ours if not key.startswith("input."))]
    pairs = {key: (recorded.get(key), ours.get(key)) for key in keys}
    return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}


def print_differences(set_name):
    scenarios, same_count = load_scenarios(set_name), 0
    for name, scenario in scenarios.items():
        differences = find_differences(set_name, name, scenario)
        same_count += not differences
        for key, (recorded, ours) in differences.items():
            print(f"{name}: {key}: {recorded!r} -> {ours!r}")
    print(f"{set_name}: {same_count} of {len(scenarios)} the same")
