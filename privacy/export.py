"""All that is stored about one person, as JSON.

It holds nothing of other students, and of a rubric only the prompt and hints that they were shown.
"""

import json
from collections.abc import Sequence
from typing import Any

from django.contrib.admin.models import LogEntry
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import QuerySet
from django.utils import timezone

from assessment import evidence
from assessment.models import (
    Assignment,
    BlindSample,
    Extension,
    Grade,
    IdeaCheck,
    Import,
    LmsDates,
    MarkingClaim,
    MarkingStep,
    Member,
    Person,
    Release,
    ReleaseSwitch,
    RubricDraft,
    RubricVersion,
    SampledAnswer,
    StoredJudgement,
    StoredOpinion,
    Submission,
    Total,
    Tryout,
    UndoneMark,
)
from assessment.ticks import Ticks
from feedback.model_feedback import passed_text
from feedback.models import GivenHint
from lms.models import CopyRequest, Platform, Ticket
from lms.student_pages.progress import Attempt, progress_of
from lms.tokens import Seat
from privacy import api_rows, traces
from privacy.models import Erasure
from robustness.models import AuditTrial, FairnessGroup
from scoring.breakdown import Line
from scoring.grader import Evidence

FORMAT = 1
Json = dict[str, Any]


def as_json(person: Person) -> bytes:
    members = person.memberships.select_related("course").order_by("pk")
    content = {
        "format": FORMAT,
        "exported_at": timezone.now(),
        "identity": _identity(person),
        "courses": [_course(member) for member in members],
        "as_staff": _as_staff(person),
        "access": _access(person),
    }
    return json.dumps(content, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2).encode() + b"\n"


def _identity(person: Person) -> Json:
    names = {platform.label: platform.name for platform in Platform.objects.all()}
    return {
        "number": person.pk,
        "name": person.name,
        "username": person.username,
        "email": person.email,
        "student_id": person.student_id,
        "groups_for_fairness_checks": dict(
            FairnessGroup.objects.filter(person=person).values_list("column", "name")
        ),
        "platform": names.get(person.platform, person.platform),
        "subject": person.subject,
        "has_password": person.has_usable_password(),
        "is_administrator": person.is_superuser,
        "is_active": person.is_active,
        "first_seen_at": person.date_joined,
        "last_signed_in_at": person.last_login,
        "changed_by_staff_at": list(
            traces.log_entries_about([person]).values_list("action_time", flat=True)
        ),
    }


def _course(member: Member) -> Json:
    title = "assignment__title"
    answered = Assignment.objects.filter(submissions__member=member).distinct()
    return {
        "course": member.course.title,
        "role": member.role,
        "active": member.active,
        "language": member.language,
        "kept_as_assistant": member.marks_only,
        "groups": [group.name for group in member.groups.all()],
        "limited_to_own_groups": member.is_limited,
        "rights_until": member.rights_until,
        "drafts": _list(member.drafts.all(), "text", "saved_at", assignment=title),
        "extensions": _list(
            Extension.objects.filter(member=member),
            *("due_at", "closes_at", "extra_attempts", "excused"),
            assignment="activity__title",
        ),
        "due_dates_from_the_lms": _list(
            LmsDates.objects.filter(member=member),
            *("opens_at", "due_at", "closes_at"),
            assignment="activity__title",
        ),
        "answers": [
            answer for assignment in answered for answer in _answers(Seat(member, assignment))
        ],
        "released_grades": _list(
            member.released_grades.all(),
            assignment="release__assignment__title",
            attempt="grade__submission__attempt",
            score="grade__score",
            max_score="grade__max_score",
            extra_credit="grade__extra_credit",
            automatic="release__automatic",
            released_at="created_at",
        ),
        "released_totals": _list(
            member.totals.all(),
            "score",
            "max_score",
            "language",
            activity="activity__title",
            released_at="created_at",
        ),
        "deliveries_to_the_lms": _list(
            member.deliveries.all(),
            "status",
            "detail",
            assignment="link__activity__title",
            score="total__score",
            max_score="total__max_score",
            submission_reported="reported",
            last_sent_at="offered_at",
        ),
    }


def _answers(seat: Seat) -> list[Json]:
    shown = {attempt.number: attempt for attempt in progress_of(seat).attempts}
    submitted = seat.member.submissions.filter(assignment=seat.assignment).order_by("attempt")
    return [_answer(submission, shown[submission.attempt]) for submission in submitted]


