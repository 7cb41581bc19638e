"""How much an erasure takes, and which questions have to learn again."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db.models import QuerySet

from privacy.models import Erasure

# The keys are stored.
LABELS = {
    "people": "Identities",
    "answers": "Answers",
    "judgements": "Verdicts on answers",
    "opinions": "A language model’s verdicts",
    "drafts": "Drafts",
    "rationales": "Evidence and comments on grades",
    "checks": "Checks by idea",
    "appeals": "Reasons for appeals",
    "hints": "Hints given",
    "feedback": "Feedback by a language model",
    "trials": "Audit examples",
    "groups": "Groups for fairness checks",
    "references": "Answers that became references",
    "graders": "Trained grader files",
    "policies": "Hint policy files",
    "dates": "Extensions and due dates",
    "deliveries": "Deliveries to the LMS",
    "tokens": "API tokens",
    "sessions": "Sessions",
    "failures": "Failed sign-ins and launches",
}

Rows = Mapping[str, QuerySet[Any]]  # by the keys of `LABELS`


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    graders_of: set[int] = field(default_factory=set)
    policies_of: set[int] = field(default_factory=set)

    def add(self, other: "Tally") -> None:
        self.counts += other.counts
        self.graders_of |= other.graders_of
        self.policies_of |= other.policies_of

    def count(self, rows: Rows) -> None:
        self.counts += Counter({name: queryset.count() for name, queryset in rows.items()})

    def delete(self, rows: Rows) -> None:
        self.count(rows)
        for queryset in rows.values():
            queryset.delete()

    def add_to(self, erasure: Erasure) -> Erasure:
        erasure.counts = dict(self.counts + Counter(erasure.counts))
        erasure.graders_of = sorted(self.graders_of.union(erasure.graders_of))
        erasure.policies_of = sorted(self.policies_of.union(erasure.policies_of))
        erasure.save()
        return erasure


def labelled(counts: Mapping[str, int]) -> list[tuple[str, int]]:
    return [(label, counts[name]) for name, label in LABELS.items() if counts.get(name)]
