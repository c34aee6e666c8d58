"""Suggest what to change after an eval, from the way its runs ended."""

lazy import pandas as pd

from harness_mini.i18n import _, translate_text


def suggest_next_step(runs: pd.DataFrame) -> str:
    failed = runs[~runs["passed"]]
    if failed.empty:
        return _("Next: add harder tasks. Every run passed, so these cannot show an improvement.")
    if (count := (failed["status"] == "max_turns").sum()) > len(failed) / 2:
        return _(t"Next: raise --max-turns. Failed runs that reached it: {count} of {len(failed)}.")
    task = failed["task"].value_counts().idxmax()
    task_failures = failed[failed["task"] == task]
    fault = translate_text(str(task_failures["fault"].value_counts().idxmax()), "course")
    return _(
        t"Next: read the `journal` of task {task!r} in the results file. It failed most often "
        t"({len(task_failures)} of {(runs['task'] == task).sum()} runs), "
        t"with this fault: {fault!r}."
    )