def _answer(submission: Submission, shown: Attempt) -> Json:
    stored, hint = getattr(submission, "answer", None), submission.hints.filter(mark=None).first()
    grades = submission.grades.select_related("rubric", "rationale").order_by("pk")
    checks = IdeaCheck.objects.filter(answer=submission.pk)
    return {
        "assignment": submission.assignment.title,
        "prompt": submission.rubric.definition.prompt,
        "attempt": submission.attempt,
        "submitted_at": submission.created_at,
        "was_late": submission.was_late,
        "text": stored.text if stored else None,
        "has_meaning_fingerprint": bool(stored and stored.fingerprint),
        "grades": [_grade(grade, submission.text) for grade in grades],
        "verdicts": _list(
            StoredJudgement.objects.filter(answer=submission.pk),
            *("judge_revision", "shown", "contradicted", "named", "absent", "credit"),
            *("span_start", "span_end"),
        ),
        "language_model_verdicts": _list(
            StoredOpinion.objects.filter(answer=submission.pk),
            *("model", "prompt_version", "asked_at", "verdicts", "failure"),
        ),
        "undone_marks": _list(
            submission.undone_marks.all(), "score", "max_score", undone_at="created_at"
        ),
        "checks_by_idea": [
            {
                "checked_at": check.created_at,
                "rubric_version": check.rubric.number,
                "about": str(check.statement),
                "shown": check.shown,
                "undone": check.is_undone,
            }
            for check in checks.select_related("rubric").order_by("pk")
        ],
        "appeals": _list(
            submission.appeals.all(),
            "reason",
            made_at="created_at",
            answered_at="answered_by__created_at",
        ),
        "hint": _hint(hint, is_shown=hint == shown.given_hint) if hint else None,
        "model_feedback": _model_feedback(hint, is_shown=hint == shown.given_hint),
        "hints_on_marks": [
            _hint(on_mark, is_shown=on_mark == shown.given_hint)
            for on_mark in submission.hints.exclude(mark=None).order_by("pk")
        ],
        "drawn_at_random": hasattr(submission, "random_draw"),
        "blind_samples": _list(submission.samplings.all(), "machine_score", "second_score"),
        # The edited text is left out, since attacks are made of the rubric's key phrases.
        "audit_examples": _list(
            AuditTrial.objects.filter(answer=submission.pk),
            audited_at="audit__created_at",
            edit="content__edit",
            before="content__before",
            after="content__after",
        ),
    }


def _grade(grade: Grade, text: str) -> Json:
    found: Json = {
        "given_at": grade.created_at,
        "given_by": "teacher" if grade.is_mark else "machine",
        "score": grade.score,
        "max_score": grade.max_score,
        "traits": grade.by_trait,
        "rubric_version": grade.rubric.number,
    }
    if grade.is_mark:
        definition = grade.rubric.definition
        ticks = Ticks.of(grade, definition)
        mistaken = enumerate(ticks.mistaken(definition), 1)
        return found | {
            "extra_credit": grade.extra_credit,
            "carried_to_new_points": grade.is_carried,
            "comment": grade.comment,
            "ideas_ticked": [place + 1 for place in ticks.ideas],
            "misconceptions_ticked": [number for number, is_ticked in mistaken if is_ticked],
        }
    findings, lines = evidence.findings_of(grade), evidence.breakdown_of(grade)
    return found | {
        "grader_version": grade.grader_id,
        "judge_revision": grade.judge_revision,
        "raw_score": grade.raw_score,
        "confidence": grade.confidence,
        "risk": grade.risk,
        "far_off_chance": grade.far_off_chance,
        "held": grade.held,
        "reasons": grade.explanations,
        "doubted": [span.of(text) for span in evidence.doubted_spans(grade)],
        "ideas": _evidence(findings.ideas, lines.ideas, text),
        "misconceptions": _evidence(findings.misconceptions, lines.misconceptions, text),
        "adjustments": [
            {"why": line.for_student, "points": line.points} for line in lines.adjustments
        ],
    }


def _evidence(found: Sequence[Evidence], lines: Sequence[Line], text: str) -> list[Json]:
    """An idea goes by its number. Its wording would give the answer away, and its id might."""
    return [
        {
            "number": line.number,
            "strength": item.strength,
            "found_in": item.span.of(text) if item.span else None,
            "verdict": item.verdict.value,
            "decided_by": line.span.of(text) if line.span else None,
            "points": line.points,
        }
        for item, line in zip(found, lines, strict=False)
    ]


