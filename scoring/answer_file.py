"""Reads sheets of answers and of marked answers, and finds each answer's question.

Whatever is left out of a sheet is logged as a warning, which a command shows on standard error.
"""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from scoring.errors import InputError
from scoring.formats.attempts import numbers_of
from scoring.formats.entries import (
    MOST_ROWS_NAMED,
    Entry,
    Topic,
    entries_of,
    files_left_out,
    has_other_types,
    left_out,
    likeliest,
    other_traits_left_out,
    read_sheets,
    rows_left_out,
)
from scoring.formats.files import DEFAULT_ENCODING, Source
from scoring.formats.prompts import same_prompt, wordings
from scoring.formats.reports import Kind
from scoring.formats.sheet import Table, column_key, worksheets_named
from scoring.grader import Mark
from scoring.question import Question
from scoring.text import check_length

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Student:
    """Both are empty where the sheet names nobody."""

    name: str = ""
    id: str = ""

    def __bool__(self) -> bool:
        return bool(self.key)

    @property
    def key(self) -> str:
        return (self.id or self.name).casefold()


@dataclass(frozen=True)
class SheetAnswer:
    id: str
    question: Question
    text: str
    marks: tuple[float, ...] = ()  # the total, then each trait
    student: Student = Student()
    groups: tuple[str, ...] = ()  # its cell in each of the columns that were asked for
    attempt: float | None = None  # none with no student, or where the order is not clear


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
    worksheets: Sequence[str] = (),
) -> list[SheetAnswer]:
    """Answers with no `answer_id` column are numbered from 1. Any row may lack a mark."""
    answers, matches = [], _matched(path, questions, encoding, worksheets)
    attempts = _attempts(matches)
    for match in matches:
        entry, question = match.entry, match.question
        with entry.naming_the_row():
            check_length(entry.text)
            marks: tuple[float, ...] = ()
            if with_marks and entry.is_marked(question, zeros_are_marks=zeros_are_marks):
                mark = entry.mark(question)
                marks = (mark.score, *mark.traits)
            groups = tuple(" ".join(entry.row.text(column).split()) for column in group_columns)
            answers.append(
                SheetAnswer(
                    _id(entry, match.number),
                    question,
                    entry.text,
                    marks,
                    _student(entry),
                    groups,
                    attempts.get(match.number),
                )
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
    worksheets: Sequence[str] = (),
) -> list[Mark]:
    """The sheet may be partly marked, but not wholly unmarked.

    A zero that may mean “not marked” is left out, unless `zeros_are_marks`.
    """
    marks, unmarked, matches = [], [], _matched(path, questions, encoding, worksheets)
    for match in matches:
        entry, question = match.entry, match.question
        with entry.naming_the_row():
            lacks_column = entry.layout.kind == Kind.PLAIN and not entry.has_columns_of_marks(
                question
            )
            if entry.is_marked(question, zeros_are_marks=zeros_are_marks) or lacks_column:
                marks.append(entry.mark(question))  # which names the column that is lacking
            elif entry.is_written and not _is_left_out_for_another_reason(match):
                unmarked.append(entry.row)
    unread = [] if zeros_are_marks else _zeros_left_out(matches)
    unread += _other_traits_left_out(matches)
    if matches and not marks:
        raise InputError(". ".join([f"{path}: no answer in it has a teacher’s mark", *unread]))
    machines = [match.entry.row for match in matches if match.entry.by_machine]
    _tell(path, [*unread, *left_out(machines, "since a machine’s grade is not a mark")])
    _tell(path, left_out(unmarked, "of the marks, since no mark is given there"))
    return marks


def asks(topic: Topic, question: Question) -> bool:
    """Whether the sheet has the question's wording."""
    return any(same_prompt(topic.prompt, wording) for wording in wordings(question))


def _tell(path: Source | str, sentences: Iterable[str]) -> None:
    for sentence in sentences:
        logger.warning("%s: %s", path, sentence)


def _is_left_out_for_another_reason(match: _Match) -> bool:
    entry = match.entry
    return entry.by_machine or entry.is_doubtful_zero or entry.is_on_other_traits(match.question)


