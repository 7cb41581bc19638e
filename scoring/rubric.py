"""Reads an answer against a question's rubric. This needs no marks."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scoring import calibration
from scoring.bleu import bleu
from scoring.encoder import Encoded, Encoder
from scoring.grader import Evidence
from scoring.matching import Target
from scoring.question import Question
from scoring.text import Span, contains, spaced, words
from scoring.vectors import Floats

# An idea is found from this recall on. Its credit rises across a band around it, so that a
# small edit never moves the estimate by a whole idea.
FOUND = 0.55
CREDIT_BAND = 0.2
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
    signals: Signals
    relevance: float  # the best cosine with the prompt, a reference or an idea
    ideas: tuple[Evidence, ...]
    misconceptions: tuple[Evidence, ...]


class RubricReader:
    def __init__(self, question: Question, encoder: Encoder) -> None:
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
        self._topics = np.stack([encoded.vector for encoded in rubric])
        self._references = [Target.beyond(reference, prompt) for reference in references]
        # Ideas drawn from several references paraphrase each other, and are no rivals.
        rivals = ideas if question.ideas else []
        self._idea_targets = [
            Target.beyond(idea, prompt, [other for other in rivals if other is not idea])
            for idea in ideas
        ]
        self._misconceptions = [
            (Target.beyond(wrong, prompt), Target.beyond(wrong, rubric))
            for wrong in encoder.encode([wrong.text for wrong in question.misconceptions])
        ]

    def read(self, answer: Encoded, sentences: Sequence[Span]) -> Reading:
        spans = sentences or [Span(0, 0)]
        said = [spaced(answer.text[span.start : span.end]) for span in spans]
        recalls = [target.recall_by_sentence(answer, spans) for target in self._idea_targets]
        best_idea = np.max([np.zeros(len(spans)), *(single for single, _ in recalls)], axis=0)
        misconceptions = tuple(
            _misconception(targets, answer, spans, best_idea) for targets in self._misconceptions
        )
        sound = np.array([all(span != wrong.span for wrong in misconceptions) for span in spans])
        ideas = tuple(
            self._idea(phrases, said, spans, single * sound, pair * (sound[:-1] & sound[1:]))
            for phrases, (single, pair) in zip(self._phrases, recalls, strict=True)
        )
        signals = self._signals(answer.without([one.span for one in misconceptions if one.span]))
        return Reading(
            share=self._share(signals, ideas),
            signals=signals,
            relevance=float((self._topics @ answer.vector).max()),
            ideas=ideas,
            misconceptions=misconceptions,
        )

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

    def _idea(
        self,
        phrases: list[str],
        said: list[str],
        spans: Sequence[Span],
        single: Floats,
        pair: Floats,
    ) -> Evidence:
        keyed = np.array([any(phrase in sentence for phrase in phrases) for sentence in said])
        single = single + KEY_PHRASE_BOOST * keyed * (1 - single)
        pair = pair + KEY_PHRASE_BOOST * (keyed[:-1] | keyed[1:]) * (1 - pair)
        strength = min(float(max(single.max(), pair.max(initial=0))), 1.0)
        if strength < FOUND:
            return Evidence(strength)
        if strength - single.max() < PAIR_MARGIN:
            return Evidence(strength, spans[int(single.argmax())])
        first = int(pair.argmax())
        return Evidence(strength, Span(spans[first].start, spans[first + 1].end))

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
