"""The sample site's other questions: one for each kind of grader, and for a language model."""

import os
from datetime import timedelta
from unittest import mock

from django.utils import timezone

from assessment import (
    idea_checks,
    marking_queue,
    prompts,
    releases,
    rubric_drafts,
    trust_gate,
)
from assessment.marking_queue import Mode
from assessment.models import Job, Member, Role
from feedback.models import ModelFeedback
from lms import links
from scoring import checking
from scoring.formats.pictures import read_picture
from scoring.methods import finetuned, network_training
from scoring.methods.learned import MIN_MARKS_ALONE
from tests import factories, imports, llm_judging, llm_server, samples
from tests.pictures import picture_file
from tests.releases import small_bert

MARKED = MIN_MARKS_ALONE + 2
FEEDBACK = "You describe the flow of water well. Is that the only way across?"
DRAFTED = {
    "ideas": [
        {name: idea[name] for name in ("text", "key_phrases", "hints")}
        for idea in samples.FIELDS["ideas"]
    ],
    "misconceptions": samples.FIELDS["misconceptions"],
    "answers": [samples.OSMOSIS, samples.SALT],
    "feedback": FEEDBACK,
}


def add(course, teacher, students):
    """`students` are the members who came from the LMS."""
    _essay(course, teacher, students)
    _worksheet(course, teacher, students)
    _classifier(course, teacher)
    _checked(course, teacher, students)
    _language_model(course, teacher, students)


def work():
    """Audits take long, so these questions' stay queued."""
    audits = Job.objects.filter(kind=Job.Kind.AUDIT, status=Job.Status.QUEUED)
    audits.update(run_after=timezone.now() + timedelta(hours=1))
    factories.work()


def check(assignment, teacher, answer, shown):
    """`shown` has a verdict for each of the first ideas. One for every idea makes a mark."""
    statements = checking.statements(assignment.question.rubric.definition)
    for statement, verdict in zip(statements, shown, strict=False):
        confirmed = idea_checks.confirm(
            assignment=assignment,
            marker=teacher,
            statement=statement,
            verdicts={answer.pk: verdict},
        )
        assert confirmed.checked


def _essay(course, teacher, students):
    picture = read_picture(picture_file())
    prompts.store_pictures(uploaded=[picture])
    prompt = f"{samples.FIELDS['prompt']} Use $x^2$ words.\n\n![A triangle]({picture.address})"
    essay = factories.assignment(
        course,
        "Essay",
        kind="essay",
        traits=samples.TRAITS,
        prompt=prompt,
        prompt_format="markdown",
    )
    for student, (text, score) in zip(students, samples.graded_texts(MARKED), strict=False):
        traits = [min(score, 2), score // 3]
        factories.mark(factories.submission(essay, text, student), score, teacher, traits=traits)
    work()


def _worksheet(course, teacher, students):
    """Two questions with one total. The second has a blind sample."""
    chosen = [
        factories.assignment(course, title, method=method).question
        for title, method in (("Overlap", "bleu"), ("Nearest", "vsm"))
    ]
    activity = links.set_questions(
        chosen=chosen, course=course, purpose="graded", title="Worksheet"
    )
    overlap, nearest = activity.assignments.order_by("position")
    for assignment in (overlap, nearest):
        imports.import_sheet(assignment, imports.sheet_of(MARKED), teacher)
    work()
    scores = {}
    for student, (text, score) in zip(students, samples.graded_texts(len(students)), strict=True):
        scores[factories.submission(nearest, text, student).pk] = score
    work()
    _blind_sample(activity.assignments.get(pk=nearest.pk), teacher, scores)
    work()
    ready = [
        candidate.grade_id
        for assignment in activity.assignments.all()
        for candidate in releases.ready(assignment)
    ]
    members = Member.objects.filter(submissions__assignment=overlap).values_list("pk", flat=True)
    releases.release_activity(activity=activity, by=teacher, grade_ids=ready, members=[*members])


def _blind_sample(assignment, teacher, scores):
    assistant = factories.member(assignment.question.course, Role.ASSISTANT).person
    trust_gate.begin(question=assignment.question, by=teacher)
    while answer := marking_queue.claim_next(
        assignment=assignment, marker=teacher, mode=Mode.BLIND
    ):
        factories.mark(answer, scores[answer.pk], teacher, blind=True)
        if trust_gate.open_sample(assignment.question):
            trust_gate.record_second(submission=answer, marker=assistant, score=scores[answer.pk])


def _classifier(course, teacher):
    small_bert.write(small_bert.NAME)
    assignment = factories.assignment(course, "Classifier", method="finetuned")
    imports.import_sheet(assignment, imports.sheet_of(finetuned.MIN_MARKS), teacher)
    with (
        mock.patch.dict(os.environ, GRADELOOP_FINETUNED_ENCODER=small_bert.NAME),
        # Random weights need more and larger steps than pretrained ones.
        mock.patch.multiple(network_training, BATCH=1, HEAD_RATE=0.02),
    ):
        work()


def _checked(course, teacher, students):
    """A student follows a hint, and the teacher checks two ideas of the three."""
    assignment = factories.assignment(course, "Checked")
    for text in (samples.OSMOSIS, f"{samples.OSMOSIS} {samples.PUMPS}"):
        answer = factories.submission(assignment, text, students[0])
        work()
    check(assignment, teacher, answer, [True, True])
    work()


def _language_model(course, teacher, students):
    with (
        llm_server.running() as server,
        mock.patch.dict(os.environ, GRADELOOP_LLM_URL=server.url, GRADELOOP_LLM_MODEL="scripted"),
    ):
        server.usual = _reply
        assignment = factories.assignment(course, "Language model", judge="llm")
        factories.submission(assignment, samples.OSMOSIS, students[0])
        answer = factories.submission(assignment, samples.PUMPS, students[1])
        work()
        assert ModelFeedback.objects.filter(text=FEEDBACK).exists()
        check(assignment, teacher, answer, [False, True, False])
        rubric_drafts.start(question=assignment.question, author=teacher, reference=0)
        work()
    assert not rubric_drafts.unfinished(assignment.question).exists()


def _reply(request):
    asked, *_ = request.schema["required"]
    return {asked: DRAFTED[asked]} if asked in DRAFTED else llm_judging.honest(request)
