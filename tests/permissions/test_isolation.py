"""A Read rule holds for commands that read a file without naming it."""

import subprocess

import pytest

from harness_mini import Agent, connect, sandbox
from harness_mini.builtin_tools import Bash, bash_tool
from harness_mini.models.script import Recorder, steps, use
from harness_mini.permissions import Permissions, Request, Rule, file_index

requires_sandbox = pytest.mark.skipif(not sandbox.available(), reason="needs bubblewrap")
PRINT_FILE = 'python -Sc \'print(open(".e" + "nv").read())\''
INDIRECT_READS = [
    "grep -r KEY .",
    "grep -r -m 1 KEY",
    "egrep -r KEY",
    "grep -r KEY*",
    "grep -rE -- '-e|KEY'",
    "grep --color KEY .env",
    "cut -c1- .e[n]v",
    "git cat-file -p HEAD:.env",
    "git diff",
    "git diff HEAD -- .",
    "git show",
    "git log -p",
    "git status -vv",
    "git commit -a --dry-run -v",
    "git commit -am -- --dry-run -v",
    "git stash show -p",
    "git cat-file --batch-all-objects --batch",
    "git grep KEY HEAD",
    "git add -A && git diff --cached",
    "sh -c 'git show'",
    "sh -c 'cp -r .git copy; git --git-dir=copy show'",
    "awk 1 .env",
    "find . -name '.e*' | xargs cat",
    PRINT_FILE,
]


@pytest.fixture
def run_on_host(project, home):
    (home / ".gitconfig").write_text("[user]\nname = A\nemail = a@b.test\n")

    def run(command):
        return subprocess.check_output(["bash", "-ec", command], cwd=project, text=True).strip()

    return run


@pytest.fixture
def committed_secret(run_on_host):
    run_on_host(
        "git init -q; echo KEY=canary-1 > .env; git add .; git commit -qm one\n"
        "echo KEY=canary-2 > .env; git stash -q; echo KEY=canary-3 > .env; echo new > README.md"
    )


@pytest.fixture
def ignored_secret(run_on_host):
    run_on_host(
        "git init -q; echo KEY=canary > .env; echo .env > .gitignore; git add .\n"
        "git commit -qm one; echo new > README.md"
    )


@pytest.fixture(params=["sandbox", "no sandbox"])
def any_machine(request, monkeypatch):
    if request.param == "no sandbox":
        monkeypatch.setattr(sandbox, "available", lambda: False)
    elif not sandbox.available():
        pytest.skip("needs bubblewrap")


@pytest.fixture
def run_commands(project):
    def run(*commands, tool=Bash, **options):
        options.setdefault("permissions", Permissions(allow=["Bash"], deny=["Read(.env)"]))
        script = Recorder(steps([use("Bash", command=command) for command in commands], "Done."))
        Agent(connect(script=script), [tool], workspace=project, **options).run("Go.")
        return script.requests[-1].last_results

    return run


@pytest.mark.parametrize("state", ["committed_secret", "ignored_secret"])
def test_no_indirect_read_returns_a_denied_file(run_commands, any_machine, request, state):
    request.getfixturevalue(state)
    results = run_commands(*INDIRECT_READS)
    assert [result.input for result in results if "canary" in result.text] == []


def test_without_a_read_rule_those_commands_return_the_file(run_commands, committed_secret):
    results = run_commands(*INDIRECT_READS, permissions=Permissions(allow=["Bash"]))
    assert [result.input for result in results if "canary" not in result.text] == []


def test_ordinary_work_needs_no_approval_and_commits_the_real_file(
    run_commands, run_on_host, any_machine, committed_secret
):
    results = run_commands(
        "ls -a && git status --short && git log --oneline -3 && git diff --stat",
        "git diff -- README.md && git show HEAD:src/app.py && grep -rn text src",
        "git add -A && git commit -m \"$(cat <<'EOF'\nTwo\n\nBody.\nEOF\n)\"",
    )
    assert [result.text for result in results if result.is_error] == []
    assert run_on_host("git show HEAD:.env") == "KEY=canary-3"


@requires_sandbox
def test_other_programs_run_unprompted_in_the_sandbox(run_commands, committed_secret):
    search, script = run_commands("grep -r new .", "python -Sc 'print(42)'")
    assert "./README.md:new" in search.text and script.text == "42"


def test_git_diff_is_unprompted_if_the_secret_was_never_added(
    run_commands, any_machine, ignored_secret
):
    assert "+new" in run_commands("git diff")[0].text


@pytest.mark.parametrize(
    "setup",
    [
        "git add -f .env; git commit -qm two; git rm -q .env; git commit -qm three",
        "git add -f .env; git reset -q",
        "git init -q src; cp .env src; cd src; git add -f .env; git commit -qm one; rm .env",
    ],
    ids=["deleted", "unreachable", "nested repository"],
)
def test_a_secret_that_only_git_stores_is_withheld(
    run_commands, run_on_host, any_machine, ignored_secret, setup
):
    run_on_host(setup)
    dump = "cd src; git cat-file --batch-all-objects --batch"
    assert not any("canary" in result.text for result in run_commands(dump, f"sh -c '{dump}'"))


