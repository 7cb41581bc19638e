"""A grader version's page: how well it agrees with the teachers, and the way back to it."""

import math
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from assessment import grader_versions
from assessment.admin.scope import CourseAdmin
from assessment.models import GraderVersion, Question
from assessment.models.people import AUTHORING

# The report's name for a measure, the page's, what it means, and whether it is a share.
MEASURES = [
    ("qwk", "Agreement (QWK)", "1 is perfect, and 0 is chance. Aim for 0.70 or more.", False),
    ("exact", "Same score", "", True),
    ("adjacent", "Within one step", "", True),
    ("pearson", "Correlation (r)", "", False),
    ("difference", "Leniency", "Standardised mean difference. Aim for within 0.15 of 0.", False),
]
WIDTH, HEIGHT, MARGIN = 420, 220, 36


@admin.register(GraderVersion)
class GraderVersionAdmin(CourseAdmin[GraderVersion]):
    course_path = "course"
    list_display = ["__str__", "question", "kind", "mark_count", "created_at"]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False  # it is reached from its question

    def question(self, version: GraderVersion) -> str:
        return ", ".join(str(rubric.question) for rubric in version.rubrics.all())

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        version = self.find(request, object_id)
        questions = Question.objects.filter(rubrics__graders=version).distinct()
        return self.page(
            request,
            "assessment/grader.html",
            title=f"{version} for “{self.question(version)}”",
            version=version,
            report=version.report,
            **(_agreement(version.report) if version.mark_count else {}),
            questions=[
                (question, grader_versions.versions_of(question).contains(version))
                for question in questions
            ],
            has_graded=grader_versions.has_graded(version),
            is_in_use=version.questions.exists(),
            may_pin=self.holds(request, AUTHORING, version),
        )


def _agreement(report: dict[str, Any]) -> dict[str, Any]:
    sides = [part["agreement"] for part in (report, report.get("teachers")) if part]
    return {
        "measures": [
            (label, meaning, [_figure(side[name], is_share) for side in sides])
            for name, label, meaning, is_share in MEASURES
        ],
        "confusion": zip(report["confusion"]["bands"], report["confusion"]["counts"], strict=True),
        "curve": _curve(report["curve"]),
    }


def _figure(figure: dict[str, float | None], is_share: bool) -> tuple[str, str]:
    value, low, high = (
        "" if number is None else format(number, ".0%" if is_share else ".2f")
        for number in (figure["value"], figure["low"], figure["high"])
    )
    if not value:
        return "Unknown", "the scores are all alike"
    return value, f"{low} to {high}" if low else "too few marks for an interval"


def _curve(points: list[tuple[int, float]]) -> list[dict[str, float]]:
    """Each point with its place in the chart, whose counts are on a logarithmic axis."""
    if len(points) < 2:
        return []
    counts = [count for count, _ in points]
    first, last = math.log(counts[0]), math.log(counts[-1])
    return [
        {
            "marks": count,
            "qwk": kappa,
            "x": round(
                2 * MARGIN + (math.log(count) - first) / (last - first) * (WIDTH - 3 * MARGIN)
            ),
            "y": round(HEIGHT - MARGIN - max(kappa, 0) * (HEIGHT - 2 * MARGIN)),
        }
        for count, kappa in points
    ]
