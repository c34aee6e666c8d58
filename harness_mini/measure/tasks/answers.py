"""Decide whether a reply states an expected answer, in English or Japanese.

An occurrence counts only if it is a whole word and is neither negated nor hedged. Japanese has no
spaces, so a word ends where the script changes: 京都 is a word in 京都です but not in 東京都. A
dictionary segmenter is less strict, since it splits 不承認 into 不 and 承認.
"""

from decimal import Decimal

import regex

from harness_mini.measure.tasks.numerals import NUMBER, find_numbers, normalize_answer

type Span = tuple[int, int]

LETTER = r"[\w--[\p{Han}\p{Hiragana}\p{Katakana}ー]]"  # of any script that uses spaces
PARTICLE = "[はがをにでとものへやか]"
# For a phrase that starts or ends in a script: the pattern that must hold at that edge.
BOUNDARIES = {
    LETTER: (
        rf"(?<!{LETTER}-?|[0-9]\.(?=[0-9])|-(?=[0-9]))",
        rf"(?!-?{LETTER}|\.[0-9]|[+#]+(?!{LETTER}))",
    ),
    r"\p{Han}": (r"(?<![\p{Han}--[約計第]])", r"(?![\p{Han}--[様氏殿済]])"),
    r"[\p{Katakana}ー]": (r"(?<![\p{Katakana}ー])", r"(?![\p{Katakana}ー])"),
    r"\p{Hiragana}": (
        rf"(?<![\p{{Hiragana}}--{PARTICLE}])",
        rf"(?=\P{{Hiragana}}|$|{PARTICLE}|だ|さん)",
    ),
}

CONTEXT_LENGTH = 80
MARKUP = regex.compile(r"[*`\"“”「」『』\p{Sc}]")
FILLER = (
    r"(?:an?|the|be|been|being|get|yet|longer|in|at|on|to|by|for|it|it's|is|was|that|this|if"
    r"|whether|think|believe|know|sure|say|have|has|going|able|equal|answer|as|\w+(?:ly|ed))"
)
NEGATED_PREFIX = regex.compile(
    r"(?:(?:\b(?:not|no|never|nor|neither|cannot|without|except|unable|instead of|anything but"
    rf"|(?:other|rather|more|less|fewer|greater) than|at least|at most)|n't)(?: {FILLER})*"
    r"|\b(?:non|maybe|perhaps|or|either)|[0-9] ?(?:~|〜|to|-)(?= ?$)|[≠±<>≤≥]=?(?<![-=]>)|!="
    r"|[不未非無]|または|もしくは|あるいは|[\p{Han}\p{Katakana}0-9]か) ?$"
)
NEGATED_SUFFIX = regex.compile(
    r" ?\?| or\b| (?:is|was)(?: not|n't| wrong| incorrect)"
    r"|[円件個人名回]?(?:以外|以上|以下|未満|または|もしくは|あるいは|か(?=\P{Hiragana}|$|どう|[もなと])|ですか(?!ら)"
    r"|(?:\p{Hiragana}|出来|[致行限言思認])*?"
    r"(?:な[いくし]|なかっ|ません|(?<!は)ず|かね|無[いくし]|不可|不要"
    r"|違[いう]|見送|取り?消|拒否))"
)


def find_spans(text: str, phrase: str, any_japanese_context: bool = False) -> list[Span]:
    """Locate the normalized `phrase` as whole words in the normalized `text`."""
    scripts = [LETTER] if any_japanese_context else list(BOUNDARIES)
    start, end = (
        "".join(BOUNDARIES[s][edge] for s in scripts if regex.match(s, character, regex.V1))
        for edge, character in enumerate([phrase[0], phrase[-1]])
    )
    words = r"\s+".join(regex.escape(word) for word in phrase.split())
    return [match.span() for match in regex.finditer(start + words + end, text, regex.V1)]


def is_affirmed(text: str, span: Span) -> bool:
    """Return False if the words next to `span` negate it, question it or offer an alternative."""
    start, end = span
    before = MARKUP.sub("", text[max(start - CONTEXT_LENGTH, 0) : start])
    after = MARKUP.sub("", text[end : end + CONTEXT_LENGTH])
    return not (NEGATED_PREFIX.search(before) or NEGATED_SUFFIX.match(after))


def states_answer(reply: str, answer: str, prompt: str = "") -> bool:
    """A numeric `answer` must be the last number in `reply`, ignoring those taken from `prompt`."""
    reply, answer = normalize_answer(reply), normalize_answer(answer)
    if NUMBER.fullmatch(answer):
        ignored = set(find_numbers(prompt)) - {Decimal(answer)}
        last = [match for match in NUMBER.finditer(reply) if Decimal(match[0]) not in ignored][-1:]
        spans = [match.span() for match in last if Decimal(match[0]) == Decimal(answer)]
    else:
        spans = find_spans(reply, answer)
    return bool(spans) and all(is_affirmed(reply, span) for span in spans)


def mentions_phrase(reply: str, phrase: str, answer: str = "") -> bool:
    """Return True if `phrase` occurs, even in a Japanese compound, other than inside `answer`."""
    reply, answer = normalize_answer(reply), normalize_answer(answer)
    answer_spans = find_spans(reply, answer) if answer else []
    return any(
        not any(left <= start and end <= right for left, right in answer_spans)
        for start, end in find_spans(reply, normalize_answer(phrase), any_japanese_context=True)
    )
