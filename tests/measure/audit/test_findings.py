import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness_mini.course.chapters.ch17.project import BLOATED_PROJECT
from harness_mini.measure.audit import audit
from harness_mini.measure.audit.checks.rules import covers
from harness_mini.permissions import Permissions, Request, Rule

BROAD_PREFIXES = ["chmod", "docker", "docker run", "ssh", "env", "perl", ".venv/bin/python3.15"]
SHELL_FRAGMENTS = ["done", "fi", "do echo $f", "EOF", "then:*", "for f in *.py", "while read x"]


def create_hooks(event, command, matcher="", **fields):
    handler = {"type": "command", "command": command, **fields}
    return {event: [{"matcher": matcher, "hooks": [handler]}]}


def create_skill(body, fields=""):
    return {".claude/skills/x/SKILL.md": f"---\ndescription: Do it.\n{fields}---\n{body}\n"}


def test_sample_project_findings_and_locations():
    actual = {
        (f.where.removeprefix(".claude/"), f.code, f.level) for f in audit(BLOATED_PROJECT).findings
    }
    assert actual == {
        ("settings.json:4", "broad-allow", "risk"),
        ("settings.json:5", "shadowed-rule", "no effect"),
        ("settings.json:14", "dead-rule", "risk"),
        ("settings.json:23", "missing-script", "risk"),
        ("settings.json:29", "fails-open", "risk"),
        ("settings.json:29", "timeout-in-ms", "waste"),
        ("settings.json:34", "stop-without-exit", "risk"),
        ("settings.json:37", "unknown-event", "no effect"),
        ("CLAUDE.md:10", "secret", "risk"),
        ("CLAUDE.md:19", "missing-import", "no effect"),
        ("CLAUDE.md:23", "repeated-instruction", "waste"),
        ("rules/testing.md:1", "repeated-instruction", "waste"),
        ("agents/order-reader.md:4", "slow-top-model", "waste"),
        ("skills/weekly-report/SKILL.md:4", "slow-serial-reads", "waste"),
        ("skills/weekly-report/SKILL.md:5", "slow-reread", "waste"),
        ("skills/weekly-report/SKILL.md:6", "slow-parallel-in-words", "waste"),
        ("skills/weekly-report/SKILL.md:7", "slow-serial-outputs", "waste"),
        ("skills/weekly-report/SKILL.md:9", "slow-self-check", "waste"),
    }


def test_features_specific_to_claude_code_are_not_findings(find_codes):
    files = create_skill("Go.", "model: haiku\nallowed-tools: Read, Edit, Bash(git add *)\n") | {
        "CLAUDE.md": "Use `@property`. See @README.md and @~/.claude/mine.md",
        "README.md": "A shop.",
        ".claude/skills/rules.json": "{}",
        ".claude/agents/a.md": "---\nname: a\ndescription: Looks: it up\ntools: WebFetch\n---\n",
        ".mcp.json": {"mcpServers": {"s": {"type": "sse", "url": "${UNSET}", "oauth": {}}}},
    }
    hooks = create_hooks("PostCompact", "echo bye") | {"Stop": [{"hooks": [{"type": "prompt"}]}]}
    assert (
        find_codes(files, hooks=hooks, statusLine={"type": "command"}, sandbox={"enabled": True})
        == []
    )


def test_loader_diagnostics_have_file_and_line(project):
    handlers = [{"type": "comand"}, {"type": "command", "command": "true", "timeout": 5000}]
    settings = {"permissions": {"allow": ["Bash:*"]}, "alow": [], "hooks": {"Stp": [{}]}}
    settings["hooks"]["PostToolUse"] = [{"hooks": handlers}]
    directory = project(
        {
            ".claude/settings.json": settings,
            ".claude/agents/README.md": "Our agents.",
            ".claude/agents/a.md": "---\nname: a\ndescription: d\nallowedTools: Read\n---\n",
        }
    )
    assert [(f.where.removeprefix(".claude/"), f.code) for f in audit(directory).findings] == [
        ("agents/a.md:4", "unknown-key"),
        ("agents/README.md:1", "not-an-agent"),
        ("settings.json:4", "bad-rule"),
        ("settings.json:7", "unknown-key"),
        ("settings.json:10", "unknown-event"),
        ("settings.json:16", "unknown-handler"),
        ("settings.json:21", "timeout-in-ms"),
    ]


