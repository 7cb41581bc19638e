"""The facts for a question's model card. None is about a single answer."""

import dataclasses
from typing import Any

from django.db.models import Count

from assessment import grader_versions, release_checks, trust_gate
from assessment.admin.grader_versions import MEASURES
from assessment.models import Question, Role, Submission
from assessment.models.judge import judge_in_use
from feedback import versions
from privacy import retention
from review import auto_release
from robustness import audits, exports
from scoring import metrics
from scoring.encoders.pretrained import classifier_name, encoder_name, writing_model
from scoring.llm.server import configured

MEASURED_LANGUAGES = ("en", "es", "pt", "de")


def facts(question: Question) -> dict[str, Any]:
    definition, version = question.rubric.definition, question.grader
    language, audit = definition.base_language, audits.standing(question)
    is_tuned = version and version.kind == version.Kind.CLASSIFIER
    pool = Question.objects.filter(rubrics__graders=version) if version else Question.objects.none()
    answers = Submission.objects.filter(assignment__question=question, member__role=Role.STUDENT)
    teachers = _teachers(question)
    return {
        "question": question,
        "definition": definition,
        "assignments": [
            (assignment, assignment.auto_release and not auto_release.obstacles(assignment))
            for assignment in question.assignments.all()
        ],
        "method": definition.grading_method.description,
        "judge_revision": judge_in_use(),
        "llm": configured() if definition.judge == "llm" else None,
        "encoder": encoder_name(language),
        "writing_model": writing_model(language).name if definition.kind == "essay" else "",
        "tuned_from": classifier_name(language) if is_tuned else "",
        "is_measured_language": language in MEASURED_LANGUAGES,
        "version": version,
        "passed_over": None if version else grader_versions.versions_of(question).first(),
        "knows_rubric": bool(version and version.rubrics.contains(question.rubric)),
        "pool": pool.exclude(pk=question.pk).distinct(),
        "answers": answers.aggregate(all=Count("pk"), stored=Count("answer")),
        "measures": _measures(version.report, teachers) if version and version.mark_count else [],
        "sample": trust_gate.current(question),
        "teachers": teachers,
        "verdicts": trust_gate.earlier_verdicts(question),
        "bound": release_checks.bound(question),
        "trust_ended": trust_gate.has_ended_by_upgrade(question),
        "audit": audit,
        "verdict": exports.shown(audit.verdict) if audit else None,
        "serving": versions.serving(question.rubric),
        "keep_days": retention.keep_days(),
    }


def _teachers(question: Question) -> dict[str, Any] | None:
    """Their agreement, from blind samples if it can be, since there neither saw the other."""
    if not (pairs := trust_gate.double_marks(question)):
        return question.grader.report.get("teachers") if question.grader else None
    first, second = zip(*pairs, strict=True)
    figures = metrics.agreement(second, first, question.rubric.definition.step)
    agreement = {name: dataclasses.asdict(figure) for name, figure in figures.items()}
    return {"count": len(pairs), "agreement": agreement, "is_blind": True}


def _measures(
    report: dict[str, Any], teachers: dict[str, Any] | None
) -> list[tuple[str, str, list[tuple[str, str]]]]:
    sides = [part["agreement"] for part in (report, teachers) if part]
    return [
        (label, meaning, [_figure(side[name], ".0%" if is_share else ".2f") for side in sides])
        for name, label, meaning, is_share in MEASURES
    ]


def _figure(figure: dict[str, float | None], form: str) -> tuple[str, str]:
    if figure["value"] is None:
        return "Not known", ""
    if figure["low"] is None or figure["high"] is None:
        return format(figure["value"], form), "too few marks for an interval"
    return format(figure["value"], form), f"{figure['low']:{form}} to {figure['high']:{form}}"
