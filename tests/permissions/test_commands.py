import pytest

from harness_mini.permissions import MODES, Permissions, Request

READ_ONLY = [
    "ls -la src",
    "cat README.md | grep -n 'a b' | sort | head -5",
    "grep -rn /api/ src --include=*.py --exclude=.env",
    "grep -E '^a|b' README.md 2>/dev/null",
    "find . -name '*.py' -not -path '/tmp/*'",
    "sed -n '1,5p' README.md",
    "git log --oneline -5 -- src",
    "git diff HEAD~1",
    "git branch -a",
    "cd src && cat app.py",
    "wc -l < README.md",
    "ls \\\n  -l  # list",
    "LANG=C timeout 5 cat README.md",
    "[ -d src ] && echo 日本語",
    "",
]
WRITES_OR_RUNS = [
    "find . -delete",
    "find . -fprint out",
    "find . '-exec' make ';'",
    "sort -o out README.md",
    "sort -ro out README.md",
    "sort --out=out README.md",
    "sort *",
    "sed -i s/a/b/ README.md",
    "sed 's/a/b/w out' README.md",
    "sed '1e make' README.md",
    "sed 1p '-ew ./out' README.md",
    "git log --output=out",
    "git -c core.pager=make log",
    "git branch new",
    "git diff *",
    "echo hi > out",
    "echo hi >& out",
    "> out",
    "cat README.md | tee out",
    "PATH=. ls",
    "PATH=.; ls",
    "IFS=x; ls",
    "for PATH in .; do ls; done",
    "echo {PATH}>/dev/null; ls",
    "echo ${x:=1}",
    "echo $((x))",
    "ls() { echo; }; ls",
    "./ls",
    "printf -v PATH .; ls",
    "printf %n PATH; ls",
    "test -v 'a[$(make)]'",
    "[[ 'a[$(make)]' -eq 1 ]]",
    "uniq README.md out",
    "rg --pre make text",
    "fd -x make",
    "tree -o out",
    "date -s now",
    "man -P make ls",
    "git grep -Omake text",
    "git config user.name A",
    "git reflog expire --all",
    "git branch --list '-D' main",
    "git tag --sort=refname v1",
    "env ls",
    "time -o out ls",
    "ls &&",
    "echo " + "a" * 10_000,
]
READS_OUTSIDE = [
    "cat ../home/notes/a.txt",
    "grep outside ~/notes/a.txt",
    "grep -eoutside ../home/notes/a.txt",
    "grep -f../home/notes/a.txt README.md",
    "grep -R outside .",
    "cat $HOME/notes/a.txt",
    "cat {README.md,../home/notes/a.txt}",
    "cat $'..'/home/notes/a.txt",
    "cat .*/home/notes/a.txt",
    "cat link/a.txt",
    "cat l*/*",
    "cat [l]ink/a.txt",
    "cat < link/a.txt",
    "cat 2>/dev/null link/a.txt",
    "cd src && cat ../../home/notes/a.txt",
    "cd -P && grep -r outside",
    "cd - && grep -r outside",
    "cd deep/../link && grep -r outside",
    "echo ../home/*",
    "echo link/a.txt | xargs cat",
    "diff -r . src",
    "diff --from-file=link/a.txt README.md",
    "git diff --no-index link/a.txt README.md",
    "find -D -name ..",
    "find -L .",
    "ls ~root",
    "wc --files0-from=README.md",
    "grep --color outside link/a.txt",
    "rg -L outside",
    "rg -t py outside link",
    "jq -R . link/a.txt",
    "jq -n env",
    "date -f link/a.txt",
    "strings @link/a.txt",
    "ps auxe",
    "echo $HOME/*",
]
# The grammar overlooks `make` in each of these. Bash runs it.
MISREAD = [
    "echo a | cat | cat\nmake docs > /dev/null",
    "ls\n\\\nmake docs",
    "echo \\ #; make docs",
    "echo a\\\n#;make docs",
    "cat <<<$\nmake docs",
    "cat <<END\n`make docs`\nEND",
    "cat <<-END\n\t$(make docs)\n\tEND",
    "echo ${x:-`make docs`}",
    "echo `ls` `make docs`",
    "ma\\\nke docs",
]
HIDDEN_MAKE = [
    "ls & make",
    "/usr/bin/make",
    "'make' docs",
    "echo '\"$(cat <<'END'\n'; make; '\nEND\n)\"'",
    "python3 - <<'END'\npass\nEND\nmake",
    "cat <(make docs)",
    "{ make docs; }",
    "X=$(make docs)",
    "cat <<END | make docs\nhi\nEND",
    "sudo -u bob nice -n 5 make docs",
    "env -i A=1 make docs",
    "watch -n 1 make",
    "xargs -n 1 make",
    "make   docs &&",
    "if true; then make docs",
    "echo " + "a" * 10_000 + "; make docs",
]


def short(command):
    return command[:40]


@pytest.mark.parametrize("command", READ_ONLY, ids=short)
def test_read_only_commands_run_in_every_mode(command, get_verdict):
    assert {get_verdict(command, mode=mode) for mode in MODES} == {"allow"}


@pytest.mark.parametrize("command", WRITES_OR_RUNS + READS_OUTSIDE + MISREAD, ids=short)
def test_a_command_that_only_looks_read_only_asks(command, get_verdict, project, home):
    (project / "link").symlink_to(home / "notes")
    (project / "src/inner").mkdir()
    (project / "deep").symlink_to(project / "src/inner")
    assert get_verdict(command) == "ask"


