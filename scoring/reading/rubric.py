"""Reads an answer against a question's rubric. This needs no marks."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from scoring import calibration
from scoring.encoders.encoder import Encoded, Encoder
from scoring.grader import Evidence
from scoring.language.bleu import bleu
from scoring.language.lexicon import Lexicon
from scoring.question import Question
from scoring.reading.contradiction import Claim, Contradiction, opposite_verdict
from scoring.reading.matching import Target
from scoring.reading.negation import Negation, negations, negations_in
from scoring.text import Span, contains, spaced, words
from scoring.vectors import Floats

# An idea is found from this recall on. Its credit rises across a band around it, so that a
# small edit never moves the estimate by a whole idea.
FOUND = 0.55
CREDIT_BAND = 0.2
# A sentence with this recall is close to an idea. Below the second, it bears on none.
NEAR, STRAY = 0.42, 0.2
MIN_STRAY_WORDS = 4
# A key phrase closes this share of the gap to full recall. Alone, it falls short of an idea.
KEY_PHRASE_BOOST = 0.25
# Two sentences are quoted as evidence only where they beat the best one by this much.
PAIR_MARGIN = 0.08
# Telling a student that they are wrong takes more evidence than giving credit.
MISCONCEPTION_FOUND = 0.65
# Across this range of recall, an answer goes from saying a part of a reference to all of it.
NEAR_REFERENCE = (0.7, 0.9)


@dataclass(frozen=True)
class Signals:
    """How an answer compares with the references. What the prompt already says counts little."""

    recall: float  # of the nearest reference, token by token
    mean_recall: float
    new_spellings: float
    bleu: float


@dataclass(frozen=True)
class Reading:
    share: float  # of the top score; one half where the question has no rubric
    undenied_share: float  # what it would be if contradictions cost nothing
    signals: Signals
    relevance: float  # the best cosine with the prompt, a reference or an idea
    ideas: tuple[Evidence, ...]
    misconceptions: tuple[Evidence, ...]
    contradictions: tuple[Contradiction, ...]
    negations: tuple[Negation, ...]
    stray: Span | None


class RubricReader:
    def __init__(
        self, question: Question, encoder: Encoder, lexicon: Lexicon | None = None
    ) -> None:
        """With no lexicon, it finds no contradiction."""
        self._question = question
        self._ideas = question.rubric_ideas
        prompt = encoder.encode([question.prompt])
        self.prompt = prompt[0]
        references = encoder.encode(question.references)
        asked = _spellings(question.prompt)
        self._spellings = [
            _spellings(text) - asked or _spellings(text) for text in question.references
        ]
        self._phrases = [
            [
                spaced(key)
                for key in idea.key_phrases
                if words(key) and not contains(question.prompt, key)
            ]
            for idea in self._ideas
        ]
        ideas = encoder.encode([idea.text for idea in self._ideas])
        rubric = [*prompt, *references, *ideas]
        self.models = references or ideas  # what a right answer looks like
        self.topics = np.stack([encoded.vector for encoded in rubric])
        self._references = [Target.beyond(reference, prompt) for reference in references]
        # Ideas drawn from several references paraphrase each other, and are no rivals.
        rivals = ideas if question.ideas else []
        self._idea_targets = [
            Target.beyond(idea, prompt, [other for other in rivals if other is not idea])
            for idea in ideas
        ]
        self._lexicon = lexicon
        self._claims = [
            Claim(question, index, target, lexicon)
            for index, target in enumerate(self._idea_targets)
            if lexicon
        ]
        self._are_denials = [
            bool(lexicon and negations_in([wrong.text], question.base_language, lexicon))
            for wrong in question.misconceptions
        ]
        self._misconceptions = [
            (Target.beyond(wrong, prompt), Target.beyond(wrong, rubric))
            for wrong in encoder.encode([wrong.text for wrong in question.misconceptions])
        ]

    def read(self, answer: Encoded, sentences: Sequence[Span]) -> Reading:
        spans = sentences or [Span(0, 0)]
        recalls = [target.recall_by_sentence(answer, spans) for target in self._idea_targets]
        best_idea = np.max([np.zeros(len(spans)), *(single for single, _ in recalls)], axis=0)
        negated = negations(answer.text, spans, self._lexicon) if self._lexicon else []
        # To deny a misconception is not to hold it, unless it is a denial itself.
        denied_clauses = [one.clause for one in negated if not one.limits]
        affirmed = answer.without(denied_clauses) if self._misconceptions else answer
        misconceptions = tuple(
            _misconception(targets, answer if is_denial else affirmed, spans, best_idea)
            for targets, is_denial in zip(self._misconceptions, self._are_denials, strict=True)
        )
        sound = np.array([all(span != wrong.span for wrong in misconceptions) for span in spans])

        @functools.cache
        def said(text: str) -> list[str]:
            return [spaced(span.of(text)) for span in spans]

        def evidence(index: int, text: Encoded, single: Floats, pair: Floats) -> Evidence:
            phrases = self._phrases[index]
            keyed = np.array([any(key in own for key in phrases) for own in said(text.text)])
            return _idea(keyed, spans, single * sound, pair * (sound[:-1] & sound[1:]))

        ideas = [evidence(index, answer, *recall) for index, recall in enumerate(recalls)]
        wrong = [one.span for one in misconceptions if one.span]
        signals = self._signals(answer.without(wrong) if wrong else answer)
        undenied = self._share(signals, ideas)

        denials = self._denials(answer, spans, [single for single, _ in recalls], negated)
        contradictions = self._contradictions(answer, denials)
        for index, target in enumerate(self._idea_targets):
            if denied := [*denials.get(index, ()), *contradictions]:
                rest = answer.without([one.span for one in denied])
                ideas[index] = evidence(index, rest, *target.recall_by_sentence(rest, spans))
        if contradictions:
            signals = self._signals(answer.without([*wrong, *(one.span for one in contradictions)]))
        return Reading(
            share=self._share(signals, ideas),
            undenied_share=undenied,
            signals=signals,
            relevance=float((self.topics @ answer.vector).max()),
            ideas=tuple(ideas),
            misconceptions=misconceptions,
            contradictions=contradictions,
            negations=tuple(negated),
            stray=_stray(answer.text, spans, best_idea) if recalls else None,
        )

    def _denials(
        self,
        answer: Encoded,
        spans: Sequence[Span],
        recalls: Sequence[Floats],
        negated: Sequence[Negation],
    ) -> dict[int, list[Contradiction]]:
        """For each idea that the answer contradicts, where it does."""
        if self._lexicon and opposite_verdict(
            answer.text, self._question.references, self._lexicon
        ):
            whole = Contradiction(Span(0, len(answer.text)))
            return {index: [whole] for index in range(len(recalls))}
        found = (
            list(claim.contradictions(answer, spans, recall, negated))
            for claim, recall in zip(self._claims, recalls, strict=False)
        )
        return {index: denied for index, denied in enumerate(found) if denied}

    def _contradictions(
        self, answer: Encoded, denials: dict[int, list[Contradiction]]
    ) -> tuple[Contradiction, ...]:
        """What denies one idea may state another. Only the idea that it is nearest to counts."""
        found = [(at, one) for at, denied in denials.items() for one in denied if not one.excusable]
        if not found:
            return ()
        spans = list(dict.fromkeys(one.span for _, one in found))
        recalls = [target.recall_by_sentence(answer, spans)[0] for target in self._idea_targets]
        nearest = dict(zip(spans, np.argmax(recalls, axis=0), strict=True))
        return tuple({one.span: one for at, one in found if nearest[one.span] == at}.values())

    def _signals(self, answer: Encoded) -> Signals:
        if not self._references:
            return Signals(0, 0, 0, 0)
        recalls = [target.recall(answer) for target in self._references]
        spelt, texts = _spellings(answer.text), self._question.references
        return Signals(
            recall=max(recalls),
            mean_recall=float(np.mean(recalls)),
            new_spellings=max(len(new & spelt) / max(len(new), 1) for new in self._spellings),
            bleu=max(bleu(answer.text, [text]) for text in texts),
        )

    def _share(self, signals: Signals, ideas: Sequence[Evidence]) -> float:
        question = self._question
        nearness = float(np.interp(signals.recall, NEAR_REFERENCE, [0, 1]))
        if not question.ideas:
            blend = sum(calibration.SIGNALS[name] * value for name, value in vars(signals).items())
            share = float(np.clip(blend + calibration.INTERCEPT, nearness, 1))
            return share if question.references else 0.5
        strengths = np.array([evidence.strength for evidence in ideas])
        credit = np.clip((strengths - FOUND) / CREDIT_BAND + 0.5, 0, 1)
        points = float(credit @ [idea.points for idea in question.ideas])
        # The teacher's points decide, unless the answer is nearly a reference as a whole.
        return max(min(points / question.max_score, 1.0), nearness)


def _idea(keyed: NDArray[np.bool], spans: Sequence[Span], single: Floats, pair: Floats) -> Evidence:
    """`keyed` says which sentences hold one of the idea's key phrases."""
    single = single + KEY_PHRASE_BOOST * keyed * (1 - single)
    pair = pair + KEY_PHRASE_BOOST * (keyed[:-1] | keyed[1:]) * (1 - pair)
    strength = min(float(max(single.max(), pair.max(initial=0))), 1.0)
    if strength < FOUND:
        return Evidence(
            strength, near=spans[int(single.argmax())] if single.max() >= NEAR else None
        )
    if strength - single.max() < PAIR_MARGIN:
        return Evidence(strength, spans[int(single.argmax())])
    first = int(pair.argmax())
    return Evidence(strength, Span(spans[first].start, spans[first + 1].end))


def _stray(text: str, spans: Sequence[Span], best_idea: Floats) -> Span | None:
    long = [at for at, span in enumerate(spans) if len(words(span.of(text))) >= MIN_STRAY_WORDS]
    worst = min(long, key=lambda at: best_idea[at], default=0)
    return spans[worst] if len(long) > 1 and best_idea[worst] < STRAY else None


def _misconception(
    targets: tuple[Target, Target], answer: Encoded, spans: Sequence[Span], best_idea: Floats
) -> Evidence:
    """A sentence must say the whole claim and the part that is wrong, better than any idea."""
    whole, wrong_part = (target.recall_by_sentence(answer, spans)[0] for target in targets)
    strengths = np.minimum(whole, wrong_part) * (whole > best_idea)
    best = int(strengths.argmax())
    strength = min(float(strengths[best]), 1.0)
    return Evidence(strength, spans[best] if strength >= MISCONCEPTION_FOUND else None)


def _spellings(text: str) -> set[str]:
    """Runs of four letters, which survive inflection, compounding and typing mistakes."""
    return {f" {word} "[at : at + 4] for word in words(text) for at in range(max(len(word) - 1, 1))}
