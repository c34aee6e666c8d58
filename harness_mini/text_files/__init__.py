"""Decoding and atomic writes. Any layer may import this package; it imports no other."""

from harness_mini.text_files.atomic import write_atomically
from harness_mini.text_files.decoding import DecodedText, decode_text, open_text

__all__ = ["DecodedText", "decode_text", "open_text", "write_atomically"]
