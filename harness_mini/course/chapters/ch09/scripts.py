"""Chapter 9's script, which only quotes its request, and a team's memory files."""

from harness_mini.course.chapters.ch06.scripts import is_summary_request
from harness_mini.models.script import Answer, Request, use


def quote_instructions(request: Request) -> Answer:
    """To "What about X?", quote the sentences that mention X. To "Read FILE", read it."""
    if is_summary_request(request):
        return "We looked at some files."  # a summary that keeps no detail
    if request.prompt.startswith("Read "):
        file = request.prompt.split()[1]
        if not request.results:
            return use("Read", file_path=file)
        return f"I {'could not' if request.results[-1].is_error else 'have'} read {file}."
    if not request.prompt.startswith("What about "):
        return "Noted."
    topic = request.prompt.removeprefix("What about ").rstrip("?").lower()
    lines = [line.strip("- ") for line in request.text.splitlines() if line.endswith(".")]
    matches = [line for line in lines if topic in line.lower() and '"' not in line]
    quoted = " ".join(f'"{line}"' for line in dict.fromkeys(matches))
    return quoted or "I was told nothing about that."


MEMORY_FILES = {
    "~/.claude/CLAUDE.md": "- Keep answers short, and show the diff before you explain it.\n",
    "CLAUDE.md": """\
# The shop

- Never release on a Friday.
- Run `python run_tests.py` before you say that a change works.
- For anything to do with prices, follow @docs/money.md

<!-- The Friday rule dates from the outage in March. Ask Mika before you drop it. -->
""",
    "docs/money.md": """\
# Money

- Every amount is a whole number of cents, never a float.
- Apply a discount to the goods first, and work out shipping from what is left.
- Round in the customer's favour.
- A refund goes back the way the payment came.
""",
    ".claude/rules/commits.md": "- One change to a commit. The message says why.\n",
    ".claude/rules/tests.md": """\
---
paths:
  - "tests/**"
---
- Fix the code, never the expected value in a test.
""",
    "shop/CLAUDE.md": "- Modules in this package never print.\n",
    "CLAUDE.local.md": "- My staging server is on port 8123.\n",
}
