"""One course's week, done through the product's own services. All of its text is model-written."""

from datetime import UTC, datetime

from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.db import models
from django.db.models import Value
from django.db.models.functions import Replace
from django.urls import reverse

from api import tokens
from assessment import appeals, grade_history, jobs, releases
from assessment.models import Draft, Member, Person, Question
from feedback.agent import Agent
from feedback.situation import Situation
from feedback.state import state_of
from feedback.training import course
from lms.models import Delivery, Platform
from operations.backup.saving import is_transient
from robustness import audits
from scoring.grader import Answer
from tests import factories, samples
from tests.lms import driving
from tests.lms.fake_platform import FakePlatform
from workers.chores import talk_to_lms
from workers.jobs import train_hints
from workers.worker import Worker

STUDENTS, MARKED = 24, 20
AWKWARD = 'Zoë wrote “ósmosis” 水 🧪,\ta \\N, a "quote"\nand a second line.'
PROBES = [
    "The membrane is on page 3.",
    samples.OSMOSIS,
    samples.VESICLES,
    f"{samples.OSMOSIS} {samples.PUMPS}",
    f"{samples.PUMPS} {samples.VESICLES}",
    f"{samples.OSMOSIS} {samples.PUMPS} {samples.VESICLES}",
]


def build():
    """Returns what later versions are expected to make of it."""
    lms = FakePlatform()
    try:
        driving.register(lms)
        assignment, _ = driving.graded_assignment(lms)
        teacher = Person.objects.get(subject="teacher-1")
        answers = _teach(lms, assignment, teacher)
    finally:
        lms.stop()
    _leave_no_trace(lms)
    token = tokens.issue(owner=teacher, name="Throwaway", days=36_500, may_write=False)
    question = Question.objects.get()
    policy, audit = question.policies.get(), audits.standing(question)
    assert Delivery.objects.filter(status=Delivery.Status.DELIVERED).count() >= MARKED
    assert audit.trials.exists()

    grader = Worker().grader_for(question.rubric, question.grader)
    agent = Agent.load(policy.file.read())
    grades = []
    for text, result in zip(PROBES, grader.grade(list(map(Answer, PROBES))), strict=True):
        situation = Situation(grader.question, Answer(text), result)
        state = state_of(situation)
        choice = {"state": state.tolist(), "action": agent.values.best(state, situation.mask)}
        scores = {"score": result.score, "raw_score": result.raw_score}
        grades.append({"text": text, **scores, **choice})
    pages = [
        ("admin:index", [], str(question)),
        ("admin:assessment_question_change", [question.pk], samples.FIELDS["prompt"]),
        ("admin:assessment_assignment_grades", [assignment.pk], "Sample student-1"),
        ("admin:assessment_submission_change", [answers[1].pk], "on page 1"),
        ("admin:assessment_graderversion_change", [question.grader_id], str(question.grader)),
        ("admin:robustness_audit_change", [audit.pk], str(question)),
        ("admin:feedback_hints", [question.pk], str(policy)),
        ("admin:lms_delivery_changelist", [], "Sample student-1"),
        ("api:grade-list", [], '"is_mark":true'),
    ]
    return {
        "access": {"teacher": teacher.pk, "throwaway_token": token},
        "files": {"grader": question.grader.file.name, "policy": policy.file.name},
        "grades": grades,
        "pages": {reverse(name, args=args): text for name, args, text in pages},
    }


def _teach(lms, assignment, teacher):
    answers, question = [], assignment.question
    for number, (text, score) in enumerate(samples.graded_texts(STUDENTS)):
        driving.launch(lms, lms.claims(f"student-{number}"))
        member = Member.objects.get(person__subject=f"student-{number}")
        answers.append(factories.submission(assignment, text, member))
        if number < MARKED:
            factories.mark(answers[-1], score, teacher)
    factories.work()
    factories.submission(assignment, f"{samples.OSMOSIS} {AWKWARD}", answers[-2].member)
    Draft.objects.create(assignment=assignment, member=answers[0].member, text=AWKWARD)
    train_hints.PLAN = course.Plan().scaled(0.03)
    jobs.queue_hint_training(question=question, forced=True)
    jobs.queue_audit(question=question, trigger="demand")
    factories.work()
    releases.release(assignment=assignment, by=teacher)
    talk_to_lms()
    appeals.appeal(grade=answers[1].grades.first(), reason=AWKWARD)
    # This leaves the highest id of a grade used, and its row gone.
    grade_history.undo_mark(mark=factories.mark(answers[-1], 1, teacher), by=teacher)
    LogEntry.objects.log_actions(teacher.pk, Question.objects.all(), CHANGE, "Changed the title.")
    Member.objects.exclude(rights_until=None).update(rights_until=datetime(2999, 1, 1, tzinfo=UTC))
    return answers


def _leave_no_trace(lms):
    """Whoever starts this site must not reach a port of their own machine."""
    Platform.objects.update(allowed_hosts="")
    for model in apps.get_models():
        if is_transient(model):
            model.objects.all().delete()
        elif model._meta.app_label == "lms":
            for field in model._meta.fields:
                if isinstance(field, models.CharField | models.TextField):
                    moved = Replace(field.name, Value(lms.url), Value("https://lms.invalid"))
                    model.objects.update(**{field.name: moved})
