"""Reads questions from our YAML or JSON, Moodle XML, GIFT or QTI."""

import itertools
import logging
import re
import textwrap
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from pydantic import ValidationError

from scoring.errors import InputError
from scoring.formats.archive import is_archive, unpack
from scoring.formats.banks import qti
from scoring.formats.banks.gift import read_gift
from scoring.formats.banks.item import Item, Skipped
from scoring.formats.banks.markup import MAX_ELEMENTS, parse_xml
from scoring.formats.banks.moodle_xml import read_moodle
from scoring.formats.files import Source, Upload, load, read_text
from scoring.formats.question_text import parse_json, parse_yaml
from scoring.question import Question, explain

MAX_BYTES = 5_000_000
MAX_BANK_BYTES = 20_000_000  # XML and archives hold pictures too
MAX_ITEMS = 5000

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Found:
    title: str
    question: Question
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Bank:
    found: tuple[Found, ...]
    skipped: tuple[Skipped, ...] = ()


def read_questions(path: Source) -> dict[str, Question]:
    """The file's questions by id, in order. What is left out is logged as a warning."""
    bank = read_bank(path)
    if not bank.found:
        first = bank.skipped[0]
        raise InputError(
            f"{path}: every question was skipped, such as “{first.title}”. {first.reason}"
        )
    for skipped in bank.skipped:
        logger.warning("%s: “%s” is left out. %s", path, skipped.title, skipped.reason)
    for found in bank.found:
        for note in found.notes:
            logger.warning("%s, “%s”: %s", path, found.title, note)
    return {found.question.id: found.question for found in bank.found}


def read_bank(source: Source, language: str = "en") -> Bank:
    """`language` is for the formats that name none."""
    file, suffix = load(source, MAX_BANK_BYTES), PurePath(source.name).suffix.lower()
    if is_archive(file):
        parts = unpack(file, (".xml", ".qti"))
        bank = _from_items(file, _in_xml({f"{file}, {n}": parts[n] for n in parts}), language)
    elif suffix in (".xml", ".qti"):
        bank = _from_items(file, _in_xml({file.name: file.data}), language)
    else:
        text = read_text(file, MAX_BYTES)
        is_ours = re.search(r"^[ -]*prompt:|[\"']prompt[\"'] *:", text, re.MULTILINE)
        if suffix == ".gift" or (suffix == ".txt" and not is_ours):
            bank = _from_items(file, read_gift(file.name, text), language)
        else:
            parse = parse_json if suffix == ".json" else parse_yaml
            bank = _from_ours(file, parse(file, text))
    if not (bank.found or bank.skipped):
        raise InputError(f"{file}: the file holds no question")
    return bank


def unique_id(name: str, taken: Collection[str]) -> str:
    """The name, cut to an id's length, and numbered if it is taken."""
    numbered = (f"{name[:90].strip()} ({number})" for number in itertools.count(2))
    return next(
        free for free in itertools.chain([name[:100].strip()], numbered) if free not in taken
    )


def _in_xml(files: dict[str, bytes]) -> Iterator[Item | Skipped]:
    """An archive's other files, such as its manifest, hold no questions."""
    allowed = MAX_ELEMENTS
    for name, data in files.items():
        root = parse_xml(name, data, allowed)
        allowed -= sum(1 for _ in root.iter())
        if root.tag == "quiz":
            yield from read_moodle(name, root)
        elif root.tag in qti.ROOTS:
            yield from qti.read_qti(name, root)
        elif len(files) == 1:
            raise InputError(f"{name}: this XML is not Moodle’s, nor QTI 1.2 or 2")


def _from_items(file: Upload, items: Iterable[Item | Skipped], language: str) -> Bank:
    found: dict[str, Found] = {}
    skipped = []
    for number, item in enumerate(items, 1):
        if number > MAX_ITEMS:
            raise InputError(f"{file}: the file holds more than {MAX_ITEMS:,} questions")
        if isinstance(item, Skipped):
            skipped.append(item)
        elif not item.prompt:
            skipped.append(Skipped(item.title or f"Question {number}", "Its prompt has no text."))
        else:
            title = item.title or _opening(item.prompt)
            named = {"id": unique_id(item.id or title, found), "language": language}
            question = _checked(item.place, item.fields | named)
            notes = () if item.points else ("It was worth no points, and is now worth 1.",)
            found[question.id] = Found(title, question, item.notes + notes)
    return Bank(tuple(found.values()), tuple(skipped))


def _from_ours(file: Upload, parsed: object) -> Bank:
    entries: list[Any] = parsed if isinstance(parsed, list) else [parsed] if parsed else []
    found: dict[str, Found] = {}
    pools: dict[str, Question] = {}
    for number, entry in enumerate(entries, 1):
        name = entry.get("id") if isinstance(entry, dict) else None
        is_named = isinstance(name, str | int) and name != ""
        place = f"{file}, question {number}" + (f" (id {name})" if is_named else "")
        question = _checked(place, entry)
        try:
            if question.id in found:
                raise InputError("an earlier question has the same id")
            if question.pool:
                pools.setdefault(question.pool, question).check_pool(question)
        except InputError as error:
            raise InputError(f"{place}: {error}") from error
        is_worded = re.search(r"[^\W\d_]{2}", question.id)
        found[question.id] = Found(
            question.id if is_worded else _opening(question.prompt), question
        )
    return Bank(tuple(found.values()))


def _checked(place: str, fields: object) -> Question:
    try:
        question = Question.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"{place}: {explain(error)}") from error
    if "\\u0000" in question.model_dump_json().replace("\\\\", ""):  # PostgreSQL stores none
        raise InputError(f"{place}: its text holds a NUL character. Remove it")
    return question


def _opening(prompt: str) -> str:
    short = textwrap.shorten(prompt[:500], 60, placeholder="…")
    return prompt[:60] if short == "…" else short  # a script without spaces
