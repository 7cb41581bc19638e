"""The folder for the embedded database and broker, keys and trained models."""

import contextlib
import os
import secrets
import stat
import tempfile
from pathlib import Path
from typing import Any

import platformdirs

from scoring.errors import GradeloopError

DEFAULT = platformdirs.user_data_path("gradeloop")
OTHERS = stat.S_IRWXG | stat.S_IRWXO


def folder() -> Path:
    """Closed to other users. Raises `GradeloopError` if it cannot be made or read."""
    home = Path(os.environ.get("GRADELOOP_HOME") or DEFAULT).expanduser().resolve()
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise GradeloopError(f"GRADELOOP_HOME {home}: {error.strerror}") from error
    if not os.access(home, os.X_OK):
        raise GradeloopError(f"GRADELOOP_HOME {home}: this user may not look there")
    if not home.stat().st_mode & stat.S_ISVTX:  # the mark of a folder for everybody, such as /tmp
        _close_to_others(home)
    return home


def check_writable() -> None:
    """Raises `GradeloopError` if this user cannot write to the folder."""
    if not os.access(home := folder(), os.W_OK):
        raise GradeloopError(f"GRADELOOP_HOME {home}: this user may not write there")


def close_database(connection: Any, **signal: Any) -> None:
    """For `connection_created`. SQLite's files can lie in a folder that is not ours to close."""
    if connection.vendor == "sqlite":
        for suffix in ("", "-wal", "-shm"):
            _close_to_others(Path(f"{connection.settings_dict['NAME']}{suffix}"))


def secret_key() -> str:
    """Made on first use. Processes that start together all end up with the first one's key."""
    path = folder() / "secret_key"
    try:
        if not path.exists():
            with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                with contextlib.suppress(FileExistsError):
                    path.hardlink_to(draft.name)
        return path.read_text().strip()
    except OSError as error:
        raise GradeloopError(f"the secret key {path}: {error.strerror}") from error


def replace_secret_key(key: str) -> Path:
    """A process that starts meanwhile reads the old key or the new one, never half of one."""
    path = folder() / "secret_key"
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(key)
    return Path(draft.name).replace(path)


def _close_to_others(path: Path) -> None:
    """Only its owner can, and a mounted volume often belongs to root."""
    with contextlib.suppress(OSError):
        mode = stat.S_IMODE(path.stat().st_mode)
        if mode & OTHERS:
            path.chmod(mode & ~OTHERS)
