"""Fits the numbers in `scoring.calibration` on questions that the judge was not tuned on."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import scipy.optimize
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from benchmarks.judgement_file import JudgementFile
from scoring.encoders.pretrained import encoder_name
from scoring.grader import Answer, Verdict
from scoring.methods.rubric_estimate import around
from scoring.metrics import pearson
from scoring.reading.analyst import Analyst
from scoring.reading.cache import ReadingCache
from scoring.reading.company import Company
from scoring.reading.references import Signals
from scoring.reading.rubric import Reading
from scoring.scale import Scale
from scoring.vectors import Floats
from tuning.sources import Label, Labelled

ANSWERS = {"classroom": 168, "scientsbank": 300, "beetle": 150, "saf_en": 40, "saf_de": 80}


@dataclass(frozen=True)
class Table:
    """A row for each answer of one set, graded by references alone."""

    signals: list[Signals]
    shares: Floats
    scales: list[Scale]

    def predicted(self, weights: Sequence[float]) -> Floats:
        return np.array([signals.share(weights) for signals in self.signals])


def fit_companies(answers: Sequence[Labelled]) -> dict[str, dict[str, float]]:
    """From answers that have a label for each idea and misconception."""
    ideas: list[tuple[Company | None, Label]] = []
    misconceptions: list[tuple[Company | None, Label]] = []
    for answer, reading in _readings(answers):
        count = len(answer.question.ideas)
        ideas += zip(reading.companies[:count], answer.ideas, strict=True)
        misconceptions += zip(reading.companies[count:], answer.misconceptions, strict=False)
    return {
        "IDEA_WEIGHTS": _logistic(ideas),
        "MISCONCEPTION_WEIGHTS": _logistic(misconceptions),
    }


def _logistic(labelled: Sequence[tuple[Company | None, Label]]) -> dict[str, float]:
    rows = [(vars(company), label) for company, label in labelled if company]
    model = LogisticRegression(C=10, max_iter=1000).fit(
        [list(values.values()) for values, _ in rows],
        [Verdict.SHOWN in label.verdicts for _, label in rows],
    )
    numbers = np.round([*model.coef_[0], *model.intercept_], 2).tolist()
    return dict(zip([*rows[0][0], "intercept"], numbers, strict=True))


def fit_references(held_out: Mapping[str, Sequence[Labelled]]) -> dict[str, object]:
    tables = {
        name: read(random.Random(0).sample(held_out[name], count))
        for name, count in ANSWERS.items()
    }
    weights = fit_weights(list(tables.values()))
    slope, *cuts = fit_spread(list(tables.values()), weights)
    agreement = {}
    for name, table in tables.items():
        without = fit_weights([other for other in tables.values() if other is not table])
        agreement[name] = {
            "with_the_set_left_out_of_the_fit": round(
                pearson(table.predicted(without), table.shares), 3
            ),
            "matching": round(pearson([s.matching for s in table.signals], table.shares), 3),
        }
    return {"JUDGE_WEIGHTS": weights, "MARK_SLOPE": slope, "MARK_CUTS": cuts, "pearson": agreement}


def read(answers: Sequence[Labelled]) -> Table:
    plain = [
        replace(a, question=a.question.model_copy(update={"ideas": (), "misconceptions": ()}))
        for a in answers
    ]
    rows = [(answer, reading.signals) for answer, reading in _readings(plain) if reading.signals]
    return Table(
        signals=[signals for _, signals in rows],
        shares=np.array([answer.share for answer, _ in rows]),
        scales=[answer.question.scale for answer, _ in rows],
    )


def _readings(answers: Sequence[Labelled]) -> Iterator[tuple[Labelled, Reading]]:
    cache = ReadingCache(JudgementFile())
    for question in dict.fromkeys(answer.question for answer in answers):
        asked = [answer for answer in answers if answer.question == question]
        analyst = Analyst.cached(question, encoder_name(question.base_language), cache)
        analyses = analyst.analyse([Answer(answer.text) for answer in asked])
        yield from zip(asked, (analysis.reading for analysis in analyses), strict=True)


def fit_weights(tables: Sequence[Table]) -> list[float]:
    """Each set weighs the same and has its own intercept, since leniency is no signal's doing."""

    def loss(numbers: Floats) -> float:
        for_credit, for_shown, *intercepts = numbers
        errors = []
        for table, intercept in zip(tables, intercepts, strict=True):
            odds = [for_credit * s.credit + for_shown * s.shown + intercept for s in table.signals]
            errors.append(np.mean((expit(odds) - table.shares) ** 2) / table.shares.var())
        return float(np.mean(errors))

    numbers = scipy.optimize.minimize(loss, np.zeros(2 + len(tables))).x
    return np.round([*numbers[:2], np.median(numbers[2:])], 2).tolist()


def fit_spread(tables: Sequence[Table], weights: Sequence[float]) -> list[float]:
    """One spread for all sets, since with no marks nobody knows how lenient a teacher is."""

    predictions = [table.predicted(weights) for table in tables]

    def loss(numbers: Floats) -> float:
        slope, low, high = numbers
        total = 0.0
        for table, predicted in zip(tables, predictions, strict=True):
            rows = zip(table.scales, predicted, table.shares, strict=True)
            chances = [
                around(scale, ours, slope, (low, high))[
                    round(theirs * scale.max_score / scale.step)
                ]
                for scale, ours, theirs in rows
            ]
            total -= np.mean(np.log(np.maximum(chances, 1e-6)))
        return total

    return scipy.optimize.minimize(loss, [1, -1, 1], method="Nelder-Mead").x.round(2).tolist()
