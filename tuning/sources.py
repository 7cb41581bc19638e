"""The labelled answers that the judge is tuned on, from the corpus and the open data sets."""

import csv
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from scoring.grader import Verdict
from scoring.question import Question
from scoring.question_file import read_questions
from scoring.text import Span

CORPUS = Path(__file__).parent / "corpus"
HELD_OUT_CORPUS = CORPUS / "held-out"
REAL_SETS = ("scientsbank", "beetle", "saf_en", "saf_de")
SETS = ("corpus", "classroom", *REAL_SETS)
# One in so many of a set's questions is kept out of tuning, to calibrate on.
HELD_OUT_ONE_IN = {
    "classroom": 4,
    "scientsbank": 9,
    "beetle": 7,
    "saf_en": 5,
    "saf_de": 3,
}
LETTERS = {"S": Verdict.SHOWN, "C": Verdict.CONTRADICTED, "N": Verdict.NAMED, "A": Verdict.ABSENT}
PART_BREAK = " | "


@dataclass(frozen=True)
class Label:
    verdicts: frozenset[Verdict]  # any of these is right
    span: Span | None = None  # the deciding words

    @classmethod
    def of(cls, *verdicts: Verdict, span: Span | None = None) -> "Label":
        return cls(frozenset(verdicts), span)


UNKNOWN = Label.of(*Verdict)
NOT_SHOWN = Label.of(Verdict.CONTRADICTED, Verdict.NAMED, Verdict.ABSENT)


@dataclass(frozen=True)
class Labelled:
    source: str
    question: Question
    text: str
    share: float  # of the top score
    kind: str = ""
    ideas: tuple[Label, ...] = ()
    misconceptions: tuple[Label, ...] = ()
    reference: Label = UNKNOWN  # the verdict on the reference as a whole


@dataclass(frozen=True)
class Split:
    training: list[Labelled]
    held_out: list[Labelled]


def read_set(data: Path, name: str) -> Split:
    """Only `train.csv` is read. Whole questions are held out."""
    if name == "corpus":
        return Split(training=list(read_corpus()), held_out=list(read_corpus(HELD_OUT_CORPUS)))
    answers = list(_read_sheet(data / name))
    ids = sorted({answer.question.id for answer in answers}, key=lambda id: zlib.crc32(id.encode()))
    held_out = set(ids[:: HELD_OUT_ONE_IN[name]])
    return Split(
        training=[answer for answer in answers if answer.question.id not in held_out],
        held_out=[answer for answer in answers if answer.question.id in held_out],
    )


def read_corpus(folder: Path = CORPUS) -> Iterator[Labelled]:
    for path in sorted(folder.glob("*.yaml")):
        for entry in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader):
            question = _corpus_question(entry)
            for kind, ideas, misconceptions, mark, parted in entry["answers"]:
                parts = parted.split(PART_BREAK)
                labels = tuple(_label(code, parts) for code in ideas.split())
                yield Labelled(
                    source="corpus",
                    question=question,
                    text=" ".join(parts),
                    share=mark / question.max_score,
                    kind=kind,
                    ideas=labels if question.ideas else (),
                    reference=labels[0] if labels and not question.ideas else UNKNOWN,
                    misconceptions=tuple(_label(code, parts) for code in misconceptions.split()),
                )


def _corpus_question(entry: dict[str, Any]) -> Question:
    fields = {name: entry[name] for name in ("id", "language", "prompt", "max_score", "references")}
    return Question.model_validate(
        fields
        | {"ideas": [{"text": text, "points": 1} for text in entry["ideas"]]}
        | {"misconceptions": [{"text": text} for text in entry.get("misconceptions") or ()]}
    )


def _label(code: str, parts: list[str]) -> Label:
    """`C2` says that the second part of the answer contradicts the idea."""
    if not code[1:]:
        return Label.of(LETTERS[code])
    place = int(code[1:]) - 1
    start = sum(len(part) + 1 for part in parts[:place])
    return Label.of(LETTERS[code[0]], span=Span(start, start + len(parts[place])))


def _read_sheet(folder: Path) -> Iterator[Labelled]:
    questions = read_questions(folder / "questions.json")
    with (folder / "train.csv").open(encoding="utf-8", newline="") as sheet:
        for row in csv.DictReader(sheet):
            question = questions[row["question_id"]]
            share, kind = float(row["score"]) / question.max_score, row.get("kind", "")
            yield Labelled(
                source=folder.name,
                question=question,
                text=row["text"],
                share=share,
                kind=kind,
                ideas=tuple(_idea_label(word, kind) for word in row.get("verdicts", "").split()),
                reference=_reference_label(row.get("label3", ""), share),
            )


def _idea_label(word: str, kind: str) -> Label:
    """The classroom set has no verdict for an idea that is only named."""
    if word == Verdict.ABSENT and kind in ("hedged", "vague"):
        return Label.of(Verdict.NAMED, Verdict.ABSENT)
    return Label.of(Verdict(word))


def _reference_label(label: str, share: float) -> Label:
    if label == "contradictory":
        return Label.of(Verdict.CONTRADICTED)
    if label == "correct":
        return Label.of(Verdict.SHOWN)
    return UNKNOWN if share else NOT_SHOWN
