import pytest

from harness_mini import connect
from harness_mini.compaction import SUMMARY_SYSTEM
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.memory import load_memory
from harness_mini.models.script import Recorder, use


def get_texts(memory):
    return [note.text for note in memory.files]


def test_memory_files_load_from_least_to_most_specific(create_project):
    names = ["~/.claude/CLAUDE.md", "~/.claude/rules/a.md", "~/CLAUDE.md", "CLAUDE.md"]
    names += [".claude/CLAUDE.md", ".claude/rules/deep/b.md", "CLAUDE.local.md"]
    project = create_project({name: name for name in [*names, "AGENTS.md", "api/CLAUDE.md"]})
    memory = load_memory(project)
    assert get_texts(memory) == names
    assert str(project.home) not in memory.instructions


def test_agents_md_is_a_fallback(create_project):
    project = create_project({"~/.claude/CLAUDE.md": "user", "AGENTS.md": "agents"})
    assert get_texts(load_memory(project)) == ["user", "agents"]
    assert get_texts(load_memory(create_project({"CLAUDE.local.md": "local"}))) == ["user", "local"]


def test_imports_are_followed_in_prose_only(create_project):
    prose = "See @docs/a.md, (@docs/my\\ b.md#top) and **@~/c.md**.\n"
    inert = "`@no.md` me@no.md @property\n\n```\n@no.md\n```\n\n<!-- @no.md -->\n\n@gone.md\n"
    files = {"docs/a.md": "@../d.md", "docs/my b.md": "b", "~/c.md": "c", "d.md": "d", "no.md": "!"}
    memory = load_memory(create_project({"CLAUDE.md": prose + inert, **files}))
    assert get_texts(memory)[1:] == ["@../d.md", "d", "b", "c"]
    assert [(p.line, p.code) for p in memory.problems] == [(10, "missing-import")]


def test_comments_are_dropped_except_in_code(create_project):
    text = "a\n\n<!-- for\npeople --> b\n\n```\n<!-- kept -->\n```"
    (loaded_text,) = get_texts(load_memory(create_project({"CLAUDE.md": text})))
    assert loaded_text.split() == ["a", "b", "```", "<!--", "kept", "-->", "```"]


def test_a_cycle_loads_once_and_a_chain_stops_after_four_hops(create_project):
    files = {f"{n}.md": f"@CLAUDE.md @{n + 1}.md" for n in range(1, 7)}
    memory = load_memory(create_project({"CLAUDE.md": "@1.md @1.md", **files}))
    assert [note.file.stem for note in memory.files] == ["CLAUDE", "1", "2", "3", "4"]
    assert [(p.file.name, p.code) for p in memory.problems] == [("4.md", "deep-import")]


@pytest.mark.parametrize("trusted", [False, True])
@pytest.mark.parametrize(
    ("files", "links"),
    [
        ({"CLAUDE.md": "@~/private/SKILL.md"}, {}),
        ({"CLAUDE.md": "@../private/SKILL.md"}, {}),
        ({"CLAUDE.md": "@near.md"}, {"near.md": "private/SKILL.md"}),
        ({}, {"CLAUDE.md": "private/SKILL.md"}),
        ({}, {".claude/rules": "private"}),
        ({}, {".claude/skills/x": "private"}),
        ({}, {".claude/commands": "private"}),
        ({}, {".claude/agents/x.md": "private/SKILL.md"}),
    ],
)
def test_untrusted_imports_and_symlinks_stay_in_the_project(create_project, files, links, trusted):
    private = {"~/private/SKILL.md": "---\nname: x\ndescription: y\n---\nCANARY", "~/.git/HEAD": ""}
    project = create_project(private | files, trusted)
    for link, target in links.items():
        (project.path / link).parent.mkdir(parents=True, exist_ok=True)
        (project.path / link).symlink_to(project.home / target)
    setup = assemble(project)
    assert ("CANARY" in repr([setup.memory.files, setup.skills, setup.subagents])) is trusted
    assert [p.code for p in setup.problems] == ([] if trusted else ["untrusted"])


def test_an_import_obeys_read_rules_and_excludes(create_project):
    deny = {"permissions": {"deny": ["Read", "Read(.env)", "Read(CLAUDE.md)"]}}
    settings = deny | {"claudeMdExcludes": ["**/rules/**"]}
    files = {"CLAUDE.md": "@.env", ".env": "CANARY", ".claude/rules/a.md": "rule"}
    setup = assemble(create_project(files | {".claude/settings.json": settings}))
    assert get_texts(setup.memory) == ["@.env"]
    assert [p.code for p in setup.problems] == ["denied"]


def test_unreadable_files_are_reported_and_the_rest_loads(create_project):
    files = {
        "CLAUDE.md": "ok\n規則".encode("cp932"),
        "CLAUDE.local.md": f"規則 ☕\r\n@{'x' * 999} @a\0b".encode("utf-16"),
        ".claude/rules/many.md": f"---\npaths: '{'{a,b}' * 20}'\n---\nalways",
    }
    project = create_project(files)
    (project.path / ".claude/rules/loop.md").symlink_to("loop.md")
    (project.path / ".claude/rules/again").symlink_to(".")
    memory = load_memory(project)
    assert "規則 ☕\n" in memory.instructions and "always" in memory.instructions
    assert [(p.file.name, p.line, p.code) for p in memory.problems] == [
        ("CLAUDE.md", 2, "unreadable"),
        ("loop.md", 1, "unreadable"),
        ("many.md", 2, "bad-value"),
    ]


def read_prompted_file(request):
    if request.system.startswith(SUMMARY_SYSTEM):
        return "Files were read."
    return "Read." if request.results else use("Read", file_path=request.prompt)


def test_deferred_files_are_sent_once_and_again_after_compaction(create_project):
    files = {
        "CLAUDE.md": "STANDING",
        "api/CLAUDE.md": "NESTED",
        ".claude/rules/web.md": "---\npaths:\n  - **/*.{js,ts}\n---\nSCOPED",
        "api/a.py": "a" * 2000,
        "api/deep/b.ts": "b",
        "c.py": "c",
    }
    script = Recorder(read_prompted_file)
    agent = assemble(create_project(files)).agent(connect(script=script))

    def count_after_prompt(prompt):
        assert agent.run(prompt).status == "done"
        return [script.requests[-1].text.count(word) for word in ("STANDING", "NESTED", "SCOPED")]

    assert count_after_prompt("c.py") == [1, 0, 0]
    assert count_after_prompt("api/a.py") == [1, 1, 0]
    assert count_after_prompt("api/deep/b.ts") == [1, 1, 1]
    assert agent.compact()
    assert count_after_prompt("c.py") == [1, 0, 0]
    assert count_after_prompt("api/deep/b.ts") == [1, 1, 1]
