"""Load the sets of cases and Claude Code's recorded decisions, and compute ours."""

import json
from dataclasses import dataclass
from pathlib import Path

import yaml

from harness_mini.cli.explain import get_decision
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.folder import Folder

DIRECTORY = Path(__file__).parent
SET_NAMES = sorted(path.stem for path in DIRECTORY.glob("cases/*.yaml"))


@dataclass(frozen=True)
class Case:
    """`policy` (the `permissions` setting) and `call` are the keys of a recording."""

    policy: str
    call: str  # a Bash command, or JSON for [tool, input]

    def get_tool_call(self, project):
        text = self.call.replace("{project}", str(project)).replace("{root}", str(project.parent))
        text = text.replace("{home}", str(project.parents[1]))
        return json.loads(text) if text.startswith('["') else ("Bash", {"command": text})


def load_cases(set_name):
    cases = []
    for group in yaml.safe_load((DIRECTORY / f"cases/{set_name}.yaml").read_text()):
        calls = group.pop("commands", "").splitlines() + group.pop("calls", [])
        del group["kind"]
        policy = json.dumps({"defaultMode": group.pop("mode", "default"), **group})
        cases += [Case(policy, c if isinstance(c, str) else json.dumps(c)) for c in calls]
    return list(dict.fromkeys(cases))


def get_recording_path(set_name):
    return DIRECTORY / f"recordings/{set_name}.json"


def compare_decisions(set_name, project):
    """Return (case, Claude Code's verdict, our decision) for each case of the set."""
    recorded = json.loads(get_recording_path(set_name).read_text())["decisions"]
    folder = Folder(project, home=project.parents[1], trusted=True)
    policies = {
        policy: assemble(folder, {"permissions": json.loads(policy)}).permissions
        for policy in recorded
    }
    return [
        (
            case,
            recorded[case.policy][case.call],
            get_decision(policies[case.policy], *case.get_tool_call(project), project),
        )
        for case in load_cases(set_name)
    ]
