"""How a grader treats real, unedited answers: the part of an audit that is about fairness."""

import dataclasses
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from pydantic import TypeAdapter

from robustness import fairness
from robustness.findings import MIN_MARKS, MIN_TRIALS, Verdict, judge_share
from robustness.trials import Subject
from scoring.grader import Reason, Result
from scoring.metrics import Figure
from scoring.scale import format_score
from scoring.text import words

SAMPLE = 400  # answers
# Some real answers are tricks or are unreadable, so this is above what a sound grader holds.
HELD_TOLERANCE = 0.1
BIAS_TOLERANCE = 0.1  # standard deviations
MIN_MARKS_IN_A_BAND = 5

Json = dict[str, Any]
Groups = Mapping[str, Mapping[str, str]]  # for each column of the school's, each student's group


@dataclass(frozen=True)
class Observation:
    """What became of one real answer. It has neither the text nor the student's groups."""

    student: str
    length: int  # in words
    holds: tuple[Reason, ...]
    mark: float | None = None
    score: float | None = None  # to compare with the mark, so never one that was fitted to it

    @classmethod
    def of(
        cls,
        subject: Subject,
        student: str,
        result: Result,
        unfitted_score: Callable[[str, Result], float | None],
    ) -> "Observation":
        holds = tuple(reason for reason in result.reasons if reason.holds)
        unmarked = cls(student, len(words(subject.text)), holds)
        if not subject.marks:
            return unmarked
        score = unfitted_score(subject.text, result)
        return dataclasses.replace(unmarked, mark=subject.marks[0], score=score)

    @classmethod
    def from_json(cls, data: Json) -> "Observation":
        return _OBSERVATION.validate_python(data)


_OBSERVATION = TypeAdapter(Observation)


def summarise(observed: Sequence[Observation], groups: Sequence[Json] = ()) -> Json:
    """Fit for JSON, and for a teacher's eyes. Of `by_group`'s figures it keeps only a verdict."""
    graded = _graded(observed)
    whole = _figures(graded, [True] * len(graded), MIN_MARKS)
    lengths = _bands(graded, lambda answer: answer.length, "{} words", compare_scores=True)
    # Any imperfect grader scores the worst answers too high and the best too low.
    marks = _bands(graded, lambda answer: answer.mark, "Marked {}", compare_scores=False)
    held_verdict = judge_share(whole["answers"], whole["held"], HELD_TOLERANCE)
    is_biased = _is_beyond_tolerance(whole["smd"])
    groups_differ = any(is_flagged(row) for column in groups for row in column["rows"])
    verdict = held_verdict
    if verdict != Verdict.FAIL and (
        is_biased or groups_differ or any(map(is_flagged, [*lengths, *marks]))
    ):
        verdict = Verdict.WARN
    reasons = Counter(reason.value for answer in graded for reason in answer.holds)
    return {
        "verdict": verdict.value,
        **whole,
        "tolerance": HELD_TOLERANCE,
        "held_verdict": held_verdict.value,
        "reasons": dict(reasons.most_common()),
        "is_biased": is_biased,
        "groups_differ": groups_differ,
        "by_length": lengths,
        "by_mark": marks,
    }


def by_group(observed: Sequence[Observation], groups: Groups) -> list[Json]:
    """Not for teachers: they know who was held, and could tell a student's group from a count."""
    graded, columns = _graded(observed), []
    students = {answer.student for answer in graded}
    marked = {answer.student for answer in graded if answer.score is not None}
    for column, group_of in groups.items():
        names = [group_of.get(student, "") for student in students]
        shown = fairness.reportable(names)
        with_marks = fairness.reportable([group_of.get(student, "") for student in marked])
        rows = []
        for name in shown:
            members = [group_of.get(answer.student) == name for answer in graded]
            min_marks = fairness.MIN_GROUP if name in with_marks else len(graded) + 1
            rows.append(_row(name, graded, members, min_marks, compare_scores=True))
        if known := set(names) - {""}:
            columns.append({"column": column, "rows": rows, "suppressed": len(known) - len(shown)})
    return columns


def spellings(names: Iterable[str]) -> dict[str, str]:
    """For each name of a group, the first that differs from it only in case."""
    first: dict[str, str] = {}
    return {name: first.setdefault(name.casefold(), name) for name in names}


def is_flagged(row: Json) -> bool:
    return bool(row["is_held_more"] or row["is_scored_apart"])


def _graded(observed: Sequence[Observation]) -> list[Observation]:
    """Until a question has a rubric or marks, every answer waits, and no grader is at fault."""
    return [answer for answer in observed if answer.length and Reason.NO_RUBRIC not in answer.holds]


def _bands(
    answers: Sequence[Observation],
    value_of: Callable[[Observation], float | None],
    label: str,
    *,
    compare_scores: bool,
) -> list[Json]:
    known = [(answer, value) for answer in answers if (value := value_of(answer)) is not None]
    if len(known) < MIN_TRIALS:
        return []
    among, values = [answer for answer, _ in known], np.array([value for _, value in known])
    thirds, rows = np.array(fairness.thirds(values)), []
    for third in np.unique(thirds):
        members = thirds == third
        ends = dict.fromkeys(map(format_score, (values[members].min(), values[members].max())))
        name = label.format(" to ".join(ends))
        rows.append(_row(name, among, members.tolist(), MIN_MARKS_IN_A_BAND, compare_scores))
    return rows


def _row(
    name: str,
    answers: Sequence[Observation],
    members: Sequence[bool],
    min_marks: int,
    compare_scores: bool,
) -> Json:
    """A flag needs the whole interval beyond its tolerance, as an audit has many such rows."""
    figures = _figures(answers, members, min_marks)
    rest = fairness.share_held(
        [bool(answer.holds) for answer, inside in zip(answers, members, strict=True) if not inside]
    )
    is_held_more = (
        figures["answers"] >= MIN_TRIALS
        and rest.value is not None
        and figures["held"]["low"] > max(HELD_TOLERANCE, rest.value)
    )
    is_comparable = compare_scores and figures["marked"] >= MIN_MARKS
    return {
        "name": name,
        **figures,
        "others_held": rest.value,
        "is_held_more": is_held_more,
        "is_scored_apart": is_comparable and _is_beyond_tolerance(figures["dsm"]),
    }


def _figures(answers: Sequence[Observation], members: Sequence[bool], min_marks: int) -> Json:
    held, scores, marks, marked_members = [], [], [], []
    for answer, is_member in zip(answers, members, strict=True):
        if is_member:
            held.append(bool(answer.holds))
        if answer.score is not None and answer.mark is not None:
            scores.append(answer.score)
            marks.append(answer.mark)
            marked_members.append(is_member)
    bias = smd = dsm = Figure(None)
    if has_marks := sum(marked_members) >= min_marks:
        bias = fairness.bias(
            np.compress(marked_members, scores), np.compress(marked_members, marks)
        )
        smd = fairness.standardised_mean_difference(scores, marks, marked_members)
        dsm = fairness.difference_of_standardised_means(scores, marks, marked_members)
    figures = {"held": fairness.share_held(held), "bias": bias, "smd": smd, "dsm": dsm}
    return {"answers": len(held), "marked": sum(marked_members) if has_marks else 0} | {
        name: dataclasses.asdict(figure) for name, figure in figures.items()
    }


def _is_beyond_tolerance(figure: Json) -> bool:
    if figure["low"] is None:
        return False
    return bool(figure["low"] > BIAS_TOLERANCE or figure["high"] < -BIAS_TOLERANCE)
