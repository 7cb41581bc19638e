"""Essay-BR with the extra training essays too. Encoding them takes a quarter of an hour."""

import gzip
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.data import grade, load
from scoring.answer_file import read_marks
from scoring.grader import Mark
from scoring.metrics import qwk
from scoring.question_file import read_questions

PAPERS_ESSAYS_FROM = 680  # Anchiêta et al. 2024 kept the test essays that scored this or more


def run(data: Path) -> dict[str, object]:
    folder = data / "essay_br"
    with tempfile.NamedTemporaryFile() as sheet:
        sheet.write(gzip.decompress((folder / "train_extra.csv.gz").read_bytes()))
        sheet.flush()
        extra = read_marks(Path(sheet.name), read_questions(folder / "questions.json"))
    return agreement(data, [*load(data, "essay_br", "train"), *extra])


def agreement(data: Path, taught: Sequence[Mark]) -> dict[str, object]:
    test = load(data, "essay_br", "test")
    ours = np.array([(result.score, *result.traits) for result in grade(test, taught)])
    human = np.array([(mark.score, *mark.traits) for mark in test])
    names = ["total", *(trait.name for trait in test[0].question.traits)]
    return {
        part: {name: round(qwk(ours[rows, n], human[rows, n]), 3) for n, name in enumerate(names)}
        for part, rows in (("all", human[:, 0] >= 0), ("papers", human[:, 0] >= PAPERS_ESSAYS_FROM))
    }
