"""Detect and redact credentials by pattern."""

import re
from collections.abc import Iterator

from harness_mini.i18n import N_

REDACTED = "[hidden]"

# In each pattern, group 1 is the secret itself.
KEY_PATTERNS = {
    N_(
        "a private key"
    ): r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----((?s:.)*?)(?:-----END|\Z)",
    N_("an API key"): r"(?<![\w-])((?:sk-|[sr]k_live_|AIza|hf_|npm_)[\w-]{24,})",
    N_("an access token"): r"(?<![\w-])((?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-)[\w-]{20,})",
    N_("an AWS key"): r"\b((?:AKIA|ASIA)[A-Z0-9]{16})\b",
    N_("a signed token"): r"(?<![\w-])(eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,})",
    N_(
        "a webhook address"
    ): r"(?:hooks\.slack\.com/services|discord\.com/api/webhooks)/([\w/-]{20,})",
}
CONTEXT_PATTERNS = {
    N_(
        "a password in an address"
    ): r"://[^\s:/@]{0,100}:([^\s/@]{1,200})@(?!localhost|127\.0\.0\.1)",
    N_("a bearer token"): r"\b(?:Bearer|Basic) ([\w.~+/=-]{16,})",
    N_("a password or key"): (
        r"(?i:passw(?:or)?d|[_-]pass|secret|token|(?:api|access|secret)[ _-]?key|パスワード)"
        r"""[*`"']{0,3}(?: ?[:=：]|は| is)[ *]{0,4}[`"']?([^\s`"',;)\\]{6,})"""
    ),
    N_(
        "a login in a command"
    ): r"""(?:--password|--token|--api-key| -u [\w.]+:) ?["']?([^\s"']{6,})""",
}
PATTERNS = {
    name: re.compile(pattern, re.ASCII)
    for name, pattern in (KEY_PATTERNS | CONTEXT_PATTERNS).items()
}
PLACEHOLDER = re.compile(
    r"^[$<{%\[/~.]|[(\[]|://|\.\.\.|xxxx|\*\*\*|your|example|sample|dummy|fake|test|change|secret"
    r"|placeholder|passw|abc123|123456|environ|env\.",
    re.IGNORECASE,
)
# A long run of letters and digits with no recognized prefix or label may still be a credential.
LONG_WORD = re.compile(r"[A-Za-z0-9+=]{16,}")


def find_secrets(text: str) -> Iterator[tuple[int, str]]:
    """Yield the line number and kind of each secret, skipping placeholders."""
    for kind, pattern in PATTERNS.items():
        line, offset = 1, 0
        for match in pattern.finditer(text):
            line, offset = line + text.count("\n", offset, match.start()), match.start()
            if is_real_secret(match[1].strip(), kind):
                yield line, kind


def is_real_secret(value: str, kind: str) -> bool:
    if kind == "a private key":
        return bool(re.search(r"[\w+/]{40}", value))
    mixed = re.search(r"\d", value) and re.search("[A-Za-z]", value) and value.isascii()
    return bool(mixed) and not PLACEHOLDER.search(value)


def redact_secrets(text: str) -> str:
    """Redact every pattern match, placeholders included. Line numbers are preserved."""
    for pattern in PATTERNS.values():
        text = pattern.sub(redact_match, text)
    return text


def redact_for_report(text: str) -> str:
    """Also redact opaque tokens, because a report is shared. This hides commit hashes too."""

    def redact_word(match: re.Match[str]) -> str:
        return REDACTED if len(re.findall(r"\d[A-Za-z]|[A-Za-z]\d", match[0])) >= 4 else match[0]

    return LONG_WORD.sub(redact_word, redact_secrets(text))


def redact_match(match: re.Match[str]) -> str:
    start, end = (index - match.start() for index in match.span(1))
    return match[0][:start] + REDACTED + "\n" * match[1].count("\n") + match[0][end:]
