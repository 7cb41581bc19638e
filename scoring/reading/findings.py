"""What a whole answer says about each claim of a rubric: exact checks first, then the judge."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import logit

from scoring.encoders.encoder import Encoded
from scoring.encoders.pretrained import judge_name
from scoring.grader import Verdict
from scoring.question import Question
from scoring.reading.exact import ExactChecks, Ruling
from scoring.reading.judge import Query, key_of, load_judge
from scoring.reading.judgements import Judgement
from scoring.reading.matching import Matcher
from scoring.reading.passages import passages
from scoring.reading.spelling import is_look_alike
from scoring.text import Span, paragraph_spans, says_something

PASSAGES_PER_CLAIM = 3  # of a long answer, the judge reads those that match a claim best
# The judge reads so many ideas, and so many misconceptions, that match best. It reads any other
# only if its recall is this high. Recall alone would skip one in fourteen ideas put in other words.
ALWAYS_JUDGED, FAR_RECALL = 6, 0.45
REFERENCES_JUDGED = 2
MAYBE_SHOWN = 0.3
UNRELATED_RECALL = 0.5  # two spellings of one word match better than this


@dataclass(frozen=True, eq=False)
class Claim:
    """An idea, a misconception or a whole reference."""

    text: str
    matcher: Matcher
    is_reference: bool = False
    is_misconception: bool = False
    is_optional: bool = False  # a reference that is judged only if it is among the nearest


@dataclass(frozen=True)
class Finding(Judgement):
    """Its span counts from the start of the answer."""

    is_ruling: bool = False
    is_disputed: bool = False  # a language model and the judge differ on whether it is shown

    @property
    def verdict(self) -> Verdict:
        if self.shown >= 0.5:
            return Verdict.SHOWN
        if self.contradicted >= 0.5:
            return Verdict.CONTRADICTED
        return Verdict.NAMED if self.named >= 0.5 else Verdict.ABSENT


NOTHING = Finding(
    shown=0.0, contradicted=0.0, named=0.0, absent=1.0, credit=-np.inf, span=Span(0, 0)
)


@dataclass(frozen=True)
class Plan:
    """What is known of one answer without the judge, and what the judge has to be asked."""

    rulings: dict[Claim, Finding]
    asked: dict[Claim, list[tuple[Span, str]]]  # a passage, and the key of the query about it
    queries: dict[str, Query]

    def findings(self, judged: Mapping[str, Judgement]) -> dict[Claim, Finding]:
        """A claim that is far from the answer has none."""
        return self.rulings | {
            claim: _combined([_placed(judged[key], passage) for passage, key in asked])
            for claim, asked in self.asked.items()
        }


class Finder:
    def __init__(self, question: Question, claims: Sequence[Claim]) -> None:
        self._question, self._claims = question, claims
        self._exact = ExactChecks(question)

    def plan(self, answer: Encoded, sentences: Sequence[Span]) -> Plan:
        if not (self._claims and says_something(answer.text)):
            return Plan({}, {}, {})
        rulings = {
            claim: _ruled(ruling)
            for claim in self._claims
            if not claim.is_misconception and (ruling := self._ruling(claim, answer))
        }
        spans = self._passages(answer.text, sentences)
        parts = [answer.part(span) for span in spans]
        plan = Plan(rulings, {}, {})
        for claim in self._near(answer, [c for c in self._claims if c not in rulings and parts]):
            recalls = [claim.matcher.target.recall(part) for part in parts]
            for place in np.argsort(np.negative(recalls), kind="stable")[:PASSAGES_PER_CLAIM]:
                self._ask(plan, claim, spans[place], parts[place])
        return plan

    def second_look(
        self, answer: Encoded, sentences: Sequence[Span], found: Mapping[Claim, Finding]
    ) -> Plan:
        """Asks about the teacher's ideas again, each with only its deciding words.

        The judge credits an idea for the good sentences around it. That is likely to have happened
        in an answer that has an error, or that seems to show more ideas than it has sentences.
        """
        ideas = {
            claim: finding
            for claim, finding in found.items()
            if self._question.ideas and not (claim.is_misconception or finding.is_ruling)
        }
        has_error = sum(finding.contradicted for finding in ideas.values()) > 0.5
        is_crowded = sum(finding.shown > 0.5 for finding in ideas.values()) > len(sentences)
        plan = Plan({}, {}, {})
        if len(sentences) > 1 and (has_error or is_crowded):
            for claim, finding in ideas.items():
                if finding.shown > MAYBE_SHOWN:
                    self._ask(plan, claim, finding.span, answer.part(finding.span))
        return plan

    def _ask(self, plan: Plan, claim: Claim, span: Span, part: Encoded) -> None:
        query = Query(
            part.text, claim.text, round(claim.matcher.share(part), 2), claim.is_reference
        )
        key = key_of(self._question, query)
        plan.queries[key] = query
        plan.asked.setdefault(claim, []).append((span, key))

    def _passages(self, text: str, sentences: Sequence[Span]) -> list[Span]:
        """An essay's paragraphs are read apart, since each makes a point of its own."""
        offsets = load_judge(judge_name()).tokens(text).offsets
        if self._question.kind != "essay":
            return passages(offsets, sentences)
        return [
            passage
            for paragraph in paragraph_spans(text)
            for passage in passages([o for o in offsets if paragraph.overlaps(Span(*o))], sentences)
        ]

    def _ruling(self, claim: Claim, answer: Encoded) -> Ruling | None:
        # The judge forgives slips of spelling, and so takes `basal` for `basalt`.
        if (
            is_look_alike(answer.text, claim.text, self._question.base_language)
            and claim.matcher.target.recall(answer) < UNRELATED_RECALL
        ):
            return Ruling(Verdict.ABSENT, Span(0, len(answer.text)), share=0)
        return self._exact.check(claim.text, answer.text)

    def judge(self, plans: Iterable[Plan], stored: Mapping[str, Judgement]) -> dict[str, Judgement]:
        queries = {
            key: query
            for plan in plans
            for key, query in sorted(plan.queries.items(), key=lambda item: item[1].passage)
        }
        return load_judge(judge_name()).judge(self._question, queries, stored) if queries else {}

    def _near(self, answer: Encoded, claims: Sequence[Claim]) -> list[Claim]:
        recalls = {claim: claim.matcher.target.recall(answer) for claim in claims}
        ranked = sorted(claims, key=lambda claim: -recalls[claim])
        references = [claim for claim in ranked if claim.is_reference][:REFERENCES_JUDGED]
        ideas = [claim for claim in ranked if not (claim.is_optional or claim.is_misconception)]
        misconceptions = [claim for claim in ranked if claim.is_misconception]
        near = (
            claim
            for kind in (ideas, misconceptions)
            for rank, claim in enumerate(kind)
            if rank < ALWAYS_JUDGED or recalls[claim] >= FAR_RECALL
        )
        return list(dict.fromkeys([*near, *references]))


def _ruled(ruling: Ruling) -> Finding:
    return Finding(
        shown=float(ruling.verdict == Verdict.SHOWN),
        contradicted=float(ruling.verdict == Verdict.CONTRADICTED),
        named=float(ruling.verdict == Verdict.NAMED),
        absent=float(ruling.verdict == Verdict.ABSENT),
        credit=float(logit(ruling.share)),
        span=ruling.span,
        is_ruling=True,
    )


def _placed(judgement: Judgement, passage: Span) -> Finding:
    span = Span(passage.start + judgement.span.start, passage.start + judgement.span.end)
    return Finding(**vars(dataclasses.replace(judgement, span=span)))


def _combined(findings: Sequence[Finding]) -> Finding:
    """A contradiction in one passage outweighs what another shows."""
    best = max(findings, key=lambda finding: (finding.shown >= 0.5) + 1 - finding.absent)
    worst = max(findings, key=lambda finding: finding.contradicted)
    if worst.contradicted > max(best.shown, 0.5):
        return worst
    return dataclasses.replace(best, credit=max(finding.credit for finding in findings))
