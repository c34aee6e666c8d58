from harness_mini.course.chapters.ch14.history import (
    load_history,
    show_lever_savings,
    show_skill_ranking,
)
from harness_mini.course.chapters.ch14.sample_history import write_sample_history


def test_the_learners_history_is_read_only_when_its_path_is_given(tmp_path, monkeypatch):
    projects = tmp_path / ".claude" / "projects"
    projects.mkdir(parents=True)
    write_sample_history(projects)
    for path in projects.glob("re*.jsonl"):
        path.unlink()
    for name in ("HOME", "USERPROFILE", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))

    sample = show_skill_ranking(load_history(None)).text
    assert "report | 30" in sample and "Simulated" in sample
    own = show_skill_ranking(load_history("~/.claude/projects")).text
    assert "commit | 40" in own and "report" not in own and "Measured" in own

    empty = load_history(projects, since="2030-01-01")
    assert "No skill" in show_skill_ranking(empty).text
    assert "No lever" in show_lever_savings(empty).text
