"""Parse the options of `harness-mini shadow`."""

from collections.abc import Sequence
from decimal import Decimal, InvalidOperation
from pathlib import Path

from harness_mini.extensions.files import read_text
from harness_mini.i18n import _
from harness_mini.measure.fingerprint import Fingerprint, compute_fingerprint
from harness_mini.measure.strings import normalize_casefold


def require_at_most_one(**options: object) -> None:
    given = [name for name, value in options.items() if value]
    if len(given) > 1:
        flags = [name if name.isupper() else "--" + name.replace("_", "-") for name in given]
        raise ValueError(_(t"{_(' and ').join(flags)} do not go together. Leave one out."))


def parse_rate(text: str) -> float:
    try:
        return float(Decimal(text.removesuffix("%")) / (100 if text.endswith("%") else 1))
    except InvalidOperation:
        raise ValueError(_(t"{text!r} is not a rate. Write it like 0.05 or 5%.")) from None


def parse_thresholds(texts: Sequence[str]) -> tuple[float, dict[str, float]]:
    """Return the default threshold and the per-kind overrides."""
    given = [text.rpartition("=") for text in texts]
    if len({normalize_casefold(kind) for kind, *rest in given}) < len(given):
        raise ValueError(_("--max-miss-rate sets one threshold twice. Leave one out."))
    rates = {kind: parse_rate(value) for kind, separator, value in given}
    return rates.pop("", 0.05), rates


def parse_columns(texts: Sequence[str]) -> dict[str, str]:
    if invalid := [text for text in texts if "=" not in text]:
        raise ValueError(_(t"--column {invalid[0]} has no '='. Write it like --column agent=AI."))
    return {
        normalize_casefold(name): heading
        for name, heading in (text.split("=", 1) for text in texts)
    }


def read_fingerprint(
    model: str | None, prompt: Path | None, tools: Path | None, data: str | None
) -> Fingerprint:
    if not (model and prompt):
        raise ValueError(
            _(
                "A release holds for one configuration. Give --model ID and --prompt FILE, "
                "and --tools FILE and --data NAME if they apply."
            )
        )
    tool_text = read_text(tools) if tools else None
    return compute_fingerprint(model=model, prompt=read_text(prompt), tools=tool_text, data=data)