@pytest.mark.parametrize("broken", ['{\n"model": "opus",\n}', '{\n"permissions": {"deny": "x"}}'])
def test_audit_continues_after_invalid_settings(project, broken):
    local = {"permissions": {"allow": ["Bash"]}}
    files = {".claude/settings.json": broken, ".claude/settings.local.json": local}
    result = audit(project(files | {"CLAUDE.md": "See @gone.md"}))
    assert [f.code for f in result.findings] == ["broken-settings", "broad-allow", "missing-import"]
    assert result.findings[0].where == ".claude/settings.json:2"


@pytest.mark.parametrize(
    ("allow", "deny", "expected"),
    [
        ("Bash(git push origin *)", "Bash(git push:*)", "shadowed-rule"),
        ("Bash(make)", "Bash(make *)", "shadowed-rule"),
        ("Bash(make docs)", "Bash", "shadowed-rule"),
        ("Edit(/secret/a.txt)", "Read(secret/**)", "shadowed-rule"),
        ("Read(config/*.pem)", "Read(*.pem)", "shadowed-rule"),
        ("mcp__db__query", "mcp__db", "shadowed-rule"),
        ("Bash(makeinfo)", "Bash(make *)", None),
        ("Bash(make *)", "Bash(make deploy)", None),
        ("Read(src/**)", "Read(*.pem)", None),
        ("Read(.env)", "Read(/.env)", None),
        ("Read(src/**)", "Edit(src/**)", None),
        ("Bash(git *)", "Bash(git push *)", None),
        ("Bash(git *)", "Bash(git reset *)", "broad-allow"),
        ("Bash(python3:*)", "", "broad-allow"),
        ("Edit(//**)", "", "broad-allow"),
        *((f"Bash({name}:*)", "", "broad-allow") for name in BROAD_PREFIXES),
        ("Bash(docker ps:*)", "", None),
        ("Bash(chmod +x:*)", "", None),
        *((f"Bash({text})", "", "dead-rule") for text in SHELL_FRAGMENTS),
        ("Bash(for f in a b; do echo $f; done)", "", None),
        ("Bash(CI=1 make)", "Bash(dotnet *)", None),
        *((name, "", "dead-rule") for name in ("LS", "MultiEdit", "NotebookRead", "TodoRead")),
        ("Bash(python -m pytest *)", "", None),
        ("Bash(bash scripts/*)", "", None),
        ("Read", "", None),
        ("WebSearch", "PowerShell(rm *)", None),
        ("Read", "bash", "dead-rule"),
        ("Read", "Bahs(rm *)", "bad-rule"),
        ("Read", "Read(/Users/me/.ssh/**)", "dead-rule"),
        ("Read", "Bash(:*|sh:*)", "dead-rule"),
        ("Bash(npm run test:* --watch)", "Read(//etc/**)", None),
    ],
)
def test_rules(find_codes, allow, deny, expected):
    actual = find_codes(permissions={"allow": [allow], "deny": [deny] if deny else []})
    assert actual == ([expected] if expected else [])


def test_negated_deny_list_shadows_nothing_and_only_exact_duplicates_count(find_codes):
    rules = {"deny": ["Read(*.env)", "Read(!a.env)"], "allow": ["Read(a.env)", "Bash(ls)"]}
    rules["allow"] += ["Bash(ls *)", "Bash(ls:*)"]
    assert find_codes(permissions=rules) == ["repeated-rule"]