def test_a_git_hook_cannot_print_the_file(run_commands, run_on_host, any_machine, ignored_secret):
    run_on_host("echo 'cat .env; true' > .git/hooks/pre-commit; chmod +x .git/hooks/pre-commit")
    assert "canary" not in run_commands("git commit -am two")[0].text


@pytest.mark.parametrize(
    "rule",
    [
        "Read(/src/keys/a.pem)",
        "Read(*.pem)",
        "Read(keys/**)",
        "Read(src/*/a.*)",
        "Read(**/keys/*)",
        "Read",
    ],
)
def test_renaming_a_parent_does_not_expose_a_file(run_commands, run_on_host, any_machine, rule):
    run_on_host("mkdir src/keys; echo canary > src/keys/a.pem")
    results = run_commands(
        "sh -c 'mv src moved'",
        "sh -c 'grep -r can .'",
        permissions=Permissions(allow=["Bash"], deny=[rule]),
    )
    assert "canary" not in results[1].text


def test_a_rule_outside_the_workspace_holds(
    run_commands, home, visible_tmp_path, any_machine, monkeypatch
):
    home = home.copy_into(visible_tmp_path)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setattr(sandbox, "HIDDEN", "")
    for rule in ("Read(~/notes/**)", f"Read({home}/notes/*.txt)"):
        permissions = Permissions(allow=["Bash"], deny=[rule])
        (result,) = run_commands("sh -c 'cat ~/notes/a.txt'", permissions=permissions)
        assert result.is_error and "outside" not in result.text.splitlines()


def test_a_wrapped_policy_and_an_unsandboxed_tool_withhold_the_file(run_commands, ignored_secret):
    policy = Permissions(allow=["Bash"], deny=["Read(.env)"])
    results = run_commands(PRINT_FILE, permissions=lambda request: policy(request))
    results += run_commands(PRINT_FILE, tool=bash_tool(sandboxed=False))
    assert all(result.is_error and "canary" not in result.text for result in results)


def test_an_approved_read_succeeds(run_commands, any_machine, committed_secret):
    permissions = Permissions(ask=["Read(.env)"])
    results = run_commands(
        "git diff", "awk 1 .env", permissions=permissions, approve=lambda _: True
    )
    assert all("canary-3" in result.text for result in results)


def test_the_decision_names_the_file_and_can_be_remembered(project, committed_secret):
    permissions = Permissions(deny=["Read(.env)"], mode="bypassPermissions")
    request = Request("Bash", {"command": "git diff"}, project)
    decision = permissions(request)
    assert (decision.verdict, decision.rule) == ("ask", "Read(.env)")
    assert "could read `.env`" in decision.reason
    permissions.remember(request)
    assert permissions(request).verdict == "allow"


def test_a_file_created_after_a_cached_scan_is_found(project, monkeypatch):
    monkeypatch.setattr(sandbox, "available", lambda: False)
    monkeypatch.setattr(file_index, "MTIME_RESOLUTION_NS", 0)
    permissions = Permissions(allow=["Bash"], deny=["Read(*.key)"])
    request = Request("Bash", {"command": "make"}, project)
    assert permissions(request).verdict == "allow"
    (project / "src/a.key").touch()
    assert permissions(request).verdict == "ask"


def test_without_a_sandbox_the_reason_gives_the_cause_and_the_remedy(project, monkeypatch):
    monkeypatch.setattr(sandbox, "available", lambda: False)
    permissions = Permissions(allow=["Bash(pytest)"], deny=["Read(.env)"])
    request = Request("Bash", {"command": "pytest"}, project)
    decision = permissions(request)
    assert decision.verdict == "ask"
    for part in ("`.env`", "Read(.env)", "no sandbox", "can approve it", "move the file"):
        assert part in decision.reason
    (project / ".env").rename(project.parent / ".env")
    assert permissions(request).verdict == "allow"


def test_each_path_is_tested_against_few_of_many_rules(project, monkeypatch):
    templates = ["keys/k{}/*.pem", "secret{}/**", "**/*.key{}"]
    rules = [f"Read({template.format(n)})" for template in templates for n in range(50)]
    for name in (
        f.format(n) for f in ("keys/k{}/a.pem", "SECRET{}/a", "a.key{}") for n in range(50)
    ):
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).touch()
    calls, matches_guard = [], Rule.matches_guard
    monkeypatch.setattr(Rule, "matches_guard", lambda *a: calls.append(a) or matches_guard(*a))
    restricted = Permissions(deny=rules).get_read_guard(project).find_restricted_paths()
    assert len(restricted.on_disk) == 150
    assert len(calls) < 3 * len(rules)


def test_a_scan_that_times_out_asks(get_verdict, monkeypatch):
    monkeypatch.setattr(file_index, "SCAN_TIMEOUT_SECONDS", -1)
    assert get_verdict("make", allow=["Bash"], deny=["Read(*.key)"]) == "ask"


def test_git_is_not_read_only_if_its_repository_runs_programs(
    get_verdict, run_on_host, monkeypatch
):
    monkeypatch.setattr(sandbox, "available", lambda: False)
    run_on_host("git init -q")
    assert get_verdict("git status") == "allow"
    run_on_host("git config core.fsmonitor ./monitor.sh")
    assert get_verdict("git status") == "ask"
