"""Writing and publishing questions."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from assessment import (
    activities,
    classmates_words,
    grade_history,
    grader_versions,
    jobs,
    prompts,
    trust_gate,
)
from assessment.errors import Conflict
from assessment.models import (
    Activity,
    Course,
    Person,
    Question,
    Role,
    RubricVersion,
    SubmissionText,
)
from assessment.models.judge import llm_in_use
from assessment.question_lists import with_rubrics
from scoring import question as scoring
from scoring.errors import InputError
from scoring.reading.cleaning import visible
from scoring.reading.copying import blank_out, given_runs

SENT_TWICE_WITHIN = timedelta(minutes=1)
ERASED_REFERENCE = "Erased reference {number}"  # stored rubrics hold it, so it may never change


def create_question(
    *, course: Course, title: str, definition: scoring.Question, author: Person | None = None
) -> Question:
    """A draft, with an assignment that students reach once the question is published.

    Raises `InputError` if the rubric does not fit the other questions of its pool, or a picture is
    missing or not described.
    """
    return create_questions(course=course, titled=[(title, definition)], author=author)[0]


@transaction.atomic
def create_questions(
    *, course: Course, titled: Sequence[tuple[str, scoring.Question]], author: Person | None = None
) -> list[Question]:
    """As `create_question` for each title and rubric, in a few queries for all of them."""
    made = Question.objects.bulk_create(Question(course=course, title=title) for title, _ in titled)
    for question, (_, definition) in zip(made, titled, strict=True):
        prompts.keep_pictures(definition=definition)
        question.rubric = _new_rubric(question, 1, definition, author)
    RubricVersion.objects.bulk_create(question.rubric for question in made)
    _join_pools(made)
    activities.set_each_alone(questions=made)
    return made


@transaction.atomic
def create_question_once(
    *, course: Course, title: str, definition: scoring.Question, author: Person
) -> Question:
    """As `create_question`, but a form that is sent twice gives the first one's question."""
    Course.objects.select_for_update(no_key=True).get(pk=course.pk)
    just_made = course.questions.filter(
        title=title,
        rubrics__number=1,
        rubrics__author=author,
        rubrics__created_at__gt=timezone.now() - SENT_TWICE_WITHIN,
    )
    for question in just_made:
        if definition.with_trait_ids().says_the_same(question.rubric.definition):
            return question
    return create_question(course=course, title=title, definition=definition, author=author)


@transaction.atomic
def edit_question(
    *,
    question: Question,
    title: str,
    definition: scoring.Question,
    based_on: int,
    author: Person | None = None,
    restores: int | None = None,
) -> Question:
    """Add a rubric version if anything changed. `based_on` numbers the one that was edited.

    Raises `Conflict` if somebody has saved a newer version, and `InputError` if the rubric does not
    fit the other questions of its pool, a picture is missing or not described, or the language
    model would be sent a student's answer as a reference.
    """
    question = Question.objects.select_for_update(no_key=True).get(pk=question.pk)
    current = question.rubric
    namesakes = question.assignments.filter(title=question.title)
    Activity.objects.filter(assignments__in=namesakes, title=question.title).update(title=title)
    namesakes.update(title=title)
    question.title = title
    definition = definition.with_ids_of(current.definition)
    if not definition.says_the_same(current.definition):
        if current.number != based_on:
            raise Conflict(
                f"{current.author or 'Somebody'} saved this question while you were editing it. "
                "Your text is still here: save again to replace their version.",
                newest=current.number,
            )
        if author:  # an erasure's edit has none, and must not fail
            classmates_words.check_edit(question, definition)
        old_pool = pool_of(question)
        facts = {"keeps_scores": _keeps_scores(question, definition), "restores": restores}
        _add_rubric(question, current.number + 1, definition, author, **facts)
        if not question.rubric.keeps_scores:
            trust_gate.end(question=question)
        if question.grader_id and not definition.learns_like(current.definition):
            grader_versions.end_choice(question=question, why=Question.GraderChoice.OTHER_SCALE)
            question.grader = None
        grade_history.queue_regrade(question=question)
        if question.published_at:
            jobs.queue_hint_training(question=question)
        for affected in old_pool if definition.pool != current.definition.pool else [question]:
            jobs.queue_refit(question=affected)
    question.save()
    return question


def restorable(rubric: RubricVersion) -> scoring.Question:
    """What its restoring would save: all that was written, less any reference that was erased.

    Raises `InputError` if it cannot do without that reference.
    """
    written = rubric.written
    references = tuple(
        text
        for number, text in enumerate(written.references, 1)
        if text != ERASED_REFERENCE.format(number=number)
    )
    if written.grading_method.needs_reference and not references:
        raise InputError(
            "Its method needs a reference, and its own were erased with their writers."
        )
    return written.model_copy(update={"references": references})


@transaction.atomic
def restore_rubric(*, rubric: RubricVersion, based_on: int, author: Person) -> Question:
    """Add an earlier version again as the newest. Raises as `restorable` and `edit_question` do."""
    question = Question.objects.select_for_update(no_key=True).get(pk=rubric.question_id)
    restored = edit_question(
        question=question,
        title=question.title,
        definition=restorable(question.rubrics.get(pk=rubric.pk)),  # an erasure may have come
        based_on=based_on,
        author=author,
        restores=rubric.number,
    )
    if restored.rubric.number > based_on:
        audit_new_rubric(question=restored)
    return restored