def _student(entry: Entry) -> Student:
    return Student(entry.student_name, entry.student_id)


def _attempts(matches: Sequence[_Match]) -> dict[int, float]:
    """By the answer's number. Grading goes on where a student's attempts have no clear order."""
    groups: dict[tuple[str, str], list[_Match]] = {}
    shared = _shared_ids(match.entry for match in matches)
    for match in matches:
        if (student := _student(match.entry)) and student.key not in shared:
            groups.setdefault((student.key, match.question.id), []).append(match)
    attempts: dict[int, float] = {}
    faults = list(shared.values())
    for group in groups.values():
        try:
            numbers = numbers_of([match.entry for match in group])
            attempts.update(zip((match.number for match in group), numbers, strict=True))
        except InputError as error:
            faults.append(str(error))
    for fault in list(dict.fromkeys(faults))[:MOST_ROWS_NAMED]:
        logger.warning("%s. Until then, `grade` gives this student no total.", fault)
    return attempts


def _shared_ids(entries: Iterable[Entry]) -> dict[str, str]:
    """By key, a fault for each id that has two names, as where each class numbers from 1."""
    first_with: dict[str, Entry] = {}
    faults: dict[str, str] = {}
    for entry in entries:
        if (student := _student(entry)).id and student.name:
            first = first_with.setdefault(student.key, entry)
            if first.student_name.casefold() != student.name.casefold():
                faults.setdefault(
                    student.key,
                    f"{entry.row.place}: {first.row.place} has the same student id, but another "
                    "name. Give each student one name, and an id of their own",
                )
    return faults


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
    in_report = entry.layout.kind not in (Kind.PLAIN, Kind.MOODLE_WORKSHEET)
    return (in_report and (entry.student_id or entry.student_name)) or str(number)


def _matched(
    path: Source, questions: Mapping[str, Question], encoding: str, worksheets: Sequence[str]
) -> list[_Match]:
    """A worksheet that is named after a question holds the answers to that one."""
    tables = read_sheets(path, encoding)
    chosen = _named(path, tables, worksheets) if worksheets else likeliest(tables)
    are_questions = all(_named_after(table, questions) for table in chosen)
    if len(chosen) > 1 and not (worksheets or are_questions):
        raise InputError(
            f"{path}: {worksheets_named(chosen)} could be meant. Name each one to read with "
            "--sheet, or with --marked-sheet in the file of marks"
        )
    matches: list[_Match] = []
    for table in chosen:
        named = _named_after(table, questions) if len(tables) > 1 else None
        asked = {named: questions[named]} if named else questions
        matches += _matched_in(table, asked, first=matches[-1].number + 1 if matches else 1)
    return matches


def _named_after(table: Table, questions: Mapping[str, Question]) -> str | None:
    """The question's id. Case and punctuation count only where they tell `1-1` from `11`."""
    if table.worksheet in questions:
        return table.worksheet
    alike = [name for name in questions if column_key(name) == column_key(table.worksheet)]
    return alike[0] if len(alike) == 1 else None


def _named(path: Source, tables: Sequence[Table], worksheets: Sequence[str]) -> list[Table]:
    by_name = {table.worksheet.strip().casefold(): table for table in tables}
    if "" in by_name:
        raise InputError(f"{path}: this is a text file, and only a workbook has worksheets")
    wanted = {name.strip().casefold(): name for name in worksheets}
    for key, name in wanted.items():
        if key not in by_name:
            raise InputError(
                f"{path}: no worksheet “{name}” has a header of answers, "
                f"unlike {worksheets_named(tables)}"
            )
    return [by_name[key] for key in wanted]


def _matched_in(table: Table, questions: Mapping[str, Question], first: int) -> list[_Match]:
    path, entries = table.name, entries_of(table)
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
        for number, entry in enumerate((e for e in entries if is_plain or e.topic in found), first)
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
    path: str, topics: Iterable[Topic], questions: Mapping[str, Question]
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
