"""Pages that a platform may frame, and what they show when a launch is refused."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from csp.constants import NONE
from csp.decorators import csp_replace
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt

from assessment.errors import Closed
from lms.errors import NotALaunch, Refused
from lms.models import FailedLaunch, Platform, Registration
from lms.models.platforms import origin_of
from lms.tokens import BadToken

KEEP_FAILURES = 500


@dataclass
class Frame:
    """A view fills this in as soon as it knows whose frame it is in."""

    platform: Platform | None = None
    registration: Registration | None = None
    language: str = settings.LANGUAGE_CODE  # of a refusal

    def belongs_to(self, registration: Registration) -> None:
        self.platform, self.registration = registration.platform, registration

    def note_failure(self, cause: str, deployment: str = "") -> None:
        newest = FailedLaunch.objects.create(
            registration=self.registration, cause=cause, deployment=deployment
        )
        FailedLaunch.objects.filter(pk__lte=newest.pk - KEEP_FAILURES).delete()


def framed(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Such a view gets no cookie of ours to rely on, so it proves who is asking by itself."""

    @csrf_exempt
    @never_cache
    @xframe_options_exempt  # `frame-ancestors` decides, since that header can name no site
    @functools.wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> Any:
        frame = Frame()
        try:
            response = view(request, frame, **arguments)
        except (Refused, NotALaunch, BadToken, Closed) as error:
            if isinstance(error, Refused):
                frame.note_failure(str(error), error.deployment)
            response = _refusal(request, error, frame.language)
        response["Cross-Origin-Opener-Policy"] = "unsafe-none"  # a platform may be the opener
        platforms = [frame.platform] if frame.platform else Platform.objects.filter(active=True)
        origins = [origin for platform in platforms for origin in platform.origins]
        allow = csp_replace({"frame-ancestors": origins or [NONE]})
        return allow(lambda request: response)(request)

    return guarded


def _refusal(request: HttpRequest, error: Exception, language: str) -> HttpResponse:
    """A cause that only an administrator can mend has no translation, and is marked as English."""
    english = str(error)
    with translation.override(language):
        is_english = isinstance(error, Refused) and str(error) == english
        context = {"message": str(error), "is_english": is_english}
        return render(request, "lms/refused.html", context, status=403)


def comes_from_our_page(request: HttpRequest) -> bool:
    """Whether a post was sent by one of our pages, and not by a form on another site."""
    return request.headers.get("Origin") == origin_of(settings.SITE_URL)
