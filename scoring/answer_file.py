"""Reads sheets of answers and of marked answers, and finds each answer's question.

Whatever is left out of a sheet is logged as a warning, which a command shows on standard error.
"""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from scoring.errors import InputError
from scoring.formats.entries import (
    Entry,
    Topic,
    entries_of,
    files_left_out,
    has_other_types,
    left_out,
    other_traits_left_out,
    read_sheet,
    rows_left_out,
)
from scoring.formats.files import DEFAULT_ENCODING, Source
from scoring.formats.layouts import Kind
from scoring.formats.prompts import same_prompt, wordings
from scoring.grader import Mark
from scoring.question import Question
from scoring.text import check_length

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class SheetAnswer:
    id: str
    question: Question
    text: str
    marks: tuple[float, ...] = ()  # the total, then each trait
    student: str = ""  # an id or a name, if the sheet has one
    groups: tuple[str, ...] = ()  # its cell in each of the columns that were asked for


@dataclass(frozen=True)
class _Match:
    number: int  # among all the sheet's answers, so that leaving one out renumbers no other
    entry: Entry
    question: Question


def read_answers(
    path: Source,
    questions: Mapping[str, Question],
    *,
    with_marks: bool = False,
    group_columns: Sequence[str] = (),
    zeros_are_marks: bool = False,
    encoding: str = DEFAULT_ENCODING,
) -> list[SheetAnswer]:
    """Answers with no `answer_id` column are numbered from 1. Any row may lack a mark."""
    answers, matches = [], _matched(path, questions, encoding)
    for match in matches:
        entry, question = match.entry, match.question
        with entry.naming_the_row():
            check_length(entry.text)
            marks: tuple[float, ...] = ()
            if with_marks and entry.is_marked(question, zeros_are_marks=zeros_are_marks):
                mark = entry.mark(question)
                marks = (mark.score, *mark.traits)
            student = entry.student_id or entry.student_name
            groups = tuple(" ".join(entry.row.text(column).split()) for column in group_columns)
            answers.append(
                SheetAnswer(_id(entry, match.number), question, entry.text, marks, student, groups)
            )
    if with_marks and not zeros_are_marks:
        _tell(path, _zeros_left_out(matches))
    if with_marks:
        _tell(path, _other_traits_left_out(matches))
    return answers


def read_marks(
    path: Source,
    questions: Mapping[str, Question],
    *,
    zeros_are_marks: bool = False,
    encoding: str = DEFAULT_ENCODING,
) -> list[Mark]:
    """Every row of a plain sheet needs a mark. An LMS's report may be partly marked.

    A zero that may mean “not marked” is left out, unless `zeros_are_marks`.
    """
    marks, matches = [], _matched(path, questions, encoding)
    for match in matches:
        entry, question = match.entry, match.question
        with entry.naming_the_row():
            layout = entry.layout
            may_lack = layout.kind != Kind.PLAIN or layout.is_own_export or entry.is_doubtful_zero
            if entry.is_marked(question, zeros_are_marks=zeros_are_marks) or not may_lack:
                marks.append(entry.mark(question))
    unread = [] if zeros_are_marks else _zeros_left_out(matches)
    unread += _other_traits_left_out(matches)
    if matches and not marks:
        raise InputError(". ".join([f"{path}: no answer in it has a teacher’s mark", *unread]))
    machines = [match.entry.row for match in matches if match.entry.by_machine]
    _tell(path, [*unread, *left_out(machines, "since a machine’s grade is not a mark")])
    return marks


def asks(topic: Topic, question: Question) -> bool:
    """Whether the sheet has the question's wording."""
    return any(same_prompt(topic.prompt, wording) for wording in wordings(question))


def _tell(path: Source, sentences: Iterable[str]) -> None:
    for sentence in sentences:
        logger.warning("%s: %s", path, sentence)


