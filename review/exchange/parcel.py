"""What was read from an upload travels in the preview's form, so that a preview stores nothing."""

from typing import Any

from django.conf import settings
from django.core import signing
from django.http import HttpRequest

from scoring.errors import InputError

FIELD = "parcel"
OTHER_FIELDS_BYTES = 20_000


def pack(request: HttpRequest, content: object) -> str:
    """It opens only for the same person on the same page."""
    parcel = signing.dumps(content, salt=_salt(request), compress=True)
    if len(parcel) + OTHER_FIELDS_BYTES > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        raise InputError("This is too much text for one import. Split the file into smaller ones")
    return parcel


def unpack(request: HttpRequest) -> Any:
    try:
        parcel = request.POST.get(FIELD, "")
        return signing.loads(parcel, salt=_salt(request), max_age=settings.SESSION_COOKIE_AGE)
    except signing.BadSignature as error:
        raise InputError("This preview has expired. Choose the file again") from error


def _salt(request: HttpRequest) -> str:
    return f"review.exchange:{request.user.pk}:{request.path}"
