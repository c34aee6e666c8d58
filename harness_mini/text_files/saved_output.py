"""Keep the full text of a truncated tool result where the model can read it."""

import hashlib
from pathlib import Path


def save_output(text: str, workspace: Path) -> str | None:
    """Write `text` to a git-ignored .harness-mini/HASH.txt, and return that relative path.

    Return None if it cannot be written, or if a symbolic link could redirect the write.
    """
    data, directory = text.encode(errors="replace"), workspace / ".harness-mini"
    files = {".gitignore": b"*\n", (name := f"{hashlib.sha256(data).hexdigest()[:12]}.txt"): data}
    if directory.is_symlink() or any((directory / file).is_symlink() for file in files):
        return None
    try:
        directory.mkdir(mode=0o700, exist_ok=True)
        for file, content in files.items():
            (directory / file).write_bytes(content)
    except OSError:
        return None
    return f"{directory.name}/{name}"
