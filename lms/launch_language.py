"""The language of the pages on the way to a launch, and of those that refuse one."""

import jwt
import pydantic
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header

from assessment import languages
from assessment.models import Role
from lms.claims import Launch
from lms.roles import role_of

STAFF = (Role.INSTRUCTOR, Role.ASSISTANT, Role.DESIGNER)


def language_of(request: HttpRequest) -> str:
    """The launch's locale, or else the browser's. Staff get English, once a launch names them."""
    launch = _unverified(request.POST.get("id_token", ""))
    if launch and role_of(launch.roles) in STAFF:
        return settings.LANGUAGE_CODE
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    tags = [launch.locale if launch else "", *(tag for tag, weight in accepted if weight)]
    return languages.first_supported(*tags) or settings.LANGUAGE_CODE


def _unverified(token: str) -> Launch | None:
    """A launch that fails its checks needs a language too. Nothing else may rest on this."""
    try:
        return Launch.model_validate(jwt.decode(token, options={"verify_signature": False}))
    except (jwt.PyJWTError, pydantic.ValidationError):
        return None
