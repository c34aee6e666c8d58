"""The script that fixes the shop's failing test.

It knows one kind of bug, a `>` that should be `>=`. Everything else, from the name of the
function to the line to change, it takes from the tool results that it is sent.
"""

import re
from collections.abc import Callable
from functools import wraps

from harness_mini.course.sample_project import TEST_COMMAND
from harness_mini.models.script import Answer, Request, Script, ToolResult, use

FIX_THE_TEST = "One of the shop's tests is failing. Find the cause and fix it."
RUN_TESTS = use("Bash", command=TEST_COMMAND)


def explain_unknown_prompt(known_prompt: str) -> str:
    return f'A script plays the model here, and it knows only this prompt: "{known_prompt}"'


def fix_the_test(request: Request) -> Answer:
    """Run the tests, find the function, read it, edit it, and run the tests again."""
    if request.prompt != FIX_THE_TEST:
        return explain_unknown_prompt(FIX_THE_TEST)
    if not {"Bash", "Grep", "Read", "Edit"} <= set(request.tools):
        return "I can't see your files or run your tests. Could you paste the failure and the code?"
    if not request.results:
        return ["I'll run the tests to see what fails.", RUN_TESTS]

    last = request.results[-1]
    if last.name == "Bash" and re.search(r"\d+ passed", last.text):
        return respond_to_test_report(
            last.text, [edit for edit in request.results if edit.name == "Edit"]
        )
    if last.is_error or last.name == "Bash":
        return f"I can't go on, because {last.name} answered: {last.text}"
    if last.name == "Grep":
        match = re.search(r"^.+?\.py", last.text, re.MULTILINE)
        return use("Read", file_path=match[0]) if match else "I can't find that function."
    if last.name == "Read":
        return respond_to_file(last)
    return ["Now to check that it worked.", RUN_TESTS]


def respond_to_test_report(report: str, edits: list[ToolResult]) -> Answer:
    passed = re.search(r"(\d+) passed, 0 failed", report)
    if passed and edits:
        path = edits[-1].input["file_path"]
        return f"Fixed. {path} used > where it needed >=. All {passed[1]} tests pass."
    if passed:
        return f"All {passed[1]} tests pass already, so I changed nothing."
    if edits:
        return "I made an edit, but the tests still fail."
    if call := re.search(r"assertEqual\(((\w+)\(.*?\))", report):
        return [f"{call[1]} gives the wrong answer.", use("Grep", pattern=f"def {call[2]}")]
    return "A test fails, but I can't tell which function is at fault."


def respond_to_file(file: ToolResult) -> Answer:
    line = re.search(r"if \w+ > \w+:", file.text)
    if not line:
        return f"I read {file.input['file_path']} and can't see what is wrong."
    old, new = line[0], line[0].replace(">", ">=")
    edit = use("Edit", file_path=file.input["file_path"], old_string=old, new_string=new)
    return ["The comparison leaves out an order that is exactly at the limit.", edit]


def require_prompt(prompt: str) -> Callable[[Script], Script]:
    """Return a decorator that limits a script to `prompt`."""

    def decorate(script: Script) -> Script:
        @wraps(script)
        def respond(request: Request) -> Answer:
            return script(request) if request.prompt == prompt else explain_unknown_prompt(prompt)

        return respond

    return decorate
