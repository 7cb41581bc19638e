"""The grader: a method's estimate and the rubric's evidence, behind fixed rules and guards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from scoring import calibration
from scoring.encoders.encoder import load_encoder
from scoring.encoders.pretrained import encoder_name
from scoring.grader import Answer, Cause, Doubt, Evidence, Paragraph, Reason, Result, Verdict
from scoring.guards import two_judges
from scoring.guards.essay_screening import EssayScreen
from scoring.guards.screening import Screen
from scoring.language.detection import is_not_in
from scoring.methods.corrections import corrected
from scoring.methods.cutoffs import Estimate, least_confidence
from scoring.methods.learned import Estimates, Learned
from scoring.methods.method import implementation_of
from scoring.question import Question
from scoring.reading import llm_judge, points
from scoring.reading.analysis import Analysis
from scoring.reading.analyst import CHUNK, Analyst, Prepared
from scoring.reading.cache import ReadingCache
from scoring.reading.cleaning import visible
from scoring.reading.copying import blank_out
from scoring.text import Span, fold, says_something, words

Record = TypeVar("Record", Result, Evidence, Paragraph, Doubt)


def estimate(answers: Sequence[Analysis], learned: Learned | None) -> list[Estimates]:
    """For answers to one question, before any fixed rule."""
    if learned:
        return learned.estimate(answers)
    return implementation_of(answers[0].question.grading_method).estimate(answers)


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
        self._screen = self._new_screen() if guarded else None
        self._least_confidence = np.mean([least_confidence(scale) for scale in question.scales])
        self._references = {visible(reference).strip() for reference in question.references}
        self._wordings = set(map(_wording, self._references))

    def grade(self, answers: Sequence[Answer]) -> list[Result]:
        """Raises `InputError` if an answer is too long."""
        results: list[Result] = []
        for start in range(0, len(answers), CHUNK):
            prepared = [self._analyst.prepare(answer) for answer in answers[start : start + CHUNK]]
            graded = self._graded(prepared)
            if self.question.judge == "llm":
                graded = self._by_model(self._analyst.with_opinions(prepared), graded)
            results += [
                _with_spans(result, answer.cleaned.original)
                for answer, result in zip(prepared, graded, strict=True)
            ]
        return results

    def _graded(self, answers: Sequence[Prepared]) -> list[Result]:
        read = self._read(answers)
        screened = self._screened(answers, read, self._results(answers, read))
        return list(map(self._held_if_unsure, screened))

    def _by_model(self, answers: Sequence[Prepared], built_in: Sequence[Result]) -> list[Result]:
        """Graded again with the language model's verdicts, where it has given any."""
        by_model = iter(self._graded([answer for answer in answers if answer.opinion]))
        results = []
        for answer, result in zip(answers, built_in, strict=True):
            if answer.opinion:
                result = two_judges.compared(next(by_model), result)
            elif llm_judge.is_asked(self.question, answer.submitted):
                result = replace(result, reasons=(*result.reasons, Reason.LLM_FAILED))
            results.append(result)
        return results

    def _read(self, answers: Sequence[Prepared]) -> list[Analysis]:
        corrections = self._learned.corrections if self._learned else {}
        return [corrected(read, corrections) for read in self._analyst.analyse_prepared(answers)]

    def _new_screen(self) -> Screen | EssayScreen:
        question, learned, reader = self.question, self._learned, self._analyst.reader
        if question.kind == "essay":
            norms = learned.guard_norms if learned else {}
            return EssayScreen(question, self._encoder, reader, norms)
        return Screen(question, self._encoder, reader, learned.credited if learned else None)

    def _results(self, answers: Sequence[Prepared], read: Sequence[Analysis]) -> list[Result]:
        return list(map(self._result, answers, read, estimate(read, self._learned))) if read else []

    def _screened(
        self, answers: Sequence[Prepared], read: Sequence[Analysis], results: list[Result]
    ) -> list[Result]:
        """Each answer that the guards doubt is graded again without the doubted parts."""
        if not self._screen:
            return results
        doubts = {
            place: found
            for place, answer in enumerate(answers)
            if not self._is_a_reference(answer, read[place])
            if (found := self._screen.doubts(answer.unpasted, read[place], results[place]))
        }
        texts = {
            place: self._screen.rest(answers[place].unpasted, read[place], results[place], found)
            for place, found in doubts.items()
        }
        tried = {place: text for place, text in texts.items() if text is not None}
        rest = [replace(answers[place], unpasted=text) for place, text in tried.items()]
        regraded = self._results(rest, self._read(rest))
        without = dict(zip(tried, regraded, strict=True))
        for place, found in doubts.items():
            results[place] = self._screen.judge(results[place], found, without.get(place))
        return results

    def _result(self, answer: Prepared, read: Analysis, estimates: Estimates) -> Result:
        ideas, misconceptions = read.reading.ideas, read.reading.misconceptions
        reasons: tuple[Reason, ...] = ()
        cause = self._cause()
        if self._is_a_reference(answer, read):
            estimates, cause = self._certain(share=1), Cause.REFERENCE
            misconceptions = _absent(misconceptions)
        else:
            if reasons := self._faults(answer, read):
                is_judged = says_something(read.text)
                estimates = self._nothing(estimates) if is_judged else self._certain(share=0)
                ideas, misconceptions = _absent(ideas), _absent(misconceptions)
            reasons += self._holds(read)
        score = round(sum(part.score for part in estimates), 6)
        held = any(reason.holds for reason in reasons)
        return Result(
            score=score,
            raw_score=sum(part.raw_score for part in estimates),
            confidence=0.0 if held else float(np.mean([part.confidence for part in estimates])),
            reasons=reasons,
            ideas=ideas,
            misconceptions=misconceptions,
            traits=tuple(part.score for part in estimates) if self.question.traits else (),
            probabilities=tuple(part.probabilities for part in estimates),
            margin=float(np.mean([part.margin for part in estimates])),
            raw_traits=tuple(part.raw_score for part in estimates) if self.question.traits else (),
            paragraphs=read.paragraphs,
            stray=read.reading.stray,
            fingerprint=np.clip(read.vector * 400, -127, 127).round().astype(np.int8).tobytes(),
            adjustments=points.adjustments(self.question, ideas, score, cause, misconceptions),
        )

    def _cause(self) -> Cause:
        """Of any difference between a score and its ideas' points."""
        if self._learned and len(self._learned.marks):
            return Cause.MARKS
        return Cause.METHOD if self.question.grading_method.needs_reference else Cause.ROUNDING

    def _is_a_reference(self, answer: Prepared, read: Analysis) -> bool:
        """Capitals count only where an exact check says so, as in a symbol."""
        if answer.cleaned.text.strip() in self._references:
            return True
        is_ruled_out = any(found.is_ruling and not found.shown for found in read.reading.findings)
        return _wording(answer.cleaned.text) in self._wordings and not is_ruled_out

    def _faults(self, answer: Prepared, read: Analysis) -> tuple[Reason, ...]:
        """Why the answer earns nothing, whatever the estimate."""
        if not says_something(answer.cleaned.text):
            return (Reason.BLANK,)
        if not says_something(read.text):
            hinted = words(blank_out(answer.cleaned.text, self._analyst.prompt_runs))
            return (Reason.COPIED_HINT if hinted else Reason.COPIED_PROMPT,)
        reading = read.reading
        marked = (self._learned.credited @ read.vector).max(initial=0) if self._learned else 0
        is_unrelated = max(reading.relevance, marked) < calibration.OFF_TOPIC_COSINE
        if is_unrelated and all(idea.verdict == Verdict.ABSENT for idea in reading.ideas):
            return (Reason.OFF_TOPIC,)
        return ()

    def _holds(self, read: Analysis) -> tuple[Reason, ...]:
        """Why a teacher has to decide."""
        holds = []
        is_english = self.question.base_language == "en"
        reads_only_english = is_english and not load_encoder(self._encoder).is_multilingual
        if reads_only_english and is_not_in(read.text, "en"):
            holds.append(Reason.UNREADABLE_LANGUAGE)
        if not self.question.rubric_ideas and (not self._learned or self._learned.needs_a_rubric):
            holds.append(Reason.NO_RUBRIC)
        return tuple(holds)

    def _held_if_unsure(self, result: Result) -> Result:
        if result.held or result.confidence >= self._least_confidence:
            return result
        return replace(result, reasons=(*result.reasons, Reason.UNSURE))

    def _certain(self, share: int) -> Estimates:
        estimates = []
        for scale in self.question.scales:
            score = share * scale.max_score
            estimates.append(
                Estimate.of(scale, score, score, np.isclose(scale.levels, score) * 1.0)
            )
        return tuple(estimates)

    def _nothing(self, estimates: Estimates) -> Estimates:
        """A zero that is only as sure as the estimates make it."""
        return tuple(
            Estimate.of(scale, 0, 0, np.array(part.probabilities))
            for scale, part in zip(self.question.scales, estimates, strict=True)
        )


def _absent(evidence: Sequence[Evidence]) -> tuple[Evidence, ...]:
    return tuple(Evidence(0.0, id=item.id) for item in evidence)


def _wording(text: str) -> str:
    return fold(text).removesuffix(".")


def _with_spans(result: Result, original: Callable[[Span], Span]) -> Result:
    """The result with its spans moved from the cleaned text to the text as it was typed."""

    def moved(record: Record) -> Record:
        spans = {name: original(v) for name, v in vars(record).items() if isinstance(v, Span)}
        return replace(record, **spans)  # type: ignore[arg-type]

    return replace(
        moved(result),
        ideas=tuple(map(moved, result.ideas)),
        misconceptions=tuple(map(moved, result.misconceptions)),
        paragraphs=tuple(map(moved, result.paragraphs)),
        doubts=tuple(map(moved, result.doubts)),
    )
