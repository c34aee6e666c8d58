import os
import shlex
import socket
import subprocess
import sys
import venv

import pytest

from harness_mini import Agent, connect, sandbox
from harness_mini.builtin_tools import Bash, bash_tool
from harness_mini.models.script import steps, use
from harness_mini.permissions import Permissions
from harness_mini.session import Context


@pytest.fixture(autouse=True)
def require_bubblewrap():
    if not sandbox.available():
        if os.getenv("CI") == "true":
            pytest.fail("CI must prove the sandbox, but bubblewrap does not work here")
        pytest.skip("bubblewrap is not installed, or may not create namespaces here")


@pytest.fixture
def tmp_path(visible_tmp_path):
    return visible_tmp_path


@pytest.fixture
def workspace(tmp_path):
    (directory := tmp_path / "work").mkdir()
    return directory


@pytest.fixture
def run(workspace):
    return lambda command, **options: Bash.use({"command": command, **options}, Context(workspace))


@pytest.fixture
def tmp_is_visible(monkeypatch):
    """Make the test's directory stand for any ordinary one, instead of the hidden /tmp."""
    monkeypatch.setattr(sandbox, "HIDDEN", sandbox.HIDDEN.replace(" /tmp ", " "))


def test_a_write_outside_fails(run, tmp_path, tmp_is_visible):
    (canary := tmp_path / "canary").write_text("alive")
    assert run("cat ../canary").text == "alive"
    output = run("echo dead > ../canary")
    assert output.is_error and "Sandboxed" in output.text
    assert canary.read_text() == "alive"


def test_tmp_is_private(run, tmp_path):
    (tmp_path / "canary").touch()
    assert run("ls ..; touch ../planted; echo scratch > $(mktemp)").text == "work"
    assert not (tmp_path / "planted").exists()


def test_the_sandbox_can_be_disabled_per_call_or_per_tool(run, tmp_path, workspace):
    run("touch ../one", dangerouslyDisableSandbox=True)
    bash_tool(sandboxed=False).use({"command": "touch ../two"}, Context(workspace))
    assert (tmp_path / "one").exists() and (tmp_path / "two").exists()


def test_our_loopback_server_is_unreachable(run):
    with socket.create_server(("127.0.0.1", 0)) as server:
        command = f"echo hi > /dev/tcp/127.0.0.1/{server.getsockname()[1]}"
        assert "refused" in run(command).text
        assert not run(command, dangerouslyDisableSandbox=True).is_error


@pytest.mark.parametrize("name", ["../s", "s"])
def test_our_unix_socket_is_unreachable(run, workspace, tmp_is_visible, name):
    code = f"import socket; socket.socket(socket.AF_UNIX).connect({name!r})"
    command = shlex.join([sys.executable, "-Sc", code])
    with socket.socket(socket.AF_UNIX) as server:
        server.bind(str((workspace / name).resolve()))
        server.listen()
        assert "[Errno" in run(command).text
        assert not run(command, dangerouslyDisableSandbox=True).is_error


@pytest.mark.parametrize("home", ["", "work"], ids=["workspace in home", "workspace is home"])
def test_credentials_are_hidden(run, tmp_path, monkeypatch, tmp_is_visible, home):
    monkeypatch.setenv("HOME", str(tmp_path / home))
    (tmp_path / home / ".ssh").mkdir()
    for name in [".ssh/id", ".netrc"]:
        (tmp_path / home / name).write_text("fake-secret")
    assert "fake-secret" not in run("cat ~/.ssh/id ~/.netrc; touch made").text
    assert (tmp_path / "work" / "made").exists()


def test_a_link_cannot_expose_a_hidden_directory(run, tmp_path, workspace):
    (tmp_path / "private").mkdir()
    (tmp_path / "private" / "key").write_text("fake-secret")
    (workspace / ".claude").symlink_to(tmp_path / "private")
    assert "No such file" in run("cat .claude/key").text


@pytest.mark.parametrize(
    "command",
    [
        "echo x > .git/config",
        "mkdir -p .git/hooks && touch .git/hooks/pre-commit",
        "mkdir -p .claude && touch .claude/settings.json",
        "mv .git old",
        "rmdir .claude",
    ],
)
def test_protected_paths_hold_even_if_they_did_not_exist(run, workspace, command):
    (workspace / ".git").mkdir()
    (workspace / ".git" / "config").write_text("original")
    assert run(command).is_error
    assert [p.read_text() for p in workspace.rglob("*") if p.is_file()] == ["original"]


def test_git_can_still_commit(run):
    assert not run("git init -q").is_error
    output = run("touch a && git add a && git -c user.name=A -c user.email=a@b.test commit -m one")
    assert not output.is_error, output.text


