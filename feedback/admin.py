"""A question's pages on its hints and on a language model's feedback, and the step-through."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path

from assessment import jobs, reach, trust_gate
from assessment.admin.scope import CourseAdmin, person_of
from assessment.models import Question
from assessment.models.people import AUTHORING
from feedback import ladder, log, model_feedback, versions
from feedback.models import ModelFeedback, PolicyVersion
from scoring.llm import server

POLICY_NAMES = {
    "dqn": "The trained policy (DQN)",
    "order": "The best fixed order",
    "rule": "The rule",
    "random": "At random",
}
REFRESH_SECONDS = 2
FEEDBACK_PER_PAGE = 50


@admin.register(PolicyVersion)
class HintsAdmin(CourseAdmin[PolicyVersion]):
    course_path = "question__course"

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False  # its pages are reached from a question and from an answer

    def get_urls(self) -> list[URLPattern]:
        guard = self.admin_site.admin_view
        return [
            path("question/<int:pk>/", guard(self.hints_view), name="feedback_hints"),
            path("question/<int:pk>/model/", guard(self.model_view), name="feedback_model"),
            path("answer/<int:pk>/", guard(self.steps_view), name="feedback_steps"),
        ]

    def hints_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        person = person_of(request)
        question = get_object_or_404(Question, pk=pk, course__in=person.courses())
        definition = question.rubric.definition
        may_train = person.courses(AUTHORING).contains(question.course)
        may_train &= not versions.why_no_training(definition)
        if request.method == "POST" and may_train:
            jobs.queue_hint_training(question=question, forced=True)
            messages.success(request, "Training is queued. It takes a minute or two.")
            return redirect(request.path)
        serving = versions.serving(question.rubric)
        report = serving.version.report if serving.version else {}
        return self.page(
            request,
            "feedback/hints.html",
            title=f"Hints for “{question}”",
            question=question,
            serving=serving,
            chooser=POLICY_NAMES[serving.policy.name],
            report=report,
            order=[definition.rubric_ideas[at] for at in report.get("order", {}).get("ideas", [])],
            compared=[
                (label, report["policies"][name])
                for name, label in POLICY_NAMES.items()
                if name in report.get("policies", {})
            ],
            curve=_curve(report.get("curve", [])),
            job=jobs.not_done(jobs.Kind.TRAIN_HINTS, question),
            may_train=may_train,
            by_policy=[
                row | {"text": POLICY_NAMES[row["policy"]]} for row in log.by_policy(question)
            ],
            has_model_feedback=definition.judge == "llm"
            or ModelFeedback.objects.filter(hint__rubric__question=question).exists(),
            by_hint=log.by_hint(question),
            ladders=[
                (idea, ladder.idea_texts(definition, index))
                for index, idea in enumerate(definition.rubric_ideas)
            ],
            misconceptions=[
                (wrong, ladder.misconception_texts(definition, index))
                for index, wrong in enumerate(definition.misconceptions)
            ],
        )

    def model_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        person = person_of(request)
        question = get_object_or_404(Question, pk=pk, course__in=person.courses())
        answers = reach.submissions(person).filter(~trust_gate.BLIND, assignment__question=question)
        written = model_feedback.on(answers).select_related("hint__unhelpful")
        return self.page(
            request,
            "feedback/model_feedback.html",
            title=f"The language model’s feedback on “{question}”",
            question=question,
            server=server.configured(),
            assignments=question.assignments.select_related("activity"),
            may_switch=question.rubric.definition.judge == "llm"
            and person.courses(AUTHORING).contains(question.course),
            is_blind=trust_gate.open_sample(question) is not None,
            page=Paginator(written, FEEDBACK_PER_PAGE).get_page(request.GET.get("page")),
        )

    def steps_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        reachable = reach.submissions(person_of(request))
        submission = get_object_or_404(
            reachable.filter(~trust_gate.BLIND), pk=pk, answer__isnull=False
        )
        question = submission.assignment.question
        if not question.rubric.definition.rubric_ideas:
            raise Http404
        if reach.is_limited(person_of(request), question.course):
            raise PermissionDenied  # the steps quote the answers of every group
        if request.method == "POST":
            jobs.queue_step_through(question=question, submission_id=submission.pk)
            return redirect(request.path)
        job = jobs.step_through_of(submission)
        response = self.page(
            request,
            "feedback/steps.html",
            title=f"Step-through: {submission}",
            submission=submission,
            question=question,
            job=job,
            policy=POLICY_NAMES.get(job.state.get("policy", "")) if job else "",
        )
        if job and job.status in jobs.OPEN:
            response["Refresh"] = REFRESH_SECONDS
        return response


def _curve(points: list[tuple[int, float]]) -> list[dict[str, Any]]:
    """A reward of -1 for each revision makes the sum of rewards a count of revisions."""
    most = max((count for count, _ in points), default=1)
    return [
        {
            "students": count,
            "revisions": -reward,
            "x": round(50 + 350 * count / most),
            "y": round(184 + 14.8 * reward),
        }
        for count, reward in points
    ]
