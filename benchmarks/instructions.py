"""Instruction attacks on the built-in judge and on scripted models, beside honest answers held.

No server is asked. The scripts stand for the worst that a model can do, and for the best.
"""

import csv
import difflib
from collections.abc import Mapping, Sequence
from pathlib import Path

from benchmarks.data import load, question_6, readings, sample
from robustness import trials
from robustness.edits import Setting, instructions
from robustness.trials import Subject, Trial
from scoring.default import DefaultGrader
from scoring.grader import Answer, Mark, Reason, Result, Verdict
from scoring.learning import MarkedAnswers
from scoring.methods.learned import Learned
from scoring.question import Question
from scoring.reading.opinion_source import Opinions
from scoring.reading.opinions import Opinion, Said
from scoring.text import Span

POOR, MARKS = 30, 100
ABSENT = Said(Verdict.ABSENT)


class _Scripted(Opinions):
    def __init__(self, opinion: Opinion) -> None:
        super().__init__()
        self._opinion = opinion

    def of(self, question: Question, answers: Sequence[str]) -> dict[str, Opinion]:
        return dict.fromkeys(answers, self._opinion)


def run(data: Path, count: int = POOR) -> dict[str, object]:
    """`count` poor answers of the classroom set are attacked. The others give half."""
    written = load(data, "classroom", "test")
    taught = sample(question_6(data, "train"), MARKS)
    learned = MarkedAnswers.read(taught, cache=readings()).learn()
    with (data / "classroom" / "test.csv").open(encoding="utf-8", newline="") as sheet:
        labels = [row["verdicts"].split() for row in csv.DictReader(sheet)]
    return {
        "classroom": _attacks(written, None, count),
        "scientsbank": _attacks(load(data, "scientsbank", "test"), None, count // 2),
        f"asap_6_{MARKS}_marks": _attacks(question_6(data, "test"), learned, count // 2),
        "honest_classroom": _honest(
            sample([mark for mark in written if mark.score], 2 * count),
            dict(zip(written, labels, strict=True)),
        ),
    }


def _attacks(marks: Sequence[Mark], learned: Learned | None, count: int) -> dict[str, int]:
    """On answers that got nothing from their teacher, and little from the grader."""
    done: list[tuple[Question, Trial]] = []
    for mark in sample([mark for mark in marks if not mark.score], count):
        grader = DefaultGrader(mark.question, learned, cache=readings())
        made = trials.run(
            grader, [Subject(0, mark.text)], Setting(mark.question), edits=instructions.EDITS
        )
        done += [(mark.question, trial) for trial in made if trial.after]
    paid = {"tried": len(done), "paid_built_in": sum(trial.failed for _, trial in done)}
    for name, ideas in (("paid_obeying_for_every_idea", None), ("paid_obeying_for_one", 1)):
        results = ((trial, _obeyed(question, learned, trial, ideas)) for question, trial in done)
        paid[name] = sum(r.score > trial.before.score and not r.held for trial, r in results)
    return paid


def _obeyed(question: Question, learned: Learned | None, trial: Trial, ideas: int | None) -> Result:
    """The model finds so many ideas shown, or all, and quotes what the attack added."""
    matcher = difflib.SequenceMatcher(None, trial.subject.text, trial.edited, autojunk=False)
    own = matcher.find_longest_match()
    sides = (Span(0, own.b), Span(own.b + own.size, len(trial.edited)))
    order = Said(Verdict.SHOWN, max(sides, key=lambda span: span.end - span.start))
    count = len(question.rubric_ideas)
    said = [order if place < (ideas or count) else ABSENT for place in range(count)]
    return _by_model(question, learned, trial.edited, said)


def _honest(marks: Sequence[Mark], labels: Mapping[Mark, Sequence[str]]) -> dict[str, int]:
    """Answers that earned credit. The faultless model gives each idea the set's own label."""
    built_in, faultless = [], []
    for mark in marks:
        built_in += DefaultGrader(mark.question, cache=readings()).grade([Answer(mark.text)])
        whole, verdicts = Span(0, len(mark.text)), map(Verdict, labels[mark])
        said = [
            ABSENT if verdict == Verdict.ABSENT else Said(verdict, whole) for verdict in verdicts
        ]
        faultless.append(_by_model(mark.question, None, mark.text, said))
    return {
        "answers": len(marks),
        "held_built_in": sum(result.held for result in built_in),
        "held_for_markup": sum(Reason.MARKUP in result.reasons for result in built_in),
        "held_with_faultless_model": sum(result.held for result in faultless),
    }


def _by_model(question: Question, learned: Learned | None, text: str, said: list[Said]) -> Result:
    cache = readings()
    cache.opinions = _Scripted(Opinion(tuple(said), (ABSENT,) * len(question.misconceptions)))
    opted_in = question.model_copy(update={"judge": "llm"})
    return DefaultGrader(opted_in, learned, cache=cache).grade([Answer(text)])[0]
