"""The skills and cost levers of the learner's history, or of a sample, for chapters 14 and 15."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from harness_mini.course.chapters.ch14.sample_history import write_sample_history
from harness_mini.course.display.tables import show_table
from harness_mini.course.display.tuner import show_paragraph
from harness_mini.i18n import N_, _, translate_text
from harness_mini.measure.profile import Profile, profile, wording
from harness_mini.rendering.theme import Evidence, View, stack_views

SAMPLE_SOURCE = N_("an invented week of transcripts")


@dataclass(frozen=True)
class History:
    profile: Profile
    is_sample: bool


def load_history(path: str | Path | None, since: str | None = None) -> History:
    """Profile the transcripts below `path`, from the ISO date `since`. None profiles a sample."""
    if path:
        return History(profile(path, date.fromisoformat(since) if since else None), False)
    with TemporaryDirectory() as directory:
        write_sample_history(Path(directory))
        return History(profile(directory, use_cache=False), True)


def show_sentences(sentences: Iterable[str]) -> View:
    return stack_views([show_paragraph(sentence) for sentence in sentences])


def show_skill_ranking(history: History) -> View:
    skills, notes = history.profile.skills, show_sentences(wording.generate_notes(history.profile))
    if not skills:
        message = _("No skill was used in these transcripts. Run one, or choose an earlier date.")
        return stack_views([show_paragraph(message), notes])
    table = wording.create_skill_table(history.profile)
    evidence: Evidence = "simulated" if history.is_sample else "measured"
    source = SAMPLE_SOURCE if history.is_sample else N_("the timestamps in your transcripts")
    rows = table.rows[: wording.MAX_ROWS]
    view = show_table(rows, evidence, columns=table.head, title=table.title, source=source)
    advice = _(t'Start with the skill "{wording.format_name(skills[0].name)}".')
    return stack_views([view, notes, show_paragraph(advice)])


def show_lever_savings(history: History) -> View:
    levers, notes = history.profile.levers, show_sentences(wording.generate_notes(history.profile))
    if not levers:
        message = _(
            "No lever would save anything on these transcripts. Check the path and the date."
        )
        return stack_views([show_paragraph(message), notes])
    table = wording.create_lever_table(history.profile)
    rows = [
        [*row, translate_text(lever.assumption, "profile"), _(lever.advice)]
        for row, lever in zip(table.rows, levers, strict=True)
    ]
    cost = wording.format_usage_cost(history.profile.usage)
    view = show_table(
        rows,
        "simulated",
        columns=[*table.head, N_("it assumes"), N_("what to do")],
        title=_(t"What each lever would have saved of {cost}"),
        source=SAMPLE_SOURCE if history.is_sample else N_("your transcripts, repriced"),
    )
    return stack_views([view, notes])
