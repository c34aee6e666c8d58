"""Write a file so that a failure leaves the old content or the new, never a part."""

import errno
import os
from contextlib import suppress
from pathlib import Path
lazy import shutil


def write_atomically(
    path: Path | str, data: bytes, *, exclusive: bool = False, mode: int = 0o666
) -> None:
    """Write `data` to a temporary file beside `path`, then rename it to `path`.

    An existing file keeps its mode, owner and extended attributes, and a symbolic link is
    followed. A new file gets `mode` less the umask; its directory must exist.
    With `exclusive`, raise FileExistsError if `path` exists.
    """
    target = Path(path if exclusive else os.path.realpath(path))
    replacing = not exclusive and target.exists()
    if replacing and not (target.is_file() and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "Read-only or not a regular file", str(path))
    temporary = target.with_name(f".{os.urandom(16).hex()}.tmp")
    try:
        temporary.touch(0o600 if replacing else mode, exist_ok=False)
        with temporary.open("wb") as file:
            if replacing:
                copy_metadata(target, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if exclusive:
            target.touch(mode, exist_ok=False)  # Reserves the name; a rename would overwrite.
        temporary.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # Not the temporary name.
    finally:
        with suppress(OSError):
            temporary.unlink()


def copy_metadata(source: Path, destination: Path) -> None:
    status = source.stat()
    if hasattr(os, "chown"):
        with suppress(OSError):  # Any member may set the group; only root may set the owner.
            os.chown(destination, -1, status.st_gid)
            os.chown(destination, status.st_uid, -1)
    shutil.copystat(source, destination)
    os.utime(destination)
