"""Normalize text so that equal words and equal numbers have one spelling."""

import unicodedata
from decimal import Decimal

import regex

from harness_mini.measure.strings import ZERO_WIDTH

DIGITS = r"[0-9]+(?:,[0-9]{3}(?![0-9]))*(?:\.[0-9]+)?"
KANJI_DIGITS = str.maketrans("〇零一二三四五六七八九壱弐参", "00123456789123")
SMALL_UNITS = {"十": 10, "百": 100, "千": 1000}
LARGE_UNITS = {"万": 10**4, "億": 10**8, "兆": 10**12}
ENGLISH_UNITS = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}

SUPERSCRIPT = regex.compile("[⁰¹²³⁴-⁹]+")  # NFKC would turn 5² into 52
# Hyphens, the en dash and U+2212. ▲ and △ mark negative amounts in Japanese accounts.
DASH = regex.compile("[\u2010-\u2013\u2212]")
MINUS = regex.compile(
    r"(?:-|(?<![0-9] )(?:\bminus|\bnegative) |マイナス ?|[▲△] ?|(?<![\p{Katakana}ー])ー)"
    r"(\p{Sc}?)(?=\.?[0-9一二三四五六七八九十百千])"
)
# 1,200 or 1.2万 or 1億2000万 or 3 million.
DIGIT_NUMERAL = regex.compile(
    rf"(?<![0-9a-z_]|[0-9]\.){DIGITS}(?: ?[十百千万億兆]+(?: ?{DIGITS})?){{0,16}}"
    rf"(?: (?:{'|'.join(ENGLISH_UNITS)})\b)?"
)
# 四百三十五, but not the kanji of a word such as 一般, 統一 or 千葉.
KANJI_NUMERAL = regex.compile(
    r"(?<![[\p{Han}0-9]--[約計第]])(?![万億兆])[〇零一二三四五六七八九壱弐参十百千万億兆]{1,40}+"
    r"(?![\p{Han}--[円件個人名回本枚台歳年月日行点倍]])",
    regex.V1,
)
# A standalone number: not the 2 of "v2", "day-2", "1.2.3", "1/2" or "1:2". A unit may follow.
NUMBER = regex.compile(
    r"(?<![0-9a-z_.^-]|[0-9][/:⁄]|[0-9]e\+)-?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)"
    r"(?![0-9_]|[-./:⁄^][0-9])(?=[^a-z]|$|(?:[kmc][gm]|[kmgt]b|ms|px|g|yen|usd|jpy)(?![a-z]))"
)


def normalize_answer(text: str) -> str:
    """Apply NFKC and case folding, and rewrite signs and numerals as ASCII decimals."""
    text = unicodedata.normalize("NFKC", SUPERSCRIPT.sub(r"^\g<0>", text))
    text = DASH.sub("-", text.translate(ZERO_WIDTH).casefold()).replace("’", "'")
    text = DIGIT_NUMERAL.sub(lambda match: to_digits(match[0]), MINUS.sub(r"\1-", text))
    # A lone kanji is often not a quantity (一人で), so it counts only if no digit is present.
    min_length = 2 if regex.search("[0-9]", text) else 1
    return KANJI_NUMERAL.sub(
        lambda match: to_digits(match[0]) if len(match[0]) >= min_length else match[0], text
    ).strip()


def to_digits(numeral: str) -> str:
    """Convert one numeral. Without a unit its digits are kept, so 1.10 stays 1.10."""
    numeral = numeral.replace(",", "").translate(KANJI_DIGITS)
    tokens = regex.findall(r"[0-9.]+|[a-z]+|\S", numeral)
    if len(tokens) == 1 and tokens[0] not in SMALL_UNITS:
        return numeral
    total = group = coefficient = Decimal(0)
    for token in tokens:
        if token in SMALL_UNITS:
            group, coefficient = group + (coefficient or 1) * SMALL_UNITS[token], Decimal(0)
        elif unit := LARGE_UNITS.get(token) or ENGLISH_UNITS.get(token):
            total += (group + coefficient) * unit
            group = coefficient = Decimal(0)
        else:
            coefficient = Decimal(token)
    return f"{(total + group + coefficient).normalize():f}"


def find_numbers(text: str) -> list[Decimal]:
    """Return the standalone numbers of `text`, in order."""
    return [Decimal(number) for number in NUMBER.findall(normalize_answer(text))]