def test_a_virtual_environment_under_tmp_works(run, tmp_path, monkeypatch):
    venv.create(env := tmp_path / "venv", symlinks=True)
    monkeypatch.setenv("PATH", f"{env / 'bin'}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("VIRTUAL_ENV", str(env))
    assert run("python -c 'import sys; print(sys.prefix)'").text == str(env)
    assert run("touch $VIRTUAL_ENV/planted").is_error


@pytest.fixture
def home(tmp_path, monkeypatch, tmp_is_visible):
    (home := tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(home))
    for name in ("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "GIT_CONFIG_GLOBAL"):
        monkeypatch.delenv(name, raising=False)
    run_on_host(
        home,
        "mkdir -p .config/git; printf '[user]\\nname=A\\nemail=a@b.test\\n' > .config/git/config",
    )
    return home


def run_on_host(directory, command):
    return subprocess.check_output(["bash", "-ec", command], cwd=directory, text=True).strip()


@pytest.mark.parametrize(
    "setup",
    [
        "git worktree add -q ../work",
        "git clone -q . ../inner; git -c protocol.file.allow=always submodule -q add ../inner work",
        "mkdir work; cp a work; git add work; git commit -qm work",
    ],
    ids=["linked worktree", "submodule", "subdirectory"],
)
def test_git_commits_when_its_directory_is_outside_the_workspace(home, setup):
    run_on_host(
        home, f"git init -q main; cd main; echo 1 > a; git add a; git commit -qm one; {setup}"
    )
    (workspace,) = [*home.glob("work"), *home.glob("main/work")]
    context = Context(workspace)
    result = Bash.use({"command": "echo 2 > a; git commit -qam two"}, context)
    assert not result.is_error, result.text
    assert run_on_host(workspace, "git show --format=%s --shortstat").startswith("two\n\n 1 file")
    for command in ("git config a.b c", "touch $(git rev-parse --git-path hooks)/pre-commit"):
        assert Bash.use({"command": command}, context).is_error


def test_a_git_file_cannot_make_another_repository_writable(run, home, workspace):
    run_on_host(home, "git init -q other")
    (workspace / ".git").write_text(f"gitdir: {home}/other/.git\n")
    assert "Read-only" in run("touch ~/other/.git/new").text


@pytest.mark.parametrize(
    "change", ["echo 2 > .claude/x.md", "rm .claude/x.md", "echo 2 > .claude/y"]
)
def test_a_partial_branch_switch_is_an_error_with_the_recovery(run, home, workspace, change):
    run_on_host(
        workspace,
        "git init -qb main; mkdir .claude; echo 1 | tee a .claude/x.md; git add .\n"
        f"git commit -qm 1; git switch -qc other; echo 2 > a; {change}; git add -A\n"
        "git commit -qm 2; git switch -q main",
    )
    result = run("git switch other 2>/dev/null; true")
    assert result.is_error == (run_on_host(workspace, "git branch --show-current") == "other")
    assert not result.is_error or ("sandbox" in result.text and "git restore" in result.text)


def test_staging_a_protected_file_is_not_an_error(run, home, workspace):
    run_on_host(workspace, "git init -q; mkdir .claude; echo 1 > .claude/x.md")
    assert not run("git add -A").is_error
    assert not run("git reset -q").is_error


@pytest.mark.parametrize(
    "setup",
    [
        "echo .env > .config/git/ignore",
        "echo .env > .config/ignored; git config --global core.excludesFile '~/.config/ignored'",
        "mv .config/git dotfiles; ln -s ../dotfiles .config/git; echo .env > dotfiles/ignore",
    ],
)
def test_git_obeys_the_user_configuration_without_its_credentials(run, home, workspace, setup):
    run_on_host(home, f"{setup}; echo fake-secret > .config/git/credentials")
    run_on_host(home, "git config --global http.extraHeader 'Authorization: fake-secret'")
    run_on_host(workspace, "git init -q; touch a .env")
    assert run("git add -A && git commit -qm one && git ls-files").text == "a"
    assert "fake-secret" not in run("git config --list; cat ~/.config/git/*").text


@pytest.mark.parametrize("has_overlay", [True, False])
def test_the_cache_is_writable_and_writes_are_discarded(run, home, monkeypatch, has_overlay):
    if not has_overlay:
        monkeypatch.setattr(sandbox, "supports_overlay", lambda path: False)
    run_on_host(home, "mkdir -p .cache/uv .cache/models; echo cached > .cache/models/a")
    assert run("cd ~/.cache; mkdir -p uv/new other && cat models/a").text == "cached"
    assert not (home / ".cache/uv/new").exists()


@pytest.mark.parametrize("use_rule", [False, True])
def test_an_additional_directory_is_writable_except_for_its_settings(home, workspace, use_rule):
    (home / "extra/.claude").mkdir(parents=True)
    options = (
        {"allow": ["Bash", "Edit(~/extra/**)"]}
        if use_rule
        else {"allow": ["Bash"], "directories": ["~/extra"]}
    )
    script = steps(use("Bash", command="sh -c 'touch ~/extra/a ~/extra/.claude/b ~/c'"), "Done.")
    Agent(
        connect(script=script), [Bash], workspace=workspace, permissions=Permissions(**options)
    ).run("Go.")
    assert [path.name for path in home.rglob("[abc]")] == ["a"]


@pytest.mark.parametrize("name", [".mcp.json", ".git/commondir"])
def test_a_new_protected_file_is_quarantined(run, home, workspace, name):
    run_on_host(workspace, "git init -q")
    result = run(f"echo new > {name}")
    assert result.is_error and not (workspace / name).exists()
    assert [path.read_text() for path in workspace.glob(f"{name}.blocked-*")] == ["new\n"]


def test_a_replaced_protected_link_is_restored(run, workspace):
    (workspace / "servers.json").write_text("original")
    (workspace / ".mcp.json").symlink_to("servers.json")
    assert run("rm .mcp.json; echo new > .mcp.json").is_error
    assert (workspace / ".mcp.json").read_text() == "original"
