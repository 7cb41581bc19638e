"""The grader: the rubric's estimate, corrected by marks, behind a few fixed rules."""

from collections.abc import Callable, Sequence

import numpy as np

from scoring import calibration, learner
from scoring.copying import blank_out, given_runs
from scoring.cutoffs import Cutoffs
from scoring.encoder import Encoded, load_encoder
from scoring.errors import InputError
from scoring.grader import Answer, Evidence, Mark, Reason, Result
from scoring.language import is_not_english
from scoring.learner import Features, Learned
from scoring.pretrained import ENGLISH, encoder_name
from scoring.question import Question
from scoring.rubric import Reading, RubricReader
from scoring.text import check_length, fold, words
from scoring.vectors import Floats

CHUNK = 128  # answers whose token vectors are in memory at once


class DefaultGrader:
    def __init__(self, question: Question, learned: Learned | None = None) -> None:
        self.question = question
        self._learned = learned
        # Learned vectors mean something only to the encoder that made them.
        self._encoder = load_encoder(
            learned.encoder if learned else encoder_name(question.base_language)
        )
        self._reader = RubricReader(question, self._encoder)
        self._references = {_wording(reference) for reference in question.references}
        self._prompt_runs = given_runs(question, [question.prompt])
        self._hint_runs = given_runs(question, question.written_hints)
        self._cutoffs = _cutoffs(question, learned)

    def grade(self, answers: Sequence[Answer]) -> list[Result]:
        results = []
        for start in range(0, len(answers), CHUNK):
            chunk = answers[start : start + CHUNK]
            read = self._read(chunk)
            for answer, (encoded, reading) in zip(chunk, read, strict=True):
                results.append(self._result(answer, encoded, reading))
        return results

    def _read(self, answers: Sequence[Answer]) -> list[tuple[Encoded, Reading]]:
        own_words = []
        for answer in answers:
            check_length(answer.text)
            shown = given_runs(self.question, answer.hints_shown)
            own_words.append(blank_out(answer.text, self._prompt_runs | self._hint_runs | shown))
        return [(text, self._reader.read(text)) for text in self._encoder.encode(own_words)]

    def _result(self, answer: Answer, encoded: Encoded, reading: Reading) -> Result:
        if _wording(answer.text) in self._references:
            return self._settled(1, 1.0, (), reading.ideas, len(reading.misconceptions))
        if reasons := self._faults(answer, encoded, reading):
            # An answer without words of its own is certain to earn nothing; the others are judged.
            certainty = 1 - calibration.OFF_TOPIC_MISTAKES if words(encoded.text) else 1.0
            missing = tuple(Evidence(0.0) for _ in reading.ideas)
            reasons += self._holds(encoded)
            return self._settled(0, certainty, reasons, missing, len(reading.misconceptions))

        pairs = list(zip(self._cutoffs, self._predict(encoded, reading), strict=True))
        estimates = [cutoffs.raw_score(share) for cutoffs, share in pairs]
        scores = [scale.snap(x) for scale, x in zip(self.question.scales, estimates, strict=True)]
        holds = self._holds(encoded)
        return Result(
            score=round(sum(scores), 6),
            raw_score=sum(estimates),
            confidence=0.0 if holds else float(np.mean([c.confidence(x) for c, x in pairs])),
            reasons=holds,
            ideas=reading.ideas,
            misconceptions=reading.misconceptions,
            traits=tuple(scores) if self.question.traits else (),
        )

    def _predict(self, encoded: Encoded, reading: Reading) -> Floats:
        if not self._learned:
            return np.full(len(self._cutoffs), reading.share)
        features = Features.of([encoded.text], [encoded.vector], [reading.share])
        return self._learned.predict(features)[0]

    def _faults(self, answer: Answer, encoded: Encoded, reading: Reading) -> tuple[Reason, ...]:
        """Why the answer earns nothing, whatever the estimate."""
        if not words(answer.text):
            return (Reason.BLANK,)
        if not words(encoded.text):
            hinted = words(blank_out(answer.text, self._prompt_runs))
            return (Reason.COPIED_HINT if hinted else Reason.COPIED_PROMPT,)
        marked = self._learned.relevance(encoded.vector) if self._learned else 0
        unrelated = max(reading.relevance, marked) < calibration.OFF_TOPIC_COSINE
        if unrelated and not any(idea.found for idea in reading.ideas):
            return (Reason.OFF_TOPIC,)
        return ()

    def _holds(self, encoded: Encoded) -> tuple[Reason, ...]:
        """Why a teacher has to decide."""
        question = self.question
        holds = []
        if self._encoder.name == ENGLISH and is_not_english(encoded.text):
            holds.append(Reason.UNREADABLE_LANGUAGE)
        if not (self._learned or question.references or question.ideas):
            holds.append(Reason.NO_RUBRIC)
        return tuple(holds)

    def _settled(
        self,
        share: int,
        confidence: float,
        reasons: tuple[Reason, ...],
        ideas: tuple[Evidence, ...],
        misconceptions: int,
    ) -> Result:
        score = share * self.question.max_score
        return Result(
            score=score,
            raw_score=score,
            confidence=0.0 if any(reason.holds for reason in reasons) else confidence,
            reasons=reasons,
            ideas=ideas,
            misconceptions=(Evidence(0.0),) * misconceptions,
            traits=tuple(share * trait.max_score for trait in self.question.traits),
        )


def learn(marks: Sequence[Mark], advance: Callable[[int], None] = lambda count: None) -> Learned:
    """Learn from the marks of one question or one pool. `advance` is told of marks as read."""
    if not marks:
        raise InputError("there are no marks to learn from")
    first = marks[0].question
    by_question: dict[Question, list[Mark]] = {}
    for mark in marks:
        by_question.setdefault(mark.question, []).append(mark)
    texts, vectors, priors, shares = [], [], [], []
    for question, own in by_question.items():
        first.check_pool(question)
        grader = DefaultGrader(question)
        for start in range(0, len(own), CHUNK):
            chunk = own[start : start + CHUNK]
            for encoded, reading in grader._read([Answer(mark.text) for mark in chunk]):
                texts.append(encoded.text)
                vectors.append(encoded.vector)
                priors.append(reading.share)
            shares += [mark.shares for mark in chunk]
            advance(len(chunk))
    features = Features.of(texts, vectors, priors)
    return learner.fit(encoder_name(first.base_language), features, np.array(shares))


def _cutoffs(question: Question, learned: Learned | None) -> list[Cutoffs]:
    if not learned:
        return [Cutoffs.even(scale, calibration.ERROR) for scale in question.scales]
    columns = zip(
        question.scales, learned.errors(), learned.held_out.T, learned.marks.T, strict=True
    )
    return [Cutoffs.fitted(*column, learned.trust) for column in columns]


def _wording(text: str) -> str:
    return fold(text).removesuffix(".")
