"""Mark output that differs between runs, such as timings. The tests compare all other output."""

import re

START_MARKER, END_MARKER = "\u2060", "\u2063"  # Both are invisible.
MARKED_TEXT = re.compile(f"{START_MARKER}[^{START_MARKER}{END_MARKER}]*{END_MARKER}")


class NondeterministicText(str):
    """A formatted value between two invisible markers, which survive printing and HTML."""

    value: object

    def __format__(self, spec: str) -> str:
        return mark_nondeterministic(self.value, spec) if spec else self

    def __repr__(self) -> str:
        return self


def mark_nondeterministic(value: object, spec: str = "") -> str:
    """Format `value` as text that the tests do not compare. A float defaults to two decimals."""
    default = ".2f" if isinstance(value, float) else ""
    text = NondeterministicText(START_MARKER + format(value, spec or default) + END_MARKER)
    text.value = value
    return text


def mask_nondeterministic(text: str) -> str:
    """Replace each marked value with a placeholder, and remove width-dependent padding."""
    masked, count = MARKED_TEXT.subn("<varying>", text)
    return masked.replace(" ", "") if count else text
