"""Withhold an action until the steps before it have been taken: plan, look, act, check, answer.

The rules depend only on the model's own calls and their results.
"""

import re

from harness_mini.extensions.small_model.actions import Choices
from harness_mini.extensions.small_model.goals import EDITING, LOOKING, NO_GOAL, RUNNING
from harness_mini.extensions.small_model.listing import list_files, restrict_path
from harness_mini.extensions.small_model.progress import MAX_SETBACKS, Progress, get_progress
from harness_mini.session import Session

MAX_EMPTY_SEARCHES = 2
TEST_PATH = re.compile(r"(?:^|[/_.])(?:tests?|spec)[/_.]")


def require_steps(session: Session, choices: Choices) -> Choices:
    progress = get_progress(session)
    if session.turn_count >= session.max_turns:
        return {"Answer": choices["Answer"]}
    if "Plan" in choices and progress.goal is NO_GOAL and not progress.setback_count:
        return {"Plan": choices["Plan"]}
    withheld = {"Plan", progress.repeated_tool, *progress.goal.withheld}
    if progress.goal.needs != "reasoning" or progress.successful_tools[-1:] == ["Think"]:
        withheld.add("Think")
    if progress.empty_search_count >= MAX_EMPTY_SEARCHES:
        withheld |= {"Grep", "Glob"}
    if "Python" not in choices and "Python" not in withheld:
        withheld.discard("Bash")  # it is the only way to run a script
    if progress.setback_count < MAX_SETBACKS:
        withheld |= list_premature_actions(progress, choices)
        if progress.is_inconclusive or not is_finished(session, progress):
            withheld.add("Answer")
    choices = narrow_paths(choices, progress)
    return {name: schema for name, schema in choices.items() if name not in withheld}


def narrow_paths(choices: Choices, progress: Progress) -> Choices:
    """Read no file twice, edit only what has been seen, and never rewrite a test."""
    match choices.get("Read"):
        case {"properties": {"file_path": {"enum": paths}}}:
            unread = [path for path in paths if path not in progress.list_read_paths()]
            choices = restrict_path(choices, "Read", unread)
    seen = sorted(progress.seen_paths)
    choices = restrict_path(choices, "Edit", seen)
    return restrict_path(choices, "Rewrite", [path for path in seen if not TEST_PATH.search(path)])


def is_finished(session: Session, progress: Progress) -> bool:
    has_run = bool(RUNNING.intersection(progress.successful_tools))
    match progress.goal.needs:
        case "a look":
            return bool(progress.used_tools)
        case "a command":
            return has_run
        case "reasoning":
            return has_run or "Think" in progress.successful_tools
        case "a tested change" if any(map(TEST_PATH.search, list_files(session))):
            return progress.has_changed_files and has_run
    return progress.has_changed_files


def list_premature_actions(progress: Progress, choices: Choices) -> set[str]:
    used, goal, actions = progress.used_tools, progress.goal, set[str]()
    if "Rewrite" in choices and "Edit" not in used:
        actions |= goal.after_rewrite
    has_seen_test = any(map(TEST_PATH.search, progress.seen_paths))
    if goal.needs == "a tested change" and has_seen_test and "Bash" in choices.keys() - used:
        actions |= {*LOOKING, *EDITING}  # without its output, the model guesses what fails
    if progress.has_many_matches:
        actions.add("Edit")
    if progress.has_seen_excerpt:
        actions.add("Write")  # the content would be a guess
    if "Read" in choices and not used & {"Read", "Grep"}:
        actions |= goal.after_look
    if "Read" in choices and "Read" not in used:
        actions |= goal.after_read
        if progress.is_inconclusive:
            actions.add("Grep")  # the model is searching for a format that it has not seen
    if progress.is_inconclusive:
        actions.add("Think")
    return actions
