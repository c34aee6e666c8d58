"""The names that the README and user pages of release 0.1.0 spell out, at their import paths."""

import annotationlib
import importlib.util
import inspect
import pkgutil
from pathlib import Path

import pytest

import harness_mini
from harness_mini.cli.group import load_command

# "module:name" -> the parameters that a caller may pass by keyword.
RELEASED_NAMES = {
    ":Agent": """client tools system instructions workspace env permissions approve hooks compaction
        breaker watch max_turns max_seconds max_budget_usd model max_tokens cache options ask
        on_event journal""",
    ":Agent.run": "",
    ":Agent.interrupt": "",
    ":Agent.compact": "focus",
    ":Agent.say": "text",
    ":connect": "backend model base_url max_budget_usd window script clock",
    ":tool": "read_only",
    ":ToolError": "",
    ":BUILTIN_TOOLS": "",
    "events:Notice": "kind text",
    "events:Question": "call decision workspace stop",
    "events:Ending": "status text",
    "model_call:ask_model": "",
    "breaker:Breaker": "",
    "breaker:no_progress": "",
    "compaction:Compaction": "window trigger steps",
    "compaction:clear_old_results": "",
    "compaction:summarise_old_turns": "",
    "compaction:reset": "",
    "subagents:Subagent": "name description tools model",
    "subagents:subagent_tool": "",
    "tools:Context": "",
    "tools:Tool.use": "",
    **{f"builtin_tools:{name}": "" for name in ("Read", "Write", "Edit", "Glob", "Grep", "Bash")},
    "builtin_tools:BUILTIN_TOOLS": "",
    "builtin_tools:bash_tool": "sandboxed",
    "processes:run_process": "",
    "processes:INHERITED": "",
    "sandbox:available": "",
    "sandbox:HIDDEN": "",
    "permissions:Permissions": "allow ask deny directories rules",
    "permissions:Permissions.remember": "request",
    "permissions:Permissions.grant": "rules source",
    "permissions:Permissions.revoke": "source",
    "permissions:Request": "tool input workspace",
    "permissions:Decision": "verdict reason rule source",
    "permissions:Rule.parse": "text verdict source anchor",
    "permissions.paths:PROTECTED": "",
    "hooks:Hook": "event handler matcher condition on_failure",
    "hooks:Command": "timeout",
    "hooks:block": "",
    "models:connect": "",
    "models:connection_of": "",
    "models.errors:BudgetExceeded": "",
    "models.errors:ScriptError": "",
    "models.catalog:LOCAL_MODEL": "",
    "models.catalog:LOCAL_WINDOW": "",
    "models.script:Fault": "retry_after",
    "models.script:Recorder": "",
    "models.script:Reply": "content stop_reason thinking",
    "models.script:steps": "",
    "models.script:use": "",
    "extensions.assemble:assemble": "",
    "extensions.folder:Folder": "path home trusted",
    "extensions.folder:real_folder": "path",
    "extensions.trust:distrust": "",
    "extensions.mcp_config:load_mcp": "disabled",
    "extensions.mcp_servers:McpServers": "startup_seconds",
    "extensions.mcp_servers:McpServers.close": "",
    "extensions.ledger:Ledger": "path monthly_cap_cents max_attempts key_lifetime notify",
    "extensions.ledger:Ledger.once": "key action arguments cents",
    "extensions.ledger:Ledger.entries": "",
    "extensions.ledger:Ledger.spent_cents": "",
    "extensions.ledger:Ledger.release": "key",
    "extensions.ledger:Ledger.settle": "key result",
    "extensions.ledger:webhook": "",
    "extensions.ledger:KeyReused": "",
    "extensions.ledger:AttemptFailed": "",
    "extensions.ledger:Quarantined": "",
    "extensions.undo:Undo.track": "",
    "extensions.undo:Undo.undo": "",
    "extensions.undo:CannotUndo": "",
    "measure.evals:run_eval": "trials out jobs executor",
    "measure.evals:summarise": "",
    "measure.tasks:load_tasks": "",
    "measure.intervals:pass_rate": "runs arm",
    "measure.intervals:gain": "runs arm over",
    "measure.intervals:ratio": "runs arm over",
    "measure.intervals:lower_bound": "count total",
    "measure.intervals:upper_bound": "count total",
    "measure.recorded:load_recording": "",
    "measure.profile:profile": "",
    "measure.steps:Result": "",
    "measure.transcripts:Transcript": "",
    "measure.shadow:assess": "thresholds layout",
    "measure.shadow:Layout": "columns flag_words pass_words sheet encoding",
    "measure.shadow:plan": "",
    "measure.shadow:draw": "",
    "measure.shadow:with_rulings": "",
    "measure.shadow:release": "",
    "measure.shadow:Release.load": "",
    "measure.shadow:draw_spot_check": "",
    "measure.shadow:spot_checked": "",
    "measure.shadow:check": "",
    "measure.shadow:load_cases": "layout",
    "measure.audit:audit": "",
    "measure.audit:Assumptions": "model requests_per_day",
    "measure.audit:ledger_for": "",
    "measure.audit:remove_each": "",
    "course.payments:PaymentService": "",
    "course.bugfix.flow:BugFix": "person max_rounds allow_unsandboxed",
    "course.bugfix.flow:BugFix.run": "issue",
    "course.bugfix.flow:Gate": "name text visit",
    "course.bugfix.views:PausedFlow": "issue",
    "course.scripts.evaluator:team": "",
}

