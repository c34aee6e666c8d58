"""A substring index over rules. It avoids matching every rule against every text."""

import re
from collections import Counter, defaultdict

from harness_mini.permissions import Rule
from harness_mini.permissions.rules import SPECIFIER_TOOLS

WORD = re.compile("[a-z0-9]+")
MAX_SUBSTRING_LENGTH = 8


def normalize_pattern(rule: Rule) -> str:
    """Give equivalent rules one spelling: `git:*` becomes `git *`, and no pattern `*`."""
    return re.sub(r"(?<!^domain):\*$", " *", rule.specifier or "*")


def extract_substrings(rule: Rule) -> list[str]:
    """Return substrings that any text matching `rule` must contain, or [""]."""
    pattern = (
        normalize_pattern(rule).lower().removeprefix("domain:" if rule.tool == "WebFetch" else "")
    )
    if rule.tool not in SPECIFIER_TOOLS or re.search(r"[:\[]|\.\.", pattern):
        return [""]  # these can match text that lacks their literal words
    return [word[-MAX_SUBSTRING_LENGTH:] for word in WORD.findall(pattern)] or [""]


class RuleIndex:
    """Indexes each rule by its least frequent required substring."""

    def __init__(self, rules: list[Rule]) -> None:
        self.rules = rules
        self.positions: dict[str, list[int]] = defaultdict(list)
        substrings = [extract_substrings(rule) for rule in rules]
        frequencies = Counter(
            substring for rule_substrings in substrings for substring in rule_substrings
        )
        for position, rule_substrings in enumerate(substrings):
            self.positions[
                min(
                    rule_substrings, key=lambda substring: (frequencies[substring], -len(substring))
                )
            ].append(position)

    def find_candidates(self, text: str) -> list[Rule]:
        """Return the rules that may match `text`, in their original order of precedence."""
        substrings = {""} | {
            word[start : start + size]
            for word in set(WORD.findall(text.lower()))
            for start in range(len(word))
            for size in range(1, min(MAX_SUBSTRING_LENGTH, len(word) - start) + 1)
        }
        matches = (
            position for substring in substrings for position in self.positions.get(substring, ())
        )
        return [self.rules[position] for position in sorted(matches)]
