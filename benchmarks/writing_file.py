"""Keeps the states of essays' paragraphs in a file, so that a benchmark reads each only once."""

import sqlite3
from pathlib import Path

import numpy as np

from scoring.vectors import Floats

DEFAULT = Path("build/writing.sqlite3")


class WritingFile:
    def __init__(self, path: Path = DEFAULT) -> None:
        path.parent.mkdir(exist_ok=True)
        self._database = sqlite3.connect(path, timeout=60, isolation_level=None)
        self._database.execute("PRAGMA synchronous = OFF")
        self._database.execute("CREATE TABLE IF NOT EXISTS paragraphs (key PRIMARY KEY, states)")

    def get(self, key: bytes) -> Floats | None:
        query = "SELECT states FROM paragraphs WHERE key = ?"
        found = self._database.execute(query, [key]).fetchone()
        return np.frombuffer(found[0], np.float32) if found else None

    def __setitem__(self, key: bytes, states: Floats) -> None:
        row = (key, states.astype(np.float32).tobytes())
        self._database.execute("INSERT OR IGNORE INTO paragraphs VALUES (?, ?)", row)