PATTERNS = st.lists(st.sampled_from(["a", "b", "*", "**", "*.x"]), min_size=1, max_size=3)


@given(PATTERNS, PATTERNS)
def test_shadowed_rule_allows_nothing(tmp_path_factory, wide, narrow):
    deny = Rule.parse(f"Edit({'/'.join(wide)})", "deny")
    allow = Rule.parse(f"Edit({'/'.join(narrow)})")
    directory, policy = tmp_path_factory.getbasetemp(), Permissions(rules=[deny, allow])
    for path in ["a", "b", "c.x", "a/b", "a/c.x", "b/a/b", "a/a/a", "c/c/c/c.x"]:
        verdict = policy(Request("Edit", {"file_path": path}, directory)).verdict
        assert verdict != "allow" or not covers(deny, allow)


GUARD = "import sys\nsys.exit(2)\n"


@pytest.mark.parametrize(
    ("hooks", "expected"),
    [
        (create_hooks("PreToolUse", 'python "$CLAUDE_PROJECT_DIR/guard.py"'), "fails-open"),
        (create_hooks("PreToolUse", "uv run guard.py", onFailure="block"), None),
        (
            create_hooks("PreToolUse", "python", args=["${CLAUDE_PROJECT_DIR}/guard.py"]),
            "fails-open",
        ),
        (
            create_hooks("PreToolUse", "python guard.py", onFailure="block", **{"async": True}),
            "fails-open",
        ),
        (create_hooks("PreToolUse", "grep -q rm && echo Blocked && exit 1"), "fails-open"),
        (create_hooks("PreToolUse", "cat >> logs/calls.txt"), None),
        (create_hooks("PreToolUse", '"${CLAUDE_PROJECT_DIR:-.}"/gone.sh'), "missing-script"),
        (create_hooks("PostCompact", "node gone.js"), "missing-script"),
        (create_hooks("PostToolUse", "./guard.py"), "dead-hook"),
        (create_hooks("PostToolUse", "[ -f gone.sh ] && sh gone.sh"), None),
        (create_hooks("PostToolUse", "cd web && node gone.js"), None),
        (
            create_hooks("PostToolUse", "./node_modules/.bin/lint; ~/bin/x; /opt/x; $TOOLS/x.sh"),
            None,
        ),
        (create_hooks("PostToolUse", "true", "edit|Write"), "dead-hook"),
        (create_hooks("PostToolUse", "true", "Bash(git commit *)"), "dead-hook"),
        (create_hooks("PostToolUse", "true", "mcp__db"), "dead-hook"),
        (create_hooks("PostToolUse", "true", "Edit|MultiEdit|Task|mcp__db__.*"), None),
        (create_hooks("PostToolUse", "fmt $CLAUDE_TOOL_INPUT_FILE_PATH"), "dead-hook"),
        (create_hooks("Stop", "true", **{"if": "Bash"}), "dead-hook"),
        (create_hooks("Stop", "python guard.py"), "stop-without-exit"),
        (create_hooks("Stop", "jq -e .stop_hook_active || python guard.py"), None),
        (create_hooks("Stop", "notify-send done"), None),
        (create_hooks("PostCompact", "true", timeout=5000), "timeout-in-ms"),
        (create_hooks("Stop", "", type="prompt", timeout=5000), "timeout-in-ms"),
        (create_hooks("StopFailure", "true", type="comand"), "unknown-handler"),
        (create_hooks("PreToolUse", "grep -q rm && echo 禁止です && exit 1"), "fails-open"),
    ],
)
def test_hooks(find_codes, hooks, expected):
    assert find_codes({"guard.py": GUARD}, hooks=hooks) == ([expected] if expected else [])