def _zeros_left_out(matches: Sequence[_Match]) -> list[str]:
    rows = [match.entry.row for match in matches if match.entry.is_doubtful_zero]
    told = left_out(rows, "of the marks, since a 0 here may mean “not marked”")
    return [f"{sentence} If the zeros are marks, add --zeros-are-marks." for sentence in told]


def _other_traits_left_out(matches: Sequence[_Match]) -> list[str]:
    rows = [match.entry.row for match in matches if match.entry.is_on_other_traits(match.question)]
    return other_traits_left_out(rows)


def _id(entry: Entry, number: int) -> str:
    if entry.layout.answer_id is not None:
        return entry.answer_id
    in_report = entry.layout.kind != Kind.PLAIN
    return (in_report and (entry.student_id or entry.student_name)) or str(number)


def _matched(path: Source, questions: Mapping[str, Question], encoding: str) -> list[_Match]:
    table = read_sheet(path, encoding)
    entries = entries_of(table)
    by_topic: dict[Topic, list[Entry]] = {}
    for entry in entries:
        by_topic.setdefault(entry.topic, []).append(entry)
    _tell(path, rows_left_out(table))
    if not entries:
        return []
    is_plain = entries[0].layout.kind == Kind.PLAIN
    if is_plain:
        found = _in_rows(by_topic, questions)
    elif len(by_topic) == len(questions) == 1 and not has_other_types(table):
        found = dict(zip(by_topic, questions.values(), strict=True))
    else:
        found = _in_report(path, by_topic, questions)
    if not found:
        listed = ", ".join(f"“{topic}”" for topic in list(by_topic)[:10])
        raise InputError(
            f"{path}: none of its questions ({listed}) is in the question file. "
            "Give a question the same prompt, or that number as its id"
        )
    for topic in by_topic:
        if (question := found.get(topic)) is None:
            _tell(path, [f"“{topic}” is not in the question file, so its answers are left out."])
        elif topic.prompt not in ("", question.id) and not asks(topic, question):
            _tell(path, [f"“{topic}” is taken for question {question.id}, in other words."])
    matches = [
        _Match(number, entry, found[entry.topic])
        for number, entry in enumerate((e for e in entries if is_plain or e.topic in found), 1)
        if entry.topic in found
    ]
    _tell(path, files_left_out(match.entry for match in matches))
    return [match for match in matches if not match.entry.is_in_a_file]


def _in_rows(
    by_topic: Mapping[Topic, Sequence[Entry]], questions: Mapping[str, Question]
) -> dict[Topic, Question]:
    """Rows that word another question are left out. An unknown id is a mistake."""
    is_one = len(questions) == 1 and sum(bool(topic.prompt) for topic in by_topic) <= 1
    found = {}
    for topic, entries in by_topic.items():
        with entries[0].naming_the_row():
            if topic.name and topic.name not in questions:
                raise InputError(f"question_id “{topic.name[:100]}” is not in the question file")
            if named := questions.get(topic.name or topic.prompt):
                found[topic] = named
                continue
            fitting = [
                question for question in questions.values() if is_one or asks(topic, question)
            ]
            if len(fitting) > 1 or not (fitting or topic.prompt):
                raise InputError("question_id is needed, because there are several questions")
        if fitting:
            found[topic] = fitting[0]
    return found


def _in_report(
    path: Source, topics: Iterable[Topic], questions: Mapping[str, Question]
) -> dict[Topic, Question]:
    """By wording, or else by id. Columns for other questions, such as choices, are left out."""
    topics, found = list(topics), dict[Topic, Question]()
    for question in questions.values():
        worded = [topic for topic in topics if asks(topic, question)]
        named = [topic for topic in worded or topics if topic.name == question.id]
        if not worded and len(named) > 1:
            raise InputError(f"{path}: students were asked different questions as {question.id}")
        for topic in named or worded:
            if found.setdefault(topic, question) is not question:
                raise InputError(
                    f"{path}: the answers to “{topic}” fit both question {found[topic].id} and "
                    f"question {question.id}"
                )
    return found
