"""Print where we differ from Claude Code: python -m tests.conformance [--record] [SET...]

`--record` first runs Claude Code on the scenarios, and on the permission cases not yet recorded
with its version. It needs the `claude-code` extra.
"""

import argparse
import json
import os
import tempfile
from datetime import date
from pathlib import Path

from harness_mini.approval import VERDICTS
from harness_mini.claude_code import get_decisions, get_version
from harness_mini.models.script import use
from tests.conformance import scenarios
from tests.conformance.cases import (
    SET_NAMES,
    compare_decisions,
    get_recording_path,
    load_cases,
)
from tests.conformance.project import create_project

# Otherwise plan mode consults a classifier, which would be the scripted model.
SETTINGS = {"useAutoModeDuringPlan": False}


def record_decisions(set_name, project, home_template):
    """Record the cases that have no decision from the installed version, in a batch per policy."""
    path, cases = get_recording_path(set_name), load_cases(set_name)
    previous = json.loads(path.read_text()) if path.exists() else {}
    known = previous["decisions"] if previous.get("version") == get_version() else {}
    decisions = {}
    for policy in dict.fromkeys(case.policy for case in cases):
        calls = {case.call: case for case in cases if case.policy == policy}
        verdicts = known.get(policy, {})
        if batch := [case for call, case in calls.items() if call not in verdicts]:
            verdicts |= get_verdicts(batch, project, home_template)
        decisions[policy] = {call: verdicts[call] for call in calls}
    recording = {"version": get_version(), "date": str(date.today()), "decisions": decisions}
    path.write_text(json.dumps(recording, indent=1, ensure_ascii=False) + "\n")


def get_verdicts(batch, project, home_template):
    permissions = json.loads(batch[0].policy)
    mode, settings_path = permissions.pop("defaultMode"), project / ".claude/settings.json"
    settings_path.write_text(json.dumps({"permissions": permissions}))
    records = get_decisions(
        [use(tool, **inputs) for tool, inputs in (case.get_tool_call(project) for case in batch)],
        project,
        permission_mode=mode,
        settings=SETTINGS,
        home=home_template,
    )
    settings_path.unlink()
    return {case.call: record.decision for case, record in zip(batch, records, strict=True)}


def print_differences(set_name, project):
    rows, counts = compare_decisions(set_name, project), {"looser": 0, "stricter": 0}
    for case, recorded, decision in rows:
        if decision.verdict != recorded:
            is_looser = recorded in VERDICTS[VERDICTS.index(decision.verdict) :]
            counts[direction := "looser" if is_looser else "stricter"] += 1
            print(f"{direction}: {recorded} -> {decision.verdict}: {case.call!r} {case.policy}")
    same_count = len(rows) - sum(counts.values())
    print(
        f"{set_name}: {same_count} of {len(rows)} the same ({same_count / len(rows):.1%})", counts
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    all_sets = [*SET_NAMES, *scenarios.SET_NAMES]
    parser.add_argument("sets", nargs="*", choices=all_sets)
    parser.add_argument("--record", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        home, home_template = (Path(directory, name).resolve() for name in ("home", "template"))
        os.environ["HOME"] = str(home)
        project = create_project(home)
        create_project(home_template)  # The driver mounts a copy of it at `home`.
        for set_name in arguments.sets or all_sets:
            if set_name in scenarios.SET_NAMES:
                if arguments.record:
                    scenarios.record_facts(set_name)
                scenarios.print_differences(set_name)
                continue
            if arguments.record:
                record_decisions(set_name, project, home_template)
            print_differences(set_name, project)