MODEL_FLAGS = "--backend --model --base-url"
RUN_LIMIT_FLAGS = "--trials --jobs --out --max-turns --max-tokens --max-budget-usd --unsandboxed"
RELEASED_FLAGS = {
    "run": f"""{MODEL_FLAGS} -p --prompt --cwd --window --permission-mode --allowedTools --no-aids
        --max-turns --max-budget-usd --trust --continue -c --output-format""",
    "explain": "--cwd --permission-mode --cases --json",
    "eval": f"{MODEL_FLAGS} {RUN_LIMIT_FLAGS} --arm --split --recorded",
    "profile": "--json",
    "shadow": """--max-miss-rate --looks --json --html --column --flag-word --pass-word --sheet
        --encoding --plan --expected-miss-rate --problem-rate --draw --draw-size --seed --rulings
        --release --sampling-rate --revert-after --check --model --prompt --tools --data""",
    "audit": f"""{MODEL_FLAGS} {RUN_LIMIT_FLAGS} --json --html --ledger --check --strict
        --transcripts --user-dir --priced-as --requests-per-day --days-per-year --cache-hit-rate
        --date-order --encoding --experiment --only --tolerance""",
    "lab": "--port --no-browser",
    "init": "",
    "export": "",
    "demo": "",
    "doctor": MODEL_FLAGS,
    "grade": "--lab --csv --seconds --jobs",
}


@pytest.mark.parametrize("name", RELEASED_NAMES)
def test_name_is_importable_and_takes_its_parameters(name):
    module_name, attribute = name.split(":")
    value = pkgutil.resolve_name(f"harness_mini.{module_name}".rstrip(".") + f":{attribute}")
    if expected_parameters := set(RELEASED_NAMES[name].split()):
        signature = inspect.signature(value, annotation_format=annotationlib.Format.STRING)
        assert expected_parameters - set(signature.parameters) == set()


@pytest.mark.parametrize("name", RELEASED_FLAGS)
def test_command_takes_its_flags(name):
    parameters = load_command(name).params
    flags = {flag for option in parameters for flag in [*option.opts, *option.secondary_opts]}
    assert set(RELEASED_FLAGS[name].split()) - flags == set()


@pytest.mark.parametrize(
    "name",
    [
        "bugfix.__main__",
        "shop_server",
        "planted_facts",
        "rule_or_hook",
        "reviews",
    ],
)
def test_module_for_python_dash_m_exists(name):
    assert importlib.util.find_spec(f"harness_mini.course.{name}")


@pytest.mark.parametrize(
    "name",
    [
        "course/samples/shop/run_tests.py",
        "measure/data/tasks.yaml",
        "measure/data/fresh_tasks.yaml",
        "measure/data/smol3.jinja",
        "measure/data/recorded",
    ],
)
def test_path_in_a_documented_command_exists(name):
    assert Path(harness_mini.__file__).parent.joinpath(name).exists()
