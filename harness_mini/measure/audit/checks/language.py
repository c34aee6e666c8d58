"""Split English and Japanese prose into affirmative sentences, and recognize other languages."""

import re
import unicodedata

from harness_mini.extensions.parsing.markdown import CODE_SPAN

FENCED_CODE = re.compile(r"^[ \t]*(```|~~~).*?(^[ \t]*\1|\Z)", re.DOTALL | re.MULTILINE)
KANA, KANJI = "ぁ-ヿ", "々一-鿿"
# Frequent in English instructions, and rare as words of other languages.
ENGLISH_WORDS = re.compile(
    r"\b(the|and|with|for|from|that|this|it|its|you|your|are|be|not|or|if|when|then|each|every|all"
    r"|any|into|by|of|to|run|read|write|use|check|make|create|keep|never|always|only|files?)\b",
    re.IGNORECASE,
)
MIN_ENGLISH_SHARE = 0.025  # of words; terse English has about 0.04
MAX_OTHER_SCRIPT_SHARE = 0.15  # of letters

# These look negative, but do not negate the step that contains them.
FALSE_NEGATION = re.compile(
    r"(do not|don['’]t|never) forget|not only"
    r"|な(ければ|くては|いと)(なら|なり|いけ)(ない|ません)"
    r"|(漏らさ|もらさ|忘れ|残ら|残さ|飛ばさ|省略せ|とりあえ|必)ず|(漏れ|もれ|間違い)なく"
    r"|(?<!必要)[がの]ない|ないか|少な[いく]|不要な",
    re.IGNORECASE,
)
# An English negation precedes its scope. A prohibition extends past commas, as in a list of verbs.
ENGLISH_NEGATED = re.compile(
    r"(\b(do not|must not|should not|never|avoid|no need)|n['’]t)\b.*?(?=[;—]| but | instead|$)"
    r"|\b(not|instead of|rather than|without)\b[^,;:—]*",
    re.IGNORECASE,
)
# A Japanese negation follows its scope, which starts at the beginning of the clause.
JAPANESE_NEGATED = re.compile(
    r".*(な[いく]|ません|(?<![まは])ず(?![つれ])|[読込]まず|禁止|厳禁|不要|不可|避け|控え|やめ"
    r"|代わりに|かわりに|ダメ|だめ|NG\b)"
)
JAPANESE_CLAUSE_END = re.compile(r"(?<=[、,])(?<![はをにもがつ][、,])")  # not after a particle
PROHIBITION_LABEL = re.compile(
    r"\W*(don['’]?ts?|do not|never|avoid|bad|wrong|anti-?patterns?|what not to do"
    r"|禁止(事項)?|NG例?|悪い例|アンチパターン|(やって|して)はいけないこと)[*\s]*(:|$)",
    re.IGNORECASE,
)


def normalize_prose(text: str) -> str:
    """Convert full-width characters, and join wrapped lines. Japanese joins without a space."""
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    return re.sub(f" (?:(?=[{KANA}{KANJI}])|(?<=[{KANA}{KANJI}] ))", "", text)


def split_affirmative_sentences(text: str) -> list[str]:
    """Return the sentences of normalized `text`, each without its negated clauses."""
    sentences = []
    for sentence in re.split(r"[.!?] |。", FALSE_NEGATION.sub("", text)):
        if not PROHIBITION_LABEL.match(sentence):
            clauses = JAPANESE_CLAUSE_END.split(ENGLISH_NEGATED.sub("", sentence))
            sentences.append("".join(map(remove_negated_prefix, clauses)))
    return sentences


def remove_negated_prefix(clause: str) -> str:
    negated = JAPANESE_NEGATED.match(clause)
    return clause[negated.end() :] if negated else clause


def is_supported_language(markdown: str) -> bool:
    """Estimate whether the prose is English or Japanese. Under three words counts as English."""
    prose = unicodedata.normalize("NFKC", CODE_SPAN.sub("", FENCED_CODE.sub("", markdown)))
    kana_count, kanji_count = (len(re.findall(f"[{script}]", prose)) for script in (KANA, KANJI))
    is_japanese = kana_count > kanji_count / 10  # Chinese has no kana
    letter_count = sum(map(str.isalpha, prose))
    other_count = len(re.findall(f"[^\\W\\d_A-Za-z{KANA}{KANJI * is_japanese}]", prose))
    if other_count > MAX_OTHER_SCRIPT_SHARE * letter_count:
        return False
    word_count = len(re.findall(r"(?<!\S)[^\W\d_]{2,}", prose))
    is_english = len(ENGLISH_WORDS.findall(prose)) >= MIN_ENGLISH_SHARE * word_count
    return is_japanese or is_english or word_count < 3
