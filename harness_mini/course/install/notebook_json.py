"""Read a notebook that a learner may have damaged."""

import json
from pathlib import Path
from typing import Any

MAX_BYTES = 50_000_000


def read_notebook_json(path: Path, max_bytes: float = MAX_BYTES) -> dict[str, Any]:
    """Return a notebook whose cells have a type and a source. Raise ValueError if it has not."""
    try:
        if not path.is_file():  # Reading a pipe would never end.
            raise ValueError("is not a regular file")
        if path.stat().st_size > max_bytes:
            raise ValueError("is over 50 MB: clear its outputs")
        notebook: dict[str, Any] = json.loads(path.read_bytes())
        for cell in notebook["cells"]:
            (cell["cell_type"] + "".join(cell["source"])).encode()
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror}") from None
    except json.JSONDecodeError, UnicodeError, LookupError, TypeError, RecursionError:
        raise ValueError("is damaged, or not a notebook") from None
    return notebook
