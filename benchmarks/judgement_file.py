"""Keeps the judge's work in a file, so that a benchmark can be stopped and run again cheaply."""

import dataclasses
import hashlib
import json
import sqlite3
from collections.abc import Collection, Mapping
from pathlib import Path

from scoring.question import Question
from scoring.reading.judgements import Judgement
from scoring.text import Span

DEFAULT = Path("build/judgements.sqlite3")


class JudgementFile:
    def __init__(self, path: Path = DEFAULT) -> None:
        path.parent.mkdir(exist_ok=True)
        self._database = sqlite3.connect(path, timeout=60)
        self._database.execute(
            "CREATE TABLE IF NOT EXISTS judgements (answer, key, fields, PRIMARY KEY (answer, key))"
        )

    def load(self, question: Question, answers: Collection[str]) -> dict[str, Judgement]:
        found = {}
        for answer in answers:
            query = "SELECT key, fields FROM judgements WHERE answer = ?"
            for key, stored in self._database.execute(query, [_digest(answer)]):
                fields = json.loads(stored)
                found[key] = Judgement(**fields | {"span": Span(**fields["span"])})
        return found

    def save(self, question: Question, judged: Mapping[str, Mapping[str, Judgement]]) -> None:
        rows = [
            (_digest(answer), key, json.dumps(dataclasses.asdict(judgement)))
            for answer, by_key in judged.items()
            for key, judgement in by_key.items()
        ]
        with self._database:
            self._database.executemany("INSERT OR IGNORE INTO judgements VALUES (?, ?, ?)", rows)


def _digest(answer: str) -> bytes:
    return hashlib.sha256(answer.encode()).digest()[:16]