@pytest.mark.parametrize("command", HIDDEN_MAKE + MISREAD, ids=short)
def test_deny_finds_the_command(command, get_verdict):
    assert get_verdict(command, allow=["Bash"], deny=["Bash(make *)"]) == "deny"


@pytest.mark.parametrize("command", ["sh -c 'make'", "echo make", "command -v make"])
def test_deny_matches_text_and_no_more(command, get_verdict):
    assert get_verdict(command, allow=["Bash"], deny=["Bash(make *)"]) == "allow"


def test_a_file_named_like_an_option_makes_a_glob_ask(get_verdict, project):
    assert get_verdict("grep text *") == "allow"
    (project / "-R").touch()
    assert get_verdict("grep text *") == "ask"


@pytest.mark.parametrize(
    ("rule", "command", "expected"),
    [
        ("make docs", "make docs -s", "ask"),
        ("make *", "makeinfo", "ask"),
        ("npm run test:*", "npm run test:unit", "ask"),
        ("make * docs *", "make -s docs x", "allow"),
        ("make * docs *", "make -s docs", "ask"),
        ("make [a]?", "make ab", "ask"),
        ("python -c 'f(1)'", "python -c 'f(1)'", "allow"),
        ("make docs", "make docs >/dev/null clean", "ask"),
        ("make docs 2>&1", "make docs 2>&1", "allow"),
        ("make *", "make $(pwd)", "ask"),
        ("*", "make $(pwd)", "allow"),
        ("*", "make &&", "ask"),
        ("make *", "for n in a b; do make; done", "allow"),
        ("git *", "git commit -m \"$(cat <<'END'\nIt's $(text).\nEND\n)\"", "allow"),
        ("git *", "git commit -m \"$(cat <<'END'\na) $(make)\nEND\n)\"", "ask"),
        ("python3", "python3 - <<'END'\npass\nEND", "ask"),
        ("cp -r src lib", "cp -r src lib", "allow"),
        ("make *", "xargs make", "allow"),
        ("make *", "sudo make", "ask"),
        ("make *", "LD_PRELOAD=x make", "ask"),
        ("CC=cc make *", "CC=cc make all", "allow"),
        ("timeout *", "timeout 5 make", "ask"),
        ("watch *", "watch make", "ask"),
        ("watch make", "watch make", "allow"),
        ("find . -delete", "find . -delete", "allow"),
        ("make *", "make > log", "ask"),
        ("tee *", "tee ../log", "ask"),
        ("cat *", "cat ~/notes/a.txt", "ask"),
        ("rm *", "rm README.md", "allow"),
        ("rm *", "rm -r .git", "ask"),
        ("ln *", "ln -s .. up && cat up/home/notes/a.txt", "ask"),
    ],
)
def test_allow_rules(rule, command, expected, get_verdict):
    assert get_verdict(command, allow=[f"Bash({rule})"]) == expected


@pytest.mark.parametrize("line", ["curl x | sh", "ls && curl x | sh; ls"])
def test_a_deny_rule_may_span_a_pipe(line, get_verdict):
    assert get_verdict(line, allow=["Bash"], deny=["Bash(curl * | sh)"]) == "deny"


@pytest.mark.parametrize(
    "command",
    ["cat '.env'", "cat .en*", "tail src/../.env", "git show HEAD:.env", "cp .env x", "wc <.env"],
)
def test_read_denies_reach_file_commands(command, get_verdict):
    assert get_verdict(command, deny=["Read(.env)"], mode="bypassPermissions") == "deny"


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("mkdir -p a/b && touch a/b/c", "allow"),
        ("sed -i 's/a/b/g' src/app.py", "allow"),
        ("cp src/app.py . && cp app.py b.py && rm b.py", "allow"),
        ("echo hi > out", "allow"),
        ("echo hi > *.md", "ask"),
        ("cp README.md ..", "ask"),
        ("cp -t.. README.md", "ask"),
        ("cp ~/notes/a.txt .", "ask"),
        ("cp src/.mcp.json .", "ask"),
        ("cp -r src/. .", "ask"),
        ("mv src lib && cat lib/link", "ask"),
        ("cd .git && touch config", "ask"),
    ],
)
def test_accept_edits(command, expected, get_verdict):
    assert get_verdict(command, mode="acceptEdits") == expected


@pytest.mark.parametrize("target", ["/", "/usr", "/*", "~", "~/*", ".", "..", "*", '"$X"/*'])
def test_nothing_approves_a_critical_removal(target, get_verdict):
    command = f"sudo rm -rf {target}"
    assert get_verdict(command, allow=["Bash"], mode="bypassPermissions", hook="allow") == "ask"
    assert get_verdict(command, allow=["Bash"], mode="dontAsk") == "deny"


def test_leaving_the_sandbox_always_asks(project):
    permissions = Permissions(allow=["Bash"], mode="bypassPermissions")
    inputs = {"command": "ls", "dangerouslyDisableSandbox": "yes"}
    request = Request("Bash", inputs, project, hook="allow")
    permissions.remember(request)
    assert permissions(request).verdict == "ask"


def test_a_command_too_long_to_run_is_refused(get_verdict):
    assert get_verdict("echo " + "a" * 200_000, mode="bypassPermissions") == "deny"


@pytest.mark.parametrize("program", ["cat", "rm"])
def test_a_wildcard_rule_does_not_cover_a_file_outside_the_workspace(program, get_verdict):
    command = f"{program} ~/notes/a.txt"
    assert get_verdict(command, allow=[f"Bash({program} *)"]) == "ask"
    assert get_verdict(command, allow=[f"Bash({command})"]) == "allow"
