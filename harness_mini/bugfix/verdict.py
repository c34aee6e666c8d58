"""Parse an evaluator's report. A criterion fails unless it has a PASS with evidence."""

import re

CRITERIA = ("behaviour", "spec", "code", "ui")


def parse_faults(report: str, criteria: tuple[str, ...] = CRITERIA) -> list[str]:
    """Return the failed criteria. Each must have exactly one PASS, followed by evidence."""
    text = report.replace("*", "")  # remove Markdown emphasis
    failures = []
    for criterion in criteria:
        verdicts = re.findall(rf"(?im)^[- ]*{criterion}:(.*)", text)
        words = re.findall(r"\w+", " ".join(verdicts))
        if len(verdicts) != 1:
            failures.append(f"{criterion}: expected one verdict, found {len(verdicts)}")
        elif len(words) < 2 or words[0] != "PASS" or "FAIL" in words:
            failures.append(f"{criterion}: {verdicts[0].strip()}")
    return failures