def _hint(hint: GivenHint, *, is_shown: bool) -> Json:
    outcome = getattr(hint, "outcome", None)
    return {
        "given_at": hint.created_at,
        "text": hint.text if is_shown else None,  # it may name a key phrase before its time
        "about": hint.subject,
        "chosen_by": hint.policy,
        "called_unhelpful": hasattr(hint, "unhelpful"),
        "outcome": outcome
        and {"revised": outcome.revised, "resolved": outcome.resolved, "gain": outcome.gain},
    }


def _model_feedback(hint: GivenHint | None, *, is_shown: bool) -> Json | None:
    if not (feedback := getattr(hint, "feedback", None)):
        return None
    return {
        "asked_at": feedback.created_at,
        "model": feedback.model,
        "prompt_version": feedback.prompt_version,
        "language": feedback.language,
        "status": feedback.status,
        "withheld_for": feedback.fault,
        # What was withheld may give the answer away.
        "text": (passed_text(feedback) or None) if is_shown else None,
    }


def _as_staff(person: Person) -> Json:
    """With no comment, sample answer or rubric, since each may quote a student."""
    marked = {"assignment": "submission__assignment__title"}
    scored = {"at": "created_at", **marked}
    asked = {"question": "question__title", "at": "created_at"}
    return {
        "marks": _list(Grade.objects.filter(marker=person), "score", "max_score", **scored),
        "undone_marks": _list(
            UndoneMark.objects.filter(marker=person), "score", "max_score", **scored
        ),
        "second_marks": _list(
            SampledAnswer.objects.filter(second_marker=person), score="second_score", **marked
        ),
        "checks_by_idea": _list(
            IdeaCheck.objects.filter(marker=person),
            "shown",
            at="created_at",
            assignment="answer__submission__assignment__title",
        ),
        "steps_that_can_be_undone": _list(
            MarkingStep.objects.filter(marker=person),
            at="created_at",
            assignment="assignment__title",
        ),
        "answers_being_marked": _list(
            MarkingClaim.objects.filter(marker=person), "until", **marked
        ),
        "releases": _list(
            Release.objects.filter(released_by=person),
            assignment="assignment__title",
            at="created_at",
        ),
        "totals_released": _list(
            Total.objects.filter(released_by=person), activity="activity__title", at="created_at"
        ),
        "rubrics_written": _list(
            RubricVersion.objects.filter(author=person), version="number", **asked
        ),
        "imports": _list(Import.objects.filter(imported_by=person), "summary", at="created_at"),
        "rubrics_tried": _list(Tryout.objects.filter(author=person), **asked),
        "rubrics_drafted": _list(RubricDraft.objects.filter(author=person), **asked),
        "blind_samples_begun": _list(BlindSample.objects.filter(begun_by=person), **asked),
        "copies_allowed": _list(
            CopyRequest.objects.filter(allowed_by=person), of="source__title", to="target__title"
        ),
        "automatic_release_stopped": _list(
            ReleaseSwitch.objects.filter(stopped_by=person), at="stopped_at"
        ),
        "changes": _list(
            LogEntry.objects.filter(user=person), to="content_type__model", at="action_time"
        ),
        "erasures": _list(Erasure.objects.filter(erased_by=person), at="created_at"),
    }


def _access(person: Person) -> Json:
    times = ("created_at", "expires_at", "last_used_at", "revoked_at")
    return {
        "sessions": _list(traces.sessions([person]), expires_at="expire_date"),
        "tickets_from_the_lms": _list(Ticket.objects.filter(member__person=person), "created_at"),
        "api_tokens": _list(person.api_tokens.all(), "name", "may_write", *times),
        "api_receipts": _list(api_rows.receipts().filter(sender=person), "created_at"),
        "failed_sign_ins": [
            sign_in
            for rows in traces.sign_ins([person])
            for sign_in in _list(rows, "ip_address", "user_agent", at="attempt_time")
        ],
    }


def _list(rows: QuerySet[Any], *fields: str, **renamed: str) -> list[Json]:
    names = [*renamed, *fields]
    values = rows.order_by("pk").values_list(*renamed.values(), *fields)
    return [dict(zip(names, row, strict=True)) for row in values]