@transaction.atomic
def redraw_ideas(*, question: Question) -> bool:
    """Add a rubric version if the references now give other ideas, and say whether they do.

    It ends the trust in the old version and queues nothing: the caller refits and regrades.
    """
    question.lock()
    current = question.rubric = question.rubrics.latest("number")
    if scoring.Question.model_validate(current.content).clauses == current.definition.clauses:
        return False
    trust_gate.end(question=question)
    repeat_rubric(question=question)
    return True


def repeat_rubric(*, question: Question) -> None:
    """Add the rubric in force again, as today's code and language model read it. Lock it first."""
    _store_rubric(question, question.rubric.number + 1, question.rubric.definition, author=None)


@transaction.atomic
def copy_question(*, question: Question, course: Course) -> Question:
    """The course's copy, made on first need. It takes the rubric, and no answer or mark.

    Raises `InputError` if the rubric does not fit the course's other questions of its pool.
    """
    Course.objects.select_for_update(no_key=True).get(pk=course.pk)
    if question.course == course:
        return question
    if copy := question.copies.filter(course=course).first():
        return copy
    copy = Question.objects.create(
        course=course,
        title=question.title,
        copied_from=question,
        published_at=question.published_at,
    )
    _add_rubric(copy, 1, question.rubric.definition, question.rubric.author)
    audit_new_rubric(question=copy)
    return copy


def set_published(*, question: Question, published: bool) -> None:
    question.published_at = (question.published_at or timezone.now()) if published else None
    question.save(update_fields=["published_at"])
    if published:
        jobs.queue_hint_training(question=question)


def audit_new_rubric(*, question: Question) -> None:
    """At once for a draft. Where students have answered, more edits tend to follow."""
    is_answered = question.assignments.filter(submissions__member__role=Role.STUDENT).exists()
    jobs.queue_audit(question=question, trigger="edit", soon=not is_answered)


def set_release_stopped(*, question: Question, stopped: bool) -> None:
    Question.objects.filter(pk=question.pk).update(release_stopped=stopped)


def pool_of(question: Question) -> list[Question]:
    """The questions that learn from the same marks, this one among them."""
    return pools_of([question]).get(question.rubric.definition.pool, [question])


def pools_of(questions: Sequence[Question]) -> dict[str, list[Question]]:
    """By name, the pools that these questions of one course are in, with all their questions."""
    names = {question.rubric.definition.pool for question in questions} - {""}
    pools: dict[str, list[Question]] = {name: [] for name in names}
    for other in with_rubrics(questions[0].course.questions.all()) if names else ():
        if (name := other.rubric.definition.pool) in names:
            pools[name].append(other)
    return pools


def _new_rubric(
    question: Question,
    number: int,
    definition: scoring.Question,
    author: Person | None,
    **facts: Any,
) -> RubricVersion:
    content = definition.with_trait_ids().model_dump(mode="json") | {"id": str(question.pk)}
    clauses = [list(texts) for texts in scoring.Question.model_validate(content).clauses]
    llm = llm_in_use() if definition.judge == "llm" else ""
    return RubricVersion(
        question=question,
        number=number,
        content=content,
        clauses=clauses,
        author=author,
        llm=llm,
        **facts,
    )


def _keeps_scores(question: Question, edited: scoring.Question) -> bool:
    """A hint is taken out of the answers that quote it, so its edit changes only their scores."""
    current = question.rubric.definition
    drawn_anew = scoring.Question.model_validate(edited.model_dump())
    if question.rubric.is_for_another_llm or not drawn_anew.grades_like_but_for_hints(current):
        return False
    runs = given_runs(current, current.written_hints) ^ given_runs(edited, edited.written_hints)
    answers = SubmissionText.objects.filter(
        submission__assignment__question=question, submission__member__role=Role.STUDENT
    )
    texts = map(visible, answers.values_list("text", flat=True)) if runs else ()
    return all(blank_out(text, runs) == text for text in texts)


def _store_rubric(
    question: Question,
    number: int,
    definition: scoring.Question,
    author: Person | None,
    **facts: Any,
) -> None:
    question.rubric = _new_rubric(question, number, definition, author, **facts)
    question.rubric.save()


def _add_rubric(
    question: Question,
    number: int,
    definition: scoring.Question,
    author: Person | None,
    **facts: Any,
) -> None:
    prompts.keep_pictures(definition=definition)
    _store_rubric(question, number, definition, author, **facts)
    _join_pools([question])


def _join_pools(joining: Sequence[Question]) -> None:
    """The questions of a pool are alike, so a newcomer need only be compared with one other."""
    pools, learning = pools_of(joining), {}
    for question in joining:
        definition = question.rubric.definition
        others = (other for other in pools.get(definition.pool, ()) if other != question)
        if other := next(others, None):
            if not definition.learns_like(other.rubric.definition):
                raise InputError(
                    f"“{other}” is in the pool {definition.pool} too, so both need the same top "
                    "score, step, traits, language, method and judge."
                )
            learning[definition.pool] = question
    for question in learning.values():  # one refit serves a whole pool
        jobs.queue_refit(question=question)
