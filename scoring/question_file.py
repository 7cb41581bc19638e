"""Reads questions from our YAML or JSON, Moodle XML, GIFT or QTI."""

import logging
import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from pydantic import ValidationError

from scoring.errors import InputError
from scoring.formats.archive import is_archive, unpack
from scoring.formats.banks import canvas_course, qti
from scoring.formats.banks.attachments import Attachments
from scoring.formats.banks.gift import read_gift
from scoring.formats.banks.item import Item, Skipped
from scoring.formats.banks.markup import MAX_ELEMENTS, parse_xml
from scoring.formats.banks.moodle_xml import read_moodle
from scoring.formats.banks.prompt import markdown_prompt
from scoring.formats.files import Source, Upload, load, read_text
from scoring.formats.pictures import SUFFIXES, Picture
from scoring.formats.question_text import MAX_ITEMS, parse_json, parse_yaml, too_many_questions
from scoring.question import Question, explain

MAX_BYTES = 5_000_000
MAX_BANK_BYTES = 20_000_000  # XML and archives hold pictures too
OUR_NAMES = ("questions.yaml", "questions.json")  # in an archive, beside their pictures

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Found:
    title: str
    question: Question
    notes: tuple[str, ...] = ()
    pictures: tuple[Picture, ...] = ()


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
        bank = _from_archive(file, language)
    elif suffix in (".xml", ".qti"):
        bank = _from_items(file, _in_xml({file.name: file.data}, Attachments()), language)
    else:
        text = read_text(file, MAX_BYTES)
        is_ours = re.search(r"^[ -]*prompt:|[\"']prompt[\"'] *:", text, re.MULTILINE)
        if suffix == ".gift" or (suffix == ".txt" and not is_ours):
            bank = _from_items(file, read_gift(file.name, text), language)
        else:
            bank = _from_ours(file, text, Attachments())
    if not (bank.found or bank.skipped):
        raise InputError(f"{file}: the file holds no question")
    return bank


class UniqueIds:
    """Makes ids of names: each is cut to an id's length, and numbered if it is taken."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._numbers: dict[str, int] = {}  # the last for each name, so that none is tried twice

    def take(self, name: str) -> str:
        free, stem = name[:100].strip(), name[:90].strip()
        while free in self._taken:
            self._numbers[stem] = self._numbers.get(stem, 1) + 1
            free = f"{stem} ({self._numbers[stem]})"
        self._taken.add(free)
        return free


def _from_archive(file: Upload, language: str) -> Bank:
    parts = unpack(file, (".xml", ".qti", *OUR_NAMES, *SUFFIXES))
    attachments = Attachments({n: parts[n] for n in parts if n.lower().endswith(SUFFIXES)})
    xml = {path: data for path, data in parts.items() if path.lower().endswith((".xml", ".qti"))}
    ours = [path for path in parts if PurePath(path).name in OUR_NAMES]
    if xml or not ours:
        return _from_items(file, _in_xml(xml, attachments, f"{file}, "), language)
    if len(ours) > 1:
        raise InputError(f"{file}: the archive holds {len(ours)} question files. Leave one in it")
    inner = Upload(f"{file}, {ours[0]}", parts[ours[0]])
    return _from_ours(inner, read_text(inner, MAX_BYTES), attachments.beside(ours[0]))


def _in_xml(
    files: dict[str, bytes], attachments: Attachments, within: str = ""
) -> Iterator[Item | Skipped]:
    """An archive's other files, such as its manifest, hold no questions."""
    allowed, copies = MAX_ELEMENTS, canvas_course.BankCopies()
    for path, data in canvas_course.without_plain_copies(files).items():
        name = within + path
        root = parse_xml(name, data, allowed)
        allowed -= sum(1 for _ in root.iter())
        if root.tag == "quiz":
            yield from read_moodle(name, root, attachments.beside(path))
        elif root.tag in qti.ROOTS:
            yield from copies.sift(root, qti.read_qti(name, root, attachments.beside(path)))
        elif len(files) == 1:
            raise InputError(f"{name}: this XML is not Moodle’s, nor QTI 1.2 or 2")
    yield from copies.in_no_quiz()


def _from_items(file: Upload, items: Iterable[Item | Skipped], language: str) -> Bank:
    found: dict[str, Found] = {}
    skipped, ids = [], UniqueIds()
    for number, item in enumerate(items, 1):
        if number > MAX_ITEMS:
            raise too_many_questions(file)
        if isinstance(item, Skipped):
            skipped.append(item)
        elif not item.prompt.text:
            skipped.append(Skipped(item.title or f"Question {number}", "Its prompt has no text."))
        else:
            title = item.title or _opening(item.prompt.words or item.prompt.text)
            named = {"id": ids.take(item.id or title), "language": language}
            question = _checked(item.place, item.fields | named)
            notes = () if item.points else ("It was worth no points, and is now worth 1.",)
            found[question.id] = Found(
                title, question, item.prompt.notes + item.notes + notes, item.prompt.pictures
            )
    return Bank(tuple(found.values()), tuple(skipped))


def _from_ours(file: Upload, text: str, attachments: Attachments) -> Bank:
    parse = parse_json if file.name.lower().endswith(".json") else parse_yaml
    parsed = parse(file, text)
    entries: list[Any] = parsed if isinstance(parsed, list) else [parsed] if parsed else []
    if len(entries) > MAX_ITEMS:
        raise too_many_questions(file)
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
        title = question.id if is_worded else _opening(question.prompt)
        if question.prompt_format == "markdown":
            prompt = markdown_prompt(question.written_prompt, attachments)
            question = _checked(place, entry | {"prompt": prompt.text})
            found[question.id] = Found(title, question, prompt.notes, prompt.pictures)
        else:
            found[question.id] = Found(title, question)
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
