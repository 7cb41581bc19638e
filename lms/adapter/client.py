"""Gradeloop as a client of one registration: its identity, its access tokens, and failures."""

import contextlib
import re
from collections.abc import Generator, Iterator, Sequence
from datetime import timedelta
from typing import Any

import pydantic
import requests
from django.utils import timezone
from django.utils.html import strip_tags
from pylti1p3 import registration as library
from pylti1p3.exception import LtiException, LtiServiceException
from pylti1p3.service_connector import ServiceConnector

from lms import keys, outgoing
from lms.errors import AttemptsUsed, LmsError, Locked, Outdated, Rejected, Unavailable
from lms.models import Registration

MAX_PAGES = 200
EXPIRY_MARGIN_SECONDS = 60


def identity(registration: Registration) -> library.Registration:
    key = keys.signing_key()
    return (
        library.Registration()
        .set_issuer(registration.issuer)
        .set_client_id(registration.client_id)
        .set_auth_token_url(registration.token_url)
        .set_auth_audience(registration.audience)
        .set_tool_private_key(key.private_pem)
        .set_tool_public_key(key.public_pem)
    )


@contextlib.contextmanager
def connect(registration: Registration) -> Iterator[ServiceConnector]:
    """Raises `LmsError`, or a subclass, if a request inside the block fails."""
    try:
        with outgoing.session(registration.platform) as session:
            yield _Connector(registration, session)
    except LtiServiceException as error:
        if error.response.status_code == 401:  # revoked early; the next try gets a new one
            registration.access_tokens.all().delete()
        raise failure(error.response) from error
    except (
        *(LtiException, requests.RequestException, pydantic.ValidationError),
        *(AttributeError, KeyError, TypeError),  # the library trusts the shape of a reply
    ) as error:
        raise LmsError(f"The LMS's reply cannot be read ({type(error).__name__}).") from error


def failure(response: requests.Response) -> LmsError:
    status = response.status_code
    # Moodle gives its reason in the status line, and the others in the body.
    said = " ".join(strip_tags(response.text[:1000]).replace("\0", "").split())[:200]
    message = f"The LMS answered {status} {response.reason}{f': {said}' if said else '.'}"
    if status in (429, 503) or (status == 403 and "rate limit" in said.lower()):
        wait = response.headers.get("Retry-After", "")
        return Unavailable(message, int(wait) if re.fullmatch(r"[0-9]{1,5}", wait) else 0)
    if status == 500 and said == "[]" and "/scores" in response.url:  # all that Moodle says of it
        return Locked(message)
    if status == 422 and "allowed attempts" in said:
        return AttemptsUsed(message)
    if status in (401, 408) or status >= 500:
        return LmsError(message)
    if status == 409 or (status == 400 and "timestamp" in said.lower()):
        return Outdated(message)
    return Rejected(message)


class _Connector(ServiceConnector):
    """The library's own cache is per issuer, and so gives one client another's token."""

    def __init__(self, registration: Registration, session: requests.Session) -> None:
        super().__init__(identity(registration), session)
        self._tokens = registration.access_tokens

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        cached = self._tokens.filter(scopes=scope_key, expires_at__gt=timezone.now()).first()
        return cached.token if cached else None

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        lifetime = timedelta(seconds=min(float(expires_in), 86400) - EXPIRY_MARGIN_SECONDS)
        fields = {"token": access_token, "expires_at": timezone.now() + lifetime}
        self._tokens.update_or_create(scopes=scope_key, defaults=fields)

    def get_access_token(self, scopes: Sequence[str]) -> str:
        try:
            return super().get_access_token(scopes)
        except LtiServiceException as error:  # no fault of the score that waits for it
            cause = failure(error.response)
            wait = cause.wait_seconds if isinstance(cause, Unavailable) else 0
            raise Unavailable(f"Gradeloop got no access token. {cause}", wait) from error

    def get_paginated_data(self, *args: Any, **kwargs: Any) -> Generator[Any]:
        for number, page in enumerate(super().get_paginated_data(*args, **kwargs), 1):
            if number > MAX_PAGES:
                raise Rejected(f"The LMS's list goes on for more than {MAX_PAGES} pages.")
            yield page
