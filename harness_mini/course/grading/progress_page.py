"""The page of `grade --watch`: where each learner is, and which exercise most are stuck on."""

import time
from collections import Counter, defaultdict

from harness_mini.course.grading.report import format_cell
from harness_mini.course.grading.saved_scores import SavedSubmission
from harness_mini.i18n import _, translate_text
from harness_mini.rendering.html_report import (
    Tone,
    render_badge,
    render_element,
    render_list,
    render_page,
    render_table,
)
from harness_mini.rendering.markup import Html, render_html

RELOAD_SECONDS = 2
GENERATOR_TAG = Html('<meta name="generator" content="harness-mini grade">')

type ClassProgress = dict[str, list[SavedSubmission]]  # by learner; one submission for each lab
type ExerciseId = tuple[str, int]  # a lab's number, and an index into its exercises


def find_current_lab(submissions: list[SavedSubmission]) -> SavedSubmission | None:
    started = [each for each in submissions if each.state in ("started", "finished")]
    return max(started, key=lambda each: (each.modified_at, each.lab.number), default=None)


def find_current_exercise(statuses: list[str]) -> int:
    """Return the index of the first failure, or else of the exercise after the last pass."""
    if "failed" in statuses:
        return statuses.index("failed")
    passed = [index for index, status in enumerate(statuses) if status == "passed"]
    remaining = [index for index in range(len(statuses)) if index not in passed]
    return next((index for index in remaining if index > max(passed, default=-1)), remaining[0])


def format_exercise(exercise: ExerciseId, titles: dict[str, list[str]]) -> str:
    lab, index = exercise
    return f"{int(lab)}.{index + 1} {translate_text(titles[lab][index], f'ch{lab}')}"


def render_exercises(progress: ClassProgress, titles: dict[str, list[str]]) -> list[Html]:
    """Rank the exercises of the learners' current labs, by failures and then by learners."""
    learner_counts: Counter[ExerciseId] = Counter()
    failing_names: defaultdict[ExerciseId, list[str]] = defaultdict(list)
    for name, submissions in progress.items():
        if (current := find_current_lab(submissions)) and current.state == "started":
            current_index = find_current_exercise(current.statuses)
            for index, status in enumerate(current.statuses):
                if status == "failed":
                    failing_names[current.lab.number, index].append(name)
                if status == "failed" or index == current_index:
                    learner_counts[current.lab.number, index] += 1
    if not learner_counts:
        return [render_element("p", _("Nobody is in the middle of a lab."))]
    ranking = sorted(
        learner_counts, key=lambda each: (-len(failing_names[each]), -learner_counts[each], each)
    )
    exercise = format_exercise(ranking[0], titles)
    heading = (
        _(t"Most are stuck on {exercise}")
        if failing_names[ranking[0]]
        else _(t"No check is failing. Most are on {exercise}")
    )
    head = [_("Exercise"), _("Working on it"), _("Failing"), _("Who is failing")]
    rows = [
        (
            format_exercise(each, titles),
            learner_counts[each],
            len(failing_names[each]),
            ", ".join(failing_names[each]),
        )
        for each in ranking
    ]
    return [render_element("h2", heading), render_table(head, rows, numbers=head[1:3])]


def render_cell(submission: SavedSubmission) -> Html:
    tone: Tone = "good" if submission.state == "finished" else "plain"
    if "failed" in submission.statuses:
        return render_badge(f"{format_cell(submission)} ✗", "bad")
    return render_badge(format_cell(submission), "unsure" if submission.notes else tone)


def describe_position(current: SavedSubmission | None, titles: dict[str, list[str]]) -> str:
    if not current:
        return _("Not started")
    if current.state == "finished":
        return _(t"Finished lab {int(current.lab.number)}")
    return format_exercise((current.lab.number, find_current_exercise(current.statuses)), titles)


def render_learners(progress: ClassProgress, titles: dict[str, list[str]]) -> list[Html]:
    """A row for each learner, and a column for each lab that someone has started."""
    submissions = [each for learner in progress.values() for each in learner]
    labs = sorted({s.lab.number for s in submissions if s.state not in ("missing", "untouched")})
    rows, notes = [], []
    for name, learner in progress.items():
        current = find_current_lab(learner)
        position = describe_position(current, titles)
        if all(each.state == "missing" for each in learner):
            position = _("No labs found, or no permission to read them")
        minutes = max(0, int(time.time() - current.modified_at) // 60) if current else ""
        cells = [render_cell(each) for each in learner if each.lab.number in labs]
        rows.append([name, position, minutes, *cells])
        notes += [
            f"{name}: {translate_text(note, 'grading')}" for each in learner for note in each.notes
        ]
    head = [_("Learner"), _("Now on"), _("Minutes since saved"), *labs]
    legend = _("✓ finished, 2/4 exercises passed, ✗ failing, · untouched, - missing, ! unreadable")
    return [
        render_element("h2", _(t"Learners: {len(progress)}")),
        render_table(head, rows, numbers=head[2:3]),
        render_element("p", render_element("small", legend)),
        render_list(notes),
    ]


def render_progress_page(
    progress: ClassProgress, titles: dict[str, list[str]], *, is_live: bool
) -> str:
    """Render the page. `titles` has each lab's exercises. If `is_live`, the page reloads itself."""
    now = time.strftime("%H:%M:%S")
    status = _(t"Updated at {now}.") if is_live else _(t"Stopped updating at {now}.")
    source = _("These are the results saved in each notebook. No code was run.")
    reload_tag = t'<meta http-equiv="refresh" content="{RELOAD_SECONDS}">' if is_live else ""
    return render_page(
        _("Class progress"),
        render_element("p", render_element("small", f"{status} {source}")),
        *render_exercises(progress, titles),
        *render_learners(progress, titles),
        head=render_html(t"{GENERATOR_TAG}{reload_tag}"),
    )
