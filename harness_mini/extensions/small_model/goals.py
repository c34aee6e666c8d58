"""The kinds of request, and the steps that each needs. The model says which it has been given.

A goal's name starts with "question" or "change", so the model makes that easier choice first.
"""

from collections.abc import Set
from dataclasses import dataclass
from typing import Literal

from harness_mini.tools import tool

LOOKING = {"Read", "Grep", "Glob"}
EDITING = {"Edit", "Rewrite", "Write"}
RUNNING = {"Bash", "Python"}


@dataclass(frozen=True)
class Goal:
    advice: str
    needs: Literal["a look", "a command", "reasoning", "a change", "a tested change"]  # to answer
    withheld: Set[str] = frozenset()  # throughout
    after_look: Set[str] = frozenset()  # withheld until a file has been read or searched
    after_read: Set[str] = frozenset()  # withheld until a file has been read
    after_rewrite: Set[str] = frozenset()  # withheld until a Rewrite has been tried


MOVE_OR_DELETE = Goal(
    "For one file, use Bash with mv or rm. For several, use Python with pathlib.",
    needs="a change",
    withheld={"Write", "Rewrite"},
)
GOALS = {
    "question: lookup": Goal(
        "Read a short file, or Grep long ones for the most specific words. Run a program to learn "
        "its output, and use Python to count.",
        needs="a look",
        withheld=EDITING,
        after_read=RUNNING,
    ),
    "question: count or total": Goal(
        "Read any definition and the format of the data, then print the result with Python.",
        needs="a command",
        withheld={*EDITING, "Bash"},
        after_read=RUNNING,
    ),
    "question: policy decision": Goal(
        "Read or Grep for the facts and for the rules. Think about one case, or use Python for "
        "many.",
        needs="reasoning",
        withheld={*EDITING, "Bash"},
        after_read=RUNNING,
        after_look={"Think"},
    ),
    "question: program output": Goal(
        "Read the program to see how it is used, then run it with Bash, as in python3 NAME.py.",
        needs="a command",
        withheld={*EDITING, "Python"},
        after_read=RUNNING,
    ),
    "change: bug in code": Goal(
        "Run the test, if there is one. Read or Grep for the faulty function, and Rewrite it.",
        needs="a tested change",
        withheld={"Write", "Python"},
        after_rewrite={"Edit"},
    ),
    "change: file contents": Goal(
        "First Read or Grep for the text. Then Edit one line, or use Python for many.",
        needs="a change",
        withheld={"Write", "Rewrite"},  # a small model drops lines when it retypes a file
        after_look={"Python"},
    ),
    "change: new file": Goal(
        "Read what it is based on. Then Write it, or use Python to compute it from data.",
        needs="a change",
        withheld={"Edit", "Rewrite"},
        after_read={*RUNNING, "Write"},
    ),
    "change: file names": MOVE_OR_DELETE,
    "change: files to delete": MOVE_OR_DELETE,
}
NO_GOAL = Goal("", needs="a look")


@tool(read_only=True)
def Plan(goal: Literal[*GOALS]) -> str:  # type: ignore[valid-type]
    """Say first what the user needs."""
    return GOALS[goal].advice


@tool(read_only=True)
def Think(reasoning: str) -> str:
    """Reason about what you have read, before you answer."""
    return "Now give the conclusion alone."
