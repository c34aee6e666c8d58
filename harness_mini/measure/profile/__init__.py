"""Break down the time, tokens and cost of a conversation or a whole history (chapter 14).

history.py finds the conversations, summary.py reduces each to totals.py's totals, and cache.py
stores those. result.py derives every figure from their sum. report.py and page.py show it.
"""

from datetime import date
from pathlib import Path

from harness_mini.i18n import _
from harness_mini.measure.profile.history import HistoryReader
from harness_mini.measure.profile.result import Profile
from harness_mini.measure.profile.summary import UNDATED
from harness_mini.measure.profile.timeline import compute_union_seconds
from harness_mini.measure.profile.totals import Activity, add_totals

__all__ = ["Profile", "compute_union_seconds", "profile"]


def profile(
    path: str | Path, since: date | None = None, until: date | None = None, use_cache: bool = True
) -> Profile:
    """Profile a journal or Claude Code transcript, or all those below a directory.

    `since` and `until` are inclusive local dates. Only a directory's summaries are cached.
    """
    if since and until and since > until:
        raise ValueError(_(t"since={since} is after until={until}. Swap them."))
    first, last = (since or date.min).isoformat(), (until or date.max).isoformat()
    reader = HistoryReader(Path(path).expanduser(), use_cache)
    summaries = reader.read_summaries()
    if not any(summary.has_messages for summary in summaries):
        raise ValueError(
            reader.errors[0]
            if reader.errors
            else _(t"{path} holds no transcripts. Claude Code keeps its own in ~/.claude/projects.")
        )
    result = Profile(Activity(), read_errors=reader.errors)
    for summary in summaries:
        activities = [
            activity
            for day, activity in summary.days.items()
            if not (since or until) or (day != UNDATED and first <= day <= last)
        ]
        for activity in activities:
            add_totals(result.activity, activity)
        result.conversations += any(activity.usage for activity in activities)
        result.skipped_lines += summary.skipped_lines
        result.empty_files += not summary.has_messages
    return result
