"""Convert bytes to text, and edited text back to bytes in the same encoding."""

import codecs
import io
import re
from dataclasses import dataclass
from pathlib import Path

lazy import chardet

BOM = "\ufeff"
# For a detected name, the codec that writes any new text back with the same mark and byte order.
WRITABLE_CODECS = {
    "ascii": "utf-8",
    "utf-8-sig": "utf-8",
    "utf-16": "utf-16-{order}",
    "utf-32": "utf-32-{order}",
}
UNICODE_ENCODINGS = (*WRITABLE_CODECS, "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
LEGACY_ENCODINGS = ("cp932", "euc_jis_2004", "cp1252", "gb18030", "cp949")
MIN_CONFIDENCE = 0.2  # chardet's own threshold for reporting a candidate


@dataclass(frozen=True)
class DecodedText:
    """`text` has no byte order mark. Its line endings are those of `data`."""

    data: bytes
    text: str
    encoding: str
    has_bom: bool
    confidence: float

    @property
    def is_unicode(self) -> bool:
        """False for a legacy encoding, which can only be detected statistically."""
        return self.encoding.startswith("utf")

    def encode(self, new_text: str) -> bytes:
        """Encode `new_text` with this encoding and byte order mark, or raise UnicodeError."""
        bom = BOM if self.has_bom else ""
        if (bom + self.text).encode(self.encoding) != self.data:
            raise UnicodeError(f"the file does not round-trip through {self.encoding}")
        # If the detection is wrong, only characters already in the file get the right bytes.
        if self.confidence < MIN_CONFIDENCE and not self.is_unicode:
            new_characters = "".join(set(new_text) - set(self.text))
            if not new_characters.isascii():
                raise UnicodeError(f"{self.encoding} is too uncertain to encode new characters")
        return (bom + new_text.removeprefix(bom)).encode(self.encoding)


def detect_encoding(data: bytes, *, unicode_only: bool = False) -> tuple[str, float]:
    """Return a codec that leaves a byte order mark in the text, and a confidence from 0 to 1."""
    # ASCII says nothing about a legacy encoding, and would drown out a CSV's few other words.
    if data.isascii() and b"\0" not in data:
        return "utf-8", 1.0  # nothing is left to detect
    words = (word for word in re.split(rb"[\n ,;\t]", data) if not word.isascii())
    result = chardet.detect(
        data if b"\0" in data else b" ".join([*words, b""]),
        max_bytes=len(data) + 1,
        include_encodings=UNICODE_ENCODINGS + (() if unicode_only else LEGACY_ENCODINGS),
        no_match_encoding="utf-8" if unicode_only else "cp932",
        compat_names=False,
    )
    name, order = result["encoding"] or "utf-8", "le" if data.startswith(codecs.BOM_LE) else "be"
    return WRITABLE_CODECS.get(name, name).format(order=order), result["confidence"]


def decode_text(
    data: bytes, *, encoding: str | None = None, unicode_only: bool = False
) -> DecodedText:
    """Decode `data` as `encoding`, or as detected. Raise UnicodeDecodeError if that fails.

    Pass `unicode_only` where a wrong detection would be worse than an error, as in settings.
    """
    confidence = 1.0
    if encoding is None:
        encoding, confidence = detect_encoding(data, unicode_only=unicode_only)
    text = data.decode(encoding)
    return DecodedText(data, text.removeprefix(BOM), encoding, text.startswith(BOM), confidence)


def open_text(path: Path | str) -> io.TextIOWrapper:
    """Open a Unicode file of any size for reading. Invalid bytes become U+FFFD."""
    file = Path(path).open("rb")  # noqa: SIM115 (the wrapper closes it)
    sample = file.peek()[:4096]
    encoding, _ = detect_encoding(sample, unicode_only=True)
    if sample.decode(encoding, "replace").startswith(BOM):
        file.read(len(BOM.encode(encoding)))
    return io.TextIOWrapper(file, encoding, errors="replace")