def test_skill_hooks_and_disabled_hooks(find_codes):
    fields = (
        "hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: ./gone.sh\n"
    )
    actual = find_codes(create_skill("Go.", fields), disableAllHooks=True)
    assert actual == ["hooks-disabled", "missing-script"]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (create_skill("Go.", "allowed-tools: Bash\n"), "broad-allow"),
        (create_skill("ファイルを1つずつ読み込む。"), "slow-serial-reads"),
        (create_skill("Do not read the files one at a time."), None),
        (create_skill("Ask questions one at a time. Write one test at a time."), None),
        (create_skill("Launch the agents in parallel, in a single message."), None),
        (create_skill("```\nRead the files one at a time.\n```"), None),
        (create_skill("## Release checklist\n" + "- Step\n" * 12), None),
        (create_skill("Go.", "model: opus\n"), None),
        (
            {"CLAUDE.md": "金額は必ず税込みで書く。\n\n- 金額は必ず税込みで書く"},
            "repeated-instruction",
        ),
        (
            {"CLAUDE.md": "Use tabs in all files.", "a/CLAUDE.md": "Use tabs in all files"},
            "repeated-instruction",
        ),
        ({"a/CLAUDE.md": "Use tabs in all files.", "b/CLAUDE.md": "Use tabs in all files."}, None),
        ({"CLAUDE.md": "To do it, run this:\n\n    make all of it now\n\n" * 2}, None),
        ({"a/CLAUDE.md": "@gone.md"}, "missing-import"),
        ({"node_modules/a/CLAUDE.md": "@gone.md"}, None),
    ],
)
def test_text_checks(find_codes, files, expected):
    assert find_codes(files) == ([expected] if expected else [])


def test_line_numbers_account_for_comments_frontmatter_and_crlf(project):
    text = "\ufeff---\npaths: ['*.py']\n---\n<!--\nnote\n-->\n# One\n\n- One\n- Two\n  more\n"
    items = audit(project({".claude/rules/a.md": text.replace("\n", "\r\n")})).items
    assert [(i.line, i.text, i.usd_per_year) for i in items] == [
        (9, "One", None),
        (10, "Two more", None),
    ]


@pytest.mark.parametrize(
    ("fields", "level"),
    [
        ("allowedTools: Read", "risk"),
        ("Tools: Read", "risk"),
        ("tools: Read, Bash\ndisallowed-tools: Bash", "risk"),
        ("tools: Read\nallowedTools: Read", "no effect"),
        ("colour: red", "no effect"),
    ],
)
def test_ignored_restriction_is_a_risk(project, fields, level):
    files = {".claude/agents/a.md": f"---\nname: a\ndescription: d\n{fields}\n---\n"}
    assert [(f.code, f.level) for f in audit(project(files)).findings] == [("unknown-key", level)]


@pytest.mark.parametrize(
    ("event", "matcher", "fields", "expected"),
    [
        ("PreToolUse", "bash", {}, ["dead-hook"]),
        ("PreToolUse", "(", {"timout": 5}, ["bad-hook", "unknown-key"]),
        ("PostToolUse", "", {"if": "Bash(", "type": "cmd"}, ["bad-hook", "unknown-handler"]),
        ("Stop", "", {"if": "Bash", "timeout": 5000}, ["dead-hook", "timeout-in-ms"]),
        ("Stopp", "(", {"timout": 5}, ["bad-hook", "unknown-event", "unknown-key"]),
    ],
)
def test_one_fault_of_a_hook_does_not_hide_another(find_codes, event, matcher, fields, expected):
    hooks = create_hooks(event, "./first.sh && ./second.sh", matcher, **fields)
    assert sorted(find_codes(hooks=hooks)) == sorted([*expected, *["missing-script"] * 2])


def test_guard_that_never_runs_is_also_checked_for_failing_open(find_codes):
    hooks = create_hooks("PreToolUse", "./guard.sh $CLAUDE_TOOL_INPUT", "bash")
    actual = find_codes({"guard.sh": "exit 2"}, hooks=hooks)
    assert sorted(actual) == ["dead-hook"] * 3 + ["fails-open"]
