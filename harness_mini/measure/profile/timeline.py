"""Assign each moment of a conversation to one actor."""

from collections.abc import Iterable

# In order of precedence: a tool call's duration may include any of the others.
ACTORS = ("hook", "person", "model", "tool")

type Intervals = dict[str, list[float]]  # by actor: start, end, start, end and so on


def compute_union_seconds(starts: Iterable[float], ends: Iterable[float]) -> float:
    """Return the length of the union of the intervals, so that overlaps count once."""
    total, previous_end = 0.0, float("-inf")
    for start, end in zip(sorted(starts), sorted(ends), strict=True):
        total += end - (start if start > previous_end else previous_end)
        previous_end = end
    return total


def create_intervals() -> Intervals:
    return {actor: [] for actor in ACTORS}


class Timeline:
    """The intervals of one day or one use of a skill."""

    def __init__(self) -> None:
        self.parts: list[Intervals] = []
        self.copied_parts: list[Intervals] = []

    def add(self, intervals: Intervals, is_copy: bool) -> None:
        self.parts.append(intervals)
        if is_copy:
            self.copied_parts.append(intervals)

    def compute_seconds(self) -> dict[str, float]:
        """Return the seconds by actor, less those that another conversation counts.

        A value is negative where this conversation has the subagent of a copied call: the
        other conversation counted the whole call as tool time, and part of it was model time.
        """
        seconds = assign_seconds(self.parts)
        if self.copied_parts:
            for actor, copied_seconds in assign_seconds(self.copied_parts).items():
                seconds[actor] -= copied_seconds
        return seconds


def assign_seconds(parts: list[Intervals]) -> dict[str, float]:
    """Assign each moment to the first actor in `ACTORS` that was busy."""
    times: list[float] = []
    seconds, assigned = dict.fromkeys(ACTORS, 0.0), 0.0
    for actor in ACTORS:
        previous_length = len(times)
        for intervals in parts:
            times += intervals[actor]
        if len(times) > previous_length:
            busy = compute_union_seconds(times[::2], times[1::2])
            seconds[actor], assigned = busy - assigned, busy
    return seconds
