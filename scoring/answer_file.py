"""Reads sheets of answers and of marked answers, and finds each answer's question."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from scoring.errors import InputError
from scoring.formats.entries import Entry, Topic, entries_of, read_sheet
from scoring.formats.files import Source
from scoring.formats.layouts import Kind
from scoring.grader import Mark
from scoring.question import Question
from scoring.text import check_length, words


@dataclass(frozen=True)
class SheetAnswer:
    id: str
    question: Question
    text: str
    marks: tuple[float, ...] = ()  # the total, then each trait


def read_answers(
    path: Source, questions: Mapping[str, Question], *, with_marks: bool = False
) -> list[SheetAnswer]:
    """Answers with no `answer_id` column are numbered from 1. Any row may lack a mark."""
    answers = []
    for number, (entry, question) in enumerate(_matched(path, questions), 1):
        with entry.naming_the_row():
            check_length(entry.text)
            marks = []
            if with_marks and entry.is_marked:
                mark = entry.mark(question)
                marks = [mark.score, *mark.traits]
            answers.append(SheetAnswer(_id(entry, number), question, entry.text, tuple(marks)))
    return answers


def read_marks(path: Source, questions: Mapping[str, Question]) -> list[Mark]:
    """Every row of a plain sheet needs a mark. An LMS's report may be partly marked."""
    marks, passed_over = [], False
    for entry, question in _matched(path, questions):
        with entry.naming_the_row():
            if entry.is_marked or (entry.layout.kind == Kind.PLAIN and not entry.by_machine):
                marks.append(entry.mark(question))
            else:
                passed_over = True
    if passed_over and not marks:
        raise InputError(f"{path}: no answer in it has a teacher’s mark")
    return marks


def asks(topic: Topic, question: Question) -> bool:
    """Whether the sheet has the question's wording."""
    return bool(topic.prompt) and words(topic.prompt) == words(question.prompt)


def _id(entry: Entry, number: int) -> str:
    if entry.layout.answer_id is not None:
        return entry.answer_id
    in_report = entry.layout.kind != Kind.PLAIN
    return (in_report and (entry.student_id or entry.student_name)) or str(number)


def _matched(path: Source, questions: Mapping[str, Question]) -> Iterator[tuple[Entry, Question]]:
    entries = entries_of(read_sheet(path))
    if entries and entries[0].layout.kind != Kind.PLAIN:
        found = _in_report(path, dict.fromkeys(entry.topic for entry in entries), questions)
        yield from ((entry, found[entry.topic]) for entry in entries if entry.topic in found)
        return
    known: dict[Topic, Question] = {}
    for entry in entries:
        if entry.topic not in known:
            with entry.naming_the_row():
                known[entry.topic] = _in_row(entry.topic, questions)
        yield entry, known[entry.topic]


def _in_row(topic: Topic, questions: Mapping[str, Question]) -> Question:
    if not topic.name and len(questions) == 1:
        return next(iter(questions.values()))
    if topic.name and topic.name not in questions:
        raise InputError(f"question_id “{topic.name[:100]}” is not in the question file")
    if named := questions.get(topic.name or topic.prompt):
        return named
    worded = [question for question in questions.values() if asks(topic, question)]
    if len(worded) != 1:
        raise InputError("question_id is needed, because there are several questions")
    return worded[0]


def _in_report(
    path: Source, topics: Iterable[Topic], questions: Mapping[str, Question]
) -> dict[Topic, Question]:
    """By wording, or else by id. Columns for other questions, such as choices, are left out."""
    topics, found = list(topics), dict[Topic, Question]()
    if len(topics) == len(questions) == 1:
        return {topics[0]: next(iter(questions.values()))}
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
    if not found:
        listed = ", ".join(f"“{topic}”" for topic in topics[:10])
        raise InputError(
            f"{path}: none of its questions ({listed}) is in the question file. "
            "Give a question the same prompt, or that number as its id"
        )
    return found
