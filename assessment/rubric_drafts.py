"""A rubric that a language model drafts for a teacher, who tries it and accepts parts of it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from pydantic import ValidationError

from assessment import classmates_words, jobs, questions
from assessment.models import Person, Question, RubricDraft, Tryout
from scoring import question as scoring
from scoring.errors import InputError
from scoring.llm import server
from scoring.llm.drafting import STEPS, Draft
from scoring.text import fold

Fields = dict[str, Any]


@dataclass(frozen=True)
class Accepted:
    """Ideas and misconceptions have the fields of a question file."""

    ideas: Sequence[Fields] = ()
    misconceptions: Sequence[Fields] = ()
    references: Sequence[str] = ()
    replaces_ideas: bool = False


@transaction.atomic
def start(*, question: Question, author: Person, reference: int) -> None:
    """It takes the place of the author's last draft.

    Raises `InputError` if the site has no language model, or the reference is missing or is a
    student's answer.
    """
    if not server.configured():
        raise InputError("This site has no language model.")
    question.lock()
    rubric = question.newest_rubric()
    if not 0 <= reference < len(rubric.definition.references):
        raise InputError("Choose one of the question’s references.")
    if classmates_words.from_students(question, [rubric.definition.references[reference]]):
        raise InputError("That reference is a student’s answer. Choose one in your own words.")
    discard(question=question, author=author)
    question.rubric_drafts.create(author=author, rubric=rubric, reference=reference)
    jobs.queue_drafting(question=question)


def discard(*, question: Question, author: Person) -> None:
    question.rubric_drafts.filter(author=author).delete()


def unfinished(question: Question) -> QuerySet[RubricDraft]:
    return question.rubric_drafts.filter(steps_done__lt=len(STEPS)).order_by("pk")


@transaction.atomic
def record_step(*, draft: RubricDraft, proposal: Draft) -> None:
    """After the last step, the trial answers are graded by all that was drafted."""
    unchanged = RubricDraft.objects.filter(pk=draft.pk, steps_done=draft.steps_done)
    draft.content, draft.steps_done = proposal.model_dump(mode="json"), draft.steps_done + 1
    is_stored = unchanged.update(content=draft.content, steps_done=draft.steps_done)
    if is_stored and draft.steps_done == len(STEPS):
        points = even_points(draft)
        everything = Accepted(
            ideas=[idea.model_dump() | {"points": points} for idea in proposal.ideas],
            misconceptions=[wrong.model_dump() for wrong in proposal.misconceptions],
            replaces_ideas=True,
        )
        bare = draft.rubric.definition.model_copy(update={"misconceptions": ()})
        _grade_trials(draft, with_accepted(bare, everything))


def even_points(draft: RubricDraft) -> float:
    """For each drafted idea, the fewest steps with which they reach the top score together."""
    definition, count = draft.rubric.definition, max(len(draft.proposal.ideas), 1)
    steps = round(definition.max_score / definition.step)
    return round(math.ceil(steps / count) * definition.step, 6)


@transaction.atomic
def try_accepted(*, draft: RubricDraft, accepted: Accepted, typed: dict[str, str]) -> None:
    """Grade the trial answers again, and keep the form. Raises `InputError` as `accept` does."""
    definition = with_accepted(draft.question.rubric.definition, accepted)
    if RubricDraft.objects.filter(pk=draft.pk).update(typed=typed):
        _grade_trials(draft, definition)


@transaction.atomic
def accept(*, draft: RubricDraft, accepted: Accepted) -> None:
    """Add to the newest rubric, whoever has saved since, and end the draft.

    Raises `InputError` if nothing is accepted, or if the rubric would not be a valid one.
    """
    if not (accepted.ideas or accepted.misconceptions or accepted.references):
        raise InputError("Tick at least one part to accept, or discard the draft.")
    question = Question.objects.select_for_update(no_key=True).get(pk=draft.question_id)
    before = question.rubric
    saved = questions.edit_question(
        question=question,
        title=question.title,
        definition=with_accepted(before.definition, accepted),
        based_on=before.number,
        author=draft.author,
    )
    if saved.rubric != before:
        questions.audit_new_rubric(question=saved)
    discard(question=question, author=draft.author)


def with_accepted(definition: scoring.Question, accepted: Accepted) -> scoring.Question:
    """Nothing is added twice. Raises `InputError` if the rubric would not be a valid one."""
    fields = definition.model_dump(mode="json")
    if accepted.replaces_ideas and accepted.ideas:
        fields |= {"ideas": [], "groups": []}
    for name, added in (("ideas", accepted.ideas), ("misconceptions", accepted.misconceptions)):
        for item in added:
            _add(fields[name], item)
    known = set(map(fold, definition.references))
    fields["references"] += [text for text in accepted.references if fold(text) not in known]
    try:
        changed = scoring.Question.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"The rubric would not be valid: {scoring.explain(error)}.") from error
    if accepted.ideas and changed.most_points < changed.points_for_full_marks:
        raise InputError(
            f"The ideas add up to {changed.most_points:g}, less than the top score of "
            f"{changed.max_score:g}. Accept more of them, or give them more points."
        )
    return changed


def tryouts_of(draft: RubricDraft) -> list[Tryout | None]:
    """For each trial answer. A tryout is kept for less time than a draft."""
    found = Tryout.objects.in_bulk(draft.tryout_ids)
    return [found.get(pk) for pk in draft.tryout_ids]


def _add(items: list[Fields], new: Fields) -> None:
    """One that is there already only gains the hints and key phrases, where it has none."""
    for item in items:
        if fold(item["text"]) == fold(new["text"]):
            item |= {name: value for name, value in new.items() if item[name] == []}
            return
    items.append(dict(new))


def _grade_trials(draft: RubricDraft, definition: scoring.Question) -> None:
    """By the built-in judge, since a dozen more requests would keep students' answers waiting."""
    content = definition.model_dump(mode="json") | {"judge": "builtin"}
    Tryout.objects.filter(pk__in=draft.tryout_ids).delete()
    tryouts = [
        draft.question.tryouts.create(author=draft.author, content=content, text=answer.text)
        for answer in draft.proposal.answers
    ]
    RubricDraft.objects.filter(pk=draft.pk).update(tryout_ids=[tryout.pk for tryout in tryouts])
    jobs.queue_tryouts(question=draft.question, live=True)
