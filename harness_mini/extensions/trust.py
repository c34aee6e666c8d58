"""Trust records, stored in the user's data directory so that a repository cannot supply one."""

import hashlib
import json
import os
from pathlib import Path

lazy from platformdirs import user_data_path

FORMAT_VERSION = 1


def get_record_path(directory: Path) -> Path:
    """Each directory has its own file, so concurrent processes cannot lose each other's writes."""
    name = hashlib.sha256(os.fsencode(directory.expanduser().resolve())).hexdigest()
    return user_data_path("harness-mini") / "trusted" / f"{name}.json"


def is_trusted(directory: Path) -> bool:
    """Trust is not inherited: trusting ~/code says nothing of what is cloned into it later."""
    try:
        return bool(
            json.loads(get_record_path(directory).read_bytes())["version"] == FORMAT_VERSION
        )
    except OSError, ValueError, LookupError, TypeError:
        return False  # a record that is missing or damaged grants nothing


def trust(directory: Path) -> None:
    record = get_record_path(directory)
    record.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    content = {"version": FORMAT_VERSION, "folder": str(directory.expanduser().resolve())}
    record.write_text(json.dumps(content))


def distrust(directory: Path) -> None:
    get_record_path(directory).unlink(missing_ok=True)
