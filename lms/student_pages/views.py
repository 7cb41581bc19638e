"""The student's page and the calls that it makes. None of them reads or sets a cookie."""

import functools
import json
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_POST

from assessment import activities, appeals, drafts, jobs, submissions, word_limits
from assessment.errors import Closed, TooFast
from assessment.languages import local_count
from feedback import hints
from lms import submission_reports, tokens
from lms.frames import Frame, framed
from lms.models import Platform
from lms.student_pages import pacing, script_messages
from lms.student_pages.outline import outline_of
from lms.student_pages.progress import progress_of
from lms.tokens import BadToken, Seat
from scoring.errors import InputError
from scoring.llm.server import configured
from scoring.text import MAX_ANSWER_LENGTH


def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The page for somebody whom the caller has identified."""
    with translation.override(seat.language):
        return _page(request, seat)


def _page(request: HttpRequest, seat: Seat) -> HttpResponse:
    try:
        submissions.check_access(assignment=seat.assignment, member=seat.member)
    except Closed as error:
        context = {"heading": gettext("This question is not open"), "message": error}
        return render(request, "site/notice.html", context, status=403)
    progress = progress_of(seat)
    if progress.allowance.dates.is_early and not progress.attempts:
        context = {"seat": seat, "dates": progress.allowance.dates}
        return render(request, "student/early.html", context)
    response = render(
        request,
        "student/page.html",
        {
            "seat": seat,
            "question": seat.assignment.question.rubric.definition,
            "token": tokens.issue(seat),
            "storage_key": salted_hmac(
                "draft", f"{seat.member.pk} {seat.assignment.pk}"
            ).hexdigest(),
            "saved": drafts.saved_text(assignment=seat.assignment, member=seat.member),
            "llm": configured(),
            "limit": MAX_ANSWER_LENGTH,
            "word_pattern": word_limits.WORD,
            "script_messages": script_messages.MESSAGES,
            "progress": progress,
            "outline": outline_of(seat),
            "pace": json.dumps(pacing.pace(*seat.ids)),
        },
    )
    add_never_cache_headers(response)
    return response


@require_POST
@framed
def question(request: HttpRequest, frame: Frame) -> HttpResponse:
    """Another question of the same activity. It is posted, so that the token is in no URL."""
    token = request.POST.get("token", "")
    frame.language = tokens.language_of(token)
    with translation.override(frame.language):
        seat = tokens.redeem(token)
    frame.platform = Platform.objects.filter(contexts__course=seat.member.course_id).first()
    shown = activities.shown_to(seat.member, seat.assignment.activity)
    asked = request.POST.get("assignment")
    chosen = next((part for part in shown if str(part.pk) == asked), seat.assignment)
    return page(request, Seat(seat.member, chosen))


def _call(view: Callable[[HttpRequest], HttpResponse]) -> Callable[..., HttpResponse]:
    """The token is the only credential, and no browser sends it unasked: CSRF cannot apply."""

    @csrf_exempt
    @never_cache
    @functools.wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        with translation.override(tokens.language_of(_token(request))):
            return _reply(view, request)

    return guarded


def _reply(view: Callable[[HttpRequest], HttpResponse], request: HttpRequest) -> HttpResponse:
    try:
        return view(request)
    except BadToken as error:
        return JsonResponse({"error": str(error)}, status=401)
    except Closed as error:
        return JsonResponse({"error": str(error)}, status=403)
    except drafts.UnseenText as error:
        unseen = {"text": error.saved.text, "version": error.saved.version}
        return JsonResponse({"unseen": unseen}, status=409)
    except TooFast as error:
        wait = {"Retry-After": str(error.wait_seconds)}
        return JsonResponse({"error": str(error)}, status=429, headers=wait)
    except InputError as error:
        return JsonResponse({"error": str(error)}, status=400)
    except RequestDataTooBig:
        message = gettext("The answer is far over the limit of %(limit)s characters.")
        limit = local_count(MAX_ANSWER_LENGTH)
        return JsonResponse({"error": message % {"limit": limit}}, status=413)


@require_GET
@_call
def state(request: HttpRequest) -> HttpResponse:
    """A page that is only waiting says so, and gets a reply that costs little while it has to."""
    ids = tokens.read(_token(request))
    if "waiting" in request.GET and (ahead := jobs.ahead_of(*ids)) is not None:
        return JsonResponse({"pending": True, "ahead": ahead, "pace": pacing.pace(*ids, ahead)})
    return _state(tokens.redeem(_token(request)))


@require_POST
@_call
def draft(request: HttpRequest) -> HttpResponse:
    seat = tokens.redeem(_token(request), tokens.DRAFT_LIFETIME)
    text, over = request.POST.get("text", ""), request.POST.get("over", "")
    saved = drafts.save(assignment=seat.assignment, member=seat.member, text=text, over=over)
    return JsonResponse({"version": saved.version, "pace": pacing.pace(*seat.ids)})


@require_POST
@_call
def submit(request: HttpRequest) -> HttpResponse:
    seat = tokens.redeem(_token(request))
    with transaction.atomic():
        saved = drafts.submit(
            assignment=seat.assignment,
            member=seat.member,
            text=request.POST.get("text", ""),
            over=request.POST.get("over", ""),
            per_minute=settings.SUBMISSIONS_PER_MINUTE,
        )
        submission_reports.queue(assignment=seat.assignment, member=seat.member)
    return _state(seat, version=saved.version)


@require_POST
@_call
def unhelpful(request: HttpRequest) -> HttpResponse:
    seat = tokens.redeem(_token(request))
    shown = {str(entry.number): entry.given_hint for entry in progress_of(seat).attempts}
    if not (hint := shown.get(request.POST.get("attempt", ""))):
        raise InputError(gettext("That attempt has no hint."))
    hints.mark_unhelpful(hint=hint)
    return _state(seat)


@require_POST
@_call
def appeal(request: HttpRequest) -> HttpResponse:
    seat = tokens.redeem(_token(request))
    submissions.check_access(assignment=seat.assignment, member=seat.member)
    shown = {str(entry.number): entry.grade for entry in progress_of(seat).attempts}
    if not (grade := shown.get(request.POST.get("attempt", ""))):
        raise InputError(gettext("That attempt has no grade to appeal."))
    appeals.appeal(grade=grade, reason=request.POST.get("reason", ""))
    return _state(seat)


def _token(request: HttpRequest) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _state(seat: Seat, **more: str) -> JsonResponse:
    progress = progress_of(seat)
    ahead = jobs.ahead_of(*seat.ids) if progress.pending else None
    context = {"progress": progress, "question": seat.assignment.question.rubric.definition}
    outline = outline_of(seat)
    return JsonResponse(
        {
            "html": render_to_string("student/progress.html", context),
            "allowance": render_to_string("student/allowance.html", context),
            "outline": render_to_string("student/outline.html", {"outline": outline})
            if outline
            else "",
            "closed": bool(progress.allowance.closed),
            "pending": progress.pending,
            "attempts": len(progress.attempts),
            "ahead": ahead or 0,
            "pace": pacing.pace(*seat.ids, ahead or 0),
            **more,
        }
    )
