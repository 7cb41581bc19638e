"""Gradeloop as a client of one registration: its identity and its access tokens."""

import contextlib
from collections.abc import Generator, Iterator, Sequence
from datetime import timedelta
from typing import Any

import pydantic
import requests
from django.utils import timezone
from pylti1p3 import registration as library
from pylti1p3.exception import LtiException, LtiServiceException
from pylti1p3.service_connector import ServiceConnector

from lms import keys, outgoing
from lms.adapter.failures import failure, token_failure
from lms.errors import LmsError, Rejected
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
        .set_auth_audience(registration.token_audience)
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
        except LtiServiceException as error:
            raise token_failure(error.response) from error

    def get_paginated_data(self, *args: Any, **kwargs: Any) -> Generator[Any]:
        for number, page in enumerate(super().get_paginated_data(*args, **kwargs), 1):
            if number > MAX_PAGES:
                raise Rejected(f"The LMS's list goes on for more than {MAX_PAGES} pages.")
            yield page
