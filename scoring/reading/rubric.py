"""Reads an answer against a question's rubric. This needs no marks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from scoring import calibration
from scoring.encoders.encoder import Encoded, Encoder
from scoring.grader import Evidence, Verdict
from scoring.language.lexicon import lexicon_for
from scoring.question import Idea, Question
from scoring.reading import points, references
from scoring.reading.cleaning import visible
from scoring.reading.company import (
    Company,
    company_of,
    weighed,
    with_names,
    without_doubtful_rivals,
)
from scoring.reading.findings import NOTHING, Claim, Finder, Finding
from scoring.reading.matching import Matcher
from scoring.reading.opinions import Opinion
from scoring.reading.overruling import by_its_clauses, overruled
from scoring.text import Span, contains, words

# A sentence with this recall is close to an idea. Below the second, it bears on none.
NEAR, STRAY = 0.42, 0.2
MIN_STRAY_WORDS = 4
# Telling a student that they are wrong takes more evidence than giving credit.
MISCONCEPTION_FOUND = 0.6


@dataclass(frozen=True)
class Reading:
    share: float  # of the top score; one half where the question has no rubric
    ceiling: float  # no learning lifts the share above this, since the answer has sure errors
    matching: float  # how much of the ideas the answer says by its words; one half with no ideas
    relevance: float  # the best cosine with the prompt, a reference or an idea
    ideas: tuple[Evidence, ...]
    misconceptions: tuple[Evidence, ...]
    findings: tuple[Finding, ...]  # for each of `ideas`
    mistakes: tuple[Finding, ...]  # for each of `misconceptions`
    companies: tuple[Company | None, ...]  # for each of `ideas`, and then of `misconceptions`
    signals: references.Signals | None  # for the best reference, where no ideas are written
    stray: Span | None


class RubricReader:
    def __init__(self, question: Question, encoder: Encoder) -> None:
        self._question = question
        lexicon = lexicon_for(question.base_language)
        self._asks_list = bool(lexicon and lexicon.asks_for_a_list(question.prompt))
        self._asks_order = bool(lexicon and lexicon.asks_for_an_order(question.prompt))

        def encode(texts: Sequence[str]) -> list[Encoded]:
            return encoder.encode([visible(text) for text in texts])

        (self.prompt,) = encode([question.prompt])
        whole, ideas = encode(question.references), encode([i.text for i in question.rubric_ideas])
        wrong = encode([misconception.text for misconception in question.misconceptions])
        self.models = whole or ideas  # what a right answer looks like
        self.topics = np.stack([encoded.vector for encoded in (self.prompt, *whole, *ideas)])

        # A reference of one clause is an idea too, and is judged once.
        drawn = {idea.text for idea in ideas}
        self._references = [
            Claim(
                reference.text,
                Matcher(reference, self.prompt),
                is_reference=True,
                is_optional=reference.text not in drawn,
            )
            for reference in ([] if question.ideas else whole)
        ]
        by_text = {claim.text: claim for claim in self._references}
        self._ideas = [
            by_text.get(encoded.text)
            or Claim(encoded.text, Matcher(encoded, self.prompt, self._key_phrases(idea)))
            for idea, encoded in zip(question.rubric_ideas, ideas, strict=True)
        ]
        self._misconceptions = [
            Claim(encoded.text, Matcher(encoded, self.prompt), is_misconception=True)
            for encoded in wrong
        ]
        # The clauses of two references may say the same, so they are no company for each other.
        groups = [range(len(ideas))] if question.ideas else question.ideas_by_reference
        self._beside = {
            self._ideas[place]: [self._ideas[other] for other in group]
            for group in groups
            for place in group
        }
        claims = dict.fromkeys([*self._ideas, *self._misconceptions, *self._references])
        self.finder = Finder(question, list(claims))

    def _key_phrases(self, idea: Idea) -> list[str]:
        return [key for key in idea.key_phrases if not contains(self._question.prompt, key)]

    def read(
        self,
        answer: Encoded,
        sentences: Sequence[Span],
        found: Mapping[Claim, Finding],
        alone: Mapping[Claim, Finding],
        opinion: Opinion | None = None,
    ) -> Reading:
        """`alone` has the findings of `Finder.second_look`."""
        question, spans = self._question, sentences or [Span(0, 0)]
        of_ideas = [
            company_of(idea, answer, found, self._beside[idea], alone.get(idea))
            for idea in self._ideas
        ]
        of_wrong = [company_of(claim, answer, found, self._ideas) for claim in self._misconceptions]
        findings = tuple(
            weighed(found.get(claim, NOTHING), company, calibration.IDEA_WEIGHTS)
            for claim, company in zip(self._ideas, of_ideas, strict=True)
        )
        if question.ideas:  # a list is meant to show an idea in each entry, by its name alone
            findings = (with_names if self._asks_list else without_doubtful_rivals)(findings)
        wrong = [
            weighed(found.get(claim, NOTHING), company, calibration.MISCONCEPTION_WEIGHTS)
            for claim, company in zip(self._misconceptions, of_wrong, strict=True)
        ]
        if opinion:
            findings = overruled(findings, opinion.ideas)
            wrong = list(overruled(wrong, opinion.misconceptions))
        recalls = [claim.matcher.target.recall_by_sentence(answer, spans) for claim in self._ideas]
        shown = [finding.verdict == Verdict.SHOWN for finding in findings]
        earned = points.award(question, shown) if question.ideas else [0.0] * len(findings)
        nearest = [spans[int(r.argmax())] if r.max() >= NEAR else None for r in recalls]
        ideas = tuple(map(_idea, question.rubric_ideas, findings, nearest, earned))
        misconceptions = tuple(map(_misconception, wrong))

        best = self._best_reference(answer, found, findings, wrong)
        if question.ideas:
            share, lost = _by_ideas(question, findings, shown, misconceptions)
        else:
            share, lost = (best.share, best.lost) if best else (0 if self._references else 0.5, 0)
        # An essay needs sentences that bear on no idea. A guard looks at its whole paragraphs.
        may_stray = bool(recalls) and question.kind != "essay"
        return Reading(
            share=share,
            ceiling=max(share, 1 - lost),
            matching=self._matching(answer, findings),
            relevance=float((self.topics @ answer.vector).max()),
            ideas=ideas,
            misconceptions=misconceptions,
            findings=findings,
            mistakes=tuple(wrong),
            companies=(*of_ideas, *of_wrong),
            signals=best.signals if best else None,
            stray=_stray(answer.text, spans, np.max(recalls, axis=0), ideas) if may_stray else None,
        )

    def _matching(self, answer: Encoded, findings: Sequence[Finding]) -> float:
        """Words count for nothing where they contradict an idea."""
        shares = [
            claim.matcher.share(answer) * (1 - finding.contradicted)
            for claim, finding in zip(self._ideas, findings, strict=True)
        ]
        return float(np.mean(shares)) if shares else 0.5

    def _best_reference(
        self,
        answer: Encoded,
        found: Mapping[Claim, Finding],
        ideas: Sequence[Finding],
        misconceptions: Sequence[Finding],
    ) -> references.Comparison | None:
        has_misconception = any(m.shown >= calibration.SURELY_CONTRADICTED for m in misconceptions)
        compared = [
            references.compare(
                by_its_clauses(found[claim], [ideas[place] for place in places]),
                [ideas[place] for place in places],
                claim.matcher.share(answer),
                len(words(claim.text)),
                has_misconception=has_misconception,
                naming_answers=self._asks_order,
            )
            for claim, places in zip(
                self._references, self._question.ideas_by_reference, strict=False
            )
            if claim in found
        ]
        return max(compared, key=lambda comparison: comparison.share, default=None)


def with_findings(
    question: Question,
    text: str,
    reading: Reading,
    findings: Sequence[Finding],
    mistakes: Sequence[Finding],
) -> Reading:
    """The reading of `text` with other findings on its written ideas and its misconceptions."""

    def placed(finding: Finding) -> Finding:
        """A claim that was too far from the answer to be judged has no deciding words."""
        return finding if finding.span.of(text) else replace(finding, span=Span(0, len(text)))

    shown = [finding.verdict == Verdict.SHOWN for finding in findings]
    earned = points.award(question, shown)
    nearest = [evidence.near or evidence.span for evidence in reading.ideas]
    misconceptions = tuple(map(_misconception, map(placed, mistakes)))
    share, lost = _by_ideas(question, findings, shown, misconceptions)
    return replace(
        reading,
        share=share,
        ceiling=max(share, 1 - lost),
        ideas=tuple(map(_idea, question.ideas, map(placed, findings), nearest, earned)),
        misconceptions=misconceptions,
        findings=tuple(findings),
        mistakes=tuple(mistakes),
    )


def _by_ideas(
    question: Question,
    findings: Sequence[Finding],
    shown: Sequence[bool],
    misconceptions: Sequence[Evidence],
) -> tuple[float, float]:
    """The share that is earned, and that which is lost to sure contradictions and mistakes."""
    outcomes = points.outcomes(
        question,
        [finding.shown for finding in findings],
        [wrong.strength for wrong in misconceptions],
    )
    expected = sum(total * chance for total, chance in outcomes.items())
    # The estimate leans towards what is expected, but always rounds to the ideas' points.
    score = points.score_of(question, shown, [wrong.found for wrong in misconceptions])
    reach = points.LEAN * question.step
    lost = sum(
        question.max_score if idea.required else idea.points
        for idea, finding in zip(question.ideas, findings, strict=True)
        if finding.contradicted >= calibration.SURELY_CONTRADICTED
    )
    lost += sum(
        wrong.deduction
        for wrong, evidence in zip(question.misconceptions, misconceptions, strict=True)
        if evidence.strength >= calibration.SURELY_CONTRADICTED
    )
    share = float(np.clip(expected, score - reach, score + reach)) / question.max_score
    return share, lost / question.max_score


def _idea(idea: Idea, finding: Finding, nearest: Span | None, earned: float) -> Evidence:
    verdict = finding.verdict
    return Evidence(
        strength=finding.shown,
        span=finding.span if verdict == Verdict.SHOWN else None,
        near=nearest if verdict == Verdict.ABSENT else None,
        contradicted=finding.span if verdict == Verdict.CONTRADICTED else None,
        named=finding.span if verdict == Verdict.NAMED else None,
        points=earned,
        id=idea.id,
    )


def _misconception(finding: Finding) -> Evidence:
    return Evidence(finding.shown, finding.span if finding.shown >= MISCONCEPTION_FOUND else None)


def _stray(
    text: str, spans: Sequence[Span], recalls: Sequence[float], ideas: Sequence[Evidence]
) -> Span | None:
    """The sentence with least bearing on the ideas, if it has little and decides none."""
    long = [
        place for place, span in enumerate(spans) if len(words(span.of(text))) >= MIN_STRAY_WORDS
    ]
    deciding = [span for idea in ideas if (span := idea.span or idea.contradicted or idea.named)]
    idle = [
        place
        for place in long
        if recalls[place] < STRAY and not any(map(spans[place].overlaps, deciding))
    ]
    return spans[min(idle, key=recalls.__getitem__)] if idle and len(long) > 1 else None
