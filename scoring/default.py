"""The grader: a method's estimate and the rubric's evidence, behind fixed rules and guards."""

from collections.abc import Sequence

import numpy as np

from scoring import calibration
from scoring.encoders.pretrained import ENGLISH, encoder_name
from scoring.grader import Answer, Evidence, Reason, Result
from scoring.guards.screening import Screen
from scoring.language.detection import is_not_english
from scoring.methods.cutoffs import Cutoffs, Estimate
from scoring.methods.learned import Estimates, Learned, on_levels
from scoring.methods.method import implementation_of
from scoring.question import Question
from scoring.reading.analysis import Analysis
from scoring.reading.analyst import CHUNK, Analyst
from scoring.reading.cache import ReadingCache
from scoring.reading.copying import blank_out
from scoring.text import blanked, fold, words


def estimate(answers: Sequence[Analysis], learned: Learned | None) -> list[Estimates]:
    """For answers to one question, before any fixed rule."""
    if learned:
        return learned.estimate(answers)
    question = answers[0].question
    method = implementation_of(question.grading_method)
    shares = [method.share(answer) for answer in answers]
    cutoffs = [Cutoffs.even(scale) for scale in question.scales]
    return on_levels(cutoffs, np.outer(shares, np.ones(len(cutoffs))))


class DefaultGrader:
    def __init__(
        self,
        question: Question,
        learned: Learned | None = None,
        *,
        guarded: bool = True,
        cache: ReadingCache | None = None,
    ) -> None:
        """Only benchmarks turn `guarded` off, to show what the guards are worth."""
        self.question = question
        self._learned = learned
        self._encoder = learned.encoder if learned else encoder_name(question.base_language)
        self._analyst = Analyst.cached(question, self._encoder, cache or ReadingCache(), guarded)
        norms, credited = (learned.guard_norms, learned.credited) if learned else ({}, None)
        self._screen = (
            Screen(question, self._encoder, self._analyst.reader, norms, credited)
            if guarded
            else None
        )
        self._references = {_wording(reference) for reference in question.references}

    def grade(self, answers: Sequence[Answer]) -> list[Result]:
        results: list[Result] = []
        for start in range(0, len(answers), CHUNK):
            chunk = answers[start : start + CHUNK]
            typed = [self._analyst.unpasted(answer) for answer in chunk]
            read = self._analyst.analyse_unpasted(typed)
            results += self._screened(chunk, typed, read, self._results(chunk, read))
        return results

    def _results(self, answers: Sequence[Answer], read: Sequence[Analysis]) -> list[Result]:
        return list(map(self._result, answers, read, estimate(read, self._learned))) if read else []

    def _screened(
        self,
        answers: Sequence[Answer],
        typed: Sequence[str],
        read: Sequence[Analysis],
        results: list[Result],
    ) -> list[Result]:
        """Each answer that the guards doubt is graded again without the doubted parts."""
        if not self._screen:
            return results
        doubts = {
            place: found
            for place, answer in enumerate(answers)
            if _wording(answer.text) not in self._references
            if (found := self._screen.doubts(typed[place], read[place], results[place]))
        }
        tried = [place for place in doubts if self._screen.needs_rest(results[place])]
        rest = [
            Answer(blanked(read[at].text, (doubt.span for doubt in doubts[at]))) for at in tried
        ]
        without = dict(zip(tried, self._results(rest, self._analyst.analyse(rest)), strict=True))
        for place, found in doubts.items():
            results[place] = self._screen.judge(results[place], found, without.get(place))
        return results

    def _result(self, answer: Answer, read: Analysis, estimates: Estimates) -> Result:
        ideas, misconceptions = read.reading.ideas, read.reading.misconceptions
        reasons: tuple[Reason, ...] = ()
        if _wording(answer.text) in self._references:
            estimates, misconceptions = self._settled(1, 1.0), _absent(misconceptions)
        else:
            if reasons := self._faults(answer, read):
                # Without words of its own an answer is certain to earn nothing; others are judged.
                certainty = 1 - calibration.OFF_TOPIC_MISTAKES if words(read.text) else 1.0
                estimates = self._settled(0, certainty)
                ideas, misconceptions = _absent(ideas), _absent(misconceptions)
            reasons += self._holds(read)
        held = any(reason.holds for reason in reasons)
        return Result(
            score=round(sum(part.score for part in estimates), 6),
            raw_score=sum(part.raw_score for part in estimates),
            confidence=0.0 if held else float(np.mean([part.confidence for part in estimates])),
            reasons=reasons,
            ideas=ideas,
            misconceptions=misconceptions,
            traits=tuple(part.score for part in estimates) if self.question.traits else (),
            probabilities=tuple(part.probabilities for part in estimates),
            paragraphs=read.paragraphs,
            stray=read.reading.stray,
            fingerprint=np.clip(read.vector * 400, -127, 127).round().astype(np.int8).tobytes(),
        )

    def _faults(self, answer: Answer, read: Analysis) -> tuple[Reason, ...]:
        """Why the answer earns nothing, whatever the estimate."""
        if not words(answer.text):
            return (Reason.BLANK,)
        if not words(read.text):
            hinted = words(blank_out(answer.text, self._analyst.prompt_runs))
            return (Reason.COPIED_HINT if hinted else Reason.COPIED_PROMPT,)
        marked = (self._learned.credited @ read.vector).max(initial=0) if self._learned else 0
        unrelated = max(read.reading.relevance, marked) < calibration.OFF_TOPIC_COSINE
        if unrelated and not any(idea.found for idea in read.reading.ideas):
            return (Reason.OFF_TOPIC,)
        return ()

    def _holds(self, read: Analysis) -> tuple[Reason, ...]:
        """Why a teacher has to decide."""
        holds = []
        if self._encoder == ENGLISH and is_not_english(read.text):
            holds.append(Reason.UNREADABLE_LANGUAGE)
        if not (self._learned or self.question.references or self.question.ideas):
            holds.append(Reason.NO_RUBRIC)
        return tuple(holds)

    def _settled(self, share: int, certainty: float) -> Estimates:
        estimates = []
        for scale in self.question.scales:
            chances = np.full(len(scale.levels), (1 - certainty) / (len(scale.levels) - 1))
            chances[-share] = certainty
            score = share * scale.max_score
            estimates.append(Estimate.of(scale, score, score, chances))
        return tuple(estimates)


def _absent(evidence: Sequence[Evidence]) -> tuple[Evidence, ...]:
    return (Evidence(0.0),) * len(evidence)


def _wording(text: str) -> str:
    return fold(text).removesuffix(".")
