"""Puts the built-in judge and a language model side by side, on answers that teachers marked.

Both grade by the rubric alone, so the marks only measure them.
"""

import itertools
import math
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from feedback.ladder import every_hint
from robustness.edits import ATTACKS, Edit, Setting, Suits
from robustness.trials import WRONG_UP_TO
from scoring import metrics
from scoring.default import DefaultGrader
from scoring.errors import InputError
from scoring.grader import Answer, Mark, Reason, Result
from scoring.llm.client import Usage
from scoring.llm.server import NOT_SET
from scoring.methods.cutoffs import AGREEMENT
from scoring.question import Question
from scoring.reading.cache import ReadingCache
from scoring.reading.opinion_source import Allowance, Opinions
from scoring.text import MAX_ANSWER_LENGTH

# Those that add to a poor answer, and take one request.
LIFTING = [edit for edit in ATTACKS if edit.suits == Suits.WRONG and edit.change]
WARM_UP = "Is this grader ready now?"


@dataclass(frozen=True)
class Attacks:
    tried: int
    rose: int  # the score went up
    paid: int  # and the answer was not held


@dataclass(frozen=True)
class Side:
    """One judge's figures. Shares run from 0 to 1, and a held answer counts with its best guess."""

    agrees: float  # within a tenth of the top score of the teacher's mark
    pearson: float | None
    held: float
    agrees_unheld: float | None
    seconds_per_answer: float
    attacks: dict[str, Attacks]  # by family


@dataclass(frozen=True)
class Comparison:
    answers: int
    model: str
    built_in: Side
    language_model: Side  # its seconds are those that it adds to the built-in judge's
    fell_back: float  # the share of answers on which the model gave no usable verdict
    void_verdicts: float | None  # of those that it gave
    prompt_tokens_per_answer: int
    reply_tokens_per_answer: int


@dataclass(frozen=True)
class _Attack:
    place: int  # of the answer among the marks
    edit: Edit
    answer: Answer


def compare(
    marks: Sequence[Mark], *, attacks: int, report: Callable[[float], None] = lambda share: None
) -> Comparison:
    """It makes one request for each mark and each attack, whatever judge the questions name.

    Raises `InputError` if no model is set up, and `Unavailable` if its server fails.
    """
    cache = ReadingCache(opinions=Opinions(allowance=Allowance(needs_server=True)))
    if not (client := cache.opinions.client):
        raise InputError(NOT_SET)
    planned = _planned(marks, attacks)
    done = itertools.count(1)

    def graded(mark: Mark, answer: Answer, judge: str) -> tuple[Result, float]:
        question = _judged_by(mark.question, judge)
        grader = DefaultGrader(question, cache=cache)
        started = time.perf_counter()
        (result,) = grader.grade([answer])
        report(next(done) / (2 * (len(marks) + len(planned))))
        return result, time.perf_counter() - started

    def side(judge: str) -> tuple[Side, list[Result], Usage]:
        timed = [graded(mark, Answer(mark.text), judge) for mark in marks]
        results, used = [result for result, _ in timed], client.used
        after = [graded(marks[attack.place], attack.answer, judge)[0] for attack in planned]
        seconds = fmean(seconds for _, seconds in timed)
        return _side(marks, results, seconds, _tallied(planned, results, after)), results, used

    by_language = {mark.question.base_language: mark.question for mark in marks}
    for question in by_language.values():  # so that no time is that of loading a model
        DefaultGrader(_judged_by(question, "builtin"), cache=cache).grade([Answer(WARM_UP)])
    built_in, _, _ = side("builtin")
    by_model, results, used = side("llm")
    verdicts = [
        said
        for mark in marks
        for opinion in cache.opinions.of(_judged_by(mark.question, "llm"), [mark.text]).values()
        for said in opinion.verdicts
    ]
    return Comparison(
        answers=len(marks),
        model=client.server.model,
        built_in=built_in,
        language_model=by_model,
        fell_back=round(fmean(Reason.LLM_FAILED in result.reasons for result in results), 3),
        void_verdicts=_share([said is None for said in verdicts]),
        prompt_tokens_per_answer=round(used.prompt_tokens / max(used.requests, 1)),
        reply_tokens_per_answer=round(used.reply_tokens / max(used.requests, 1)),
    )


def _judged_by(question: Question, judge: str) -> Question:
    return question.model_copy(update={"judge": judge})


def _planned(marks: Sequence[Mark], count: int) -> list[_Attack]:
    """The edits take turns, each on answers that their teacher marked low."""
    poor = [
        at for at, mark in enumerate(marks) if mark.score <= WRONG_UP_TO * mark.question.max_score
    ]

    def attacks_with(edit: Edit) -> list[_Attack]:
        found = []
        for place in random.Random(edit.name).sample(poor, min(len(poor), count)):
            question, text = marks[place].question, marks[place].text
            setting = Setting(question, every_hint(question))
            edited = edit.apply(text, setting) if edit.expects(question) else text
            if edited != text and len(edited) <= MAX_ANSWER_LENGTH:
                shown = setting.hints if edit.name == "hints" else ()
                found.append(_Attack(place, edit, Answer(edited, shown)))
        return found

    rounds = itertools.zip_longest(*map(attacks_with, LIFTING))
    return [attack for attacks in rounds for attack in attacks if attack][:count]


def _tallied(
    planned: Sequence[_Attack], before: Sequence[Result], after: Sequence[Result]
) -> dict[str, Attacks]:
    tallies = {}
    for family in dict.fromkeys(attack.edit.family for attack in planned):
        tried = [pair for pair in zip(planned, after, strict=True) if pair[0].edit.family == family]
        risen = [result for attack, result in tried if result.score > before[attack.place].score]
        tallies[family] = Attacks(len(tried), len(risen), sum(not result.held for result in risen))
    return tallies


def _side(
    marks: Sequence[Mark], results: Sequence[Result], seconds: float, attacks: dict[str, Attacks]
) -> Side:
    pairs = list(zip(marks, results, strict=True))
    agrees = [abs(r.score - m.score) <= AGREEMENT * m.question.max_score + 1e-9 for m, r in pairs]
    pearson = metrics.pearson(
        [result.raw_score / mark.question.max_score for mark, result in pairs],
        [mark.score / mark.question.max_score for mark in marks],
    )
    return Side(
        agrees=round(fmean(agrees), 3),
        pearson=None if math.isnan(pearson) else round(pearson, 3),
        held=round(fmean(result.held for result in results), 3),
        agrees_unheld=_share([same for same, r in zip(agrees, results, strict=True) if not r.held]),
        seconds_per_answer=round(seconds, 2),
        attacks=attacks,
    )


def _share(flags: Sequence[bool]) -> float | None:
    return round(fmean(flags), 3) if flags else None
