"""Checks a launch's token.

The library's own check accepts a token with no `exp` or a wrong `azp`, reads only the first `aud`
and allows no clock skew. So PyJWT checks the token here, and the library checks the message in it.
"""

import zlib
from typing import Any

import jwt
import pydantic
import requests
from django.core.cache import cache
from pylti1p3.exception import LtiException
from pylti1p3.message_validators import DeepLinkMessageValidator, ResourceMessageValidator

from lms import outgoing
from lms.claims import Launch
from lms.errors import Refused, Unavailable
from lms.models import Registration
from scoring.question import explain

LEEWAY_SECONDS = 60
KEEP_KEYS_SECONDS = 3600
REFETCH_SECONDS = 10  # made-up key ids must not become a stream of requests to the LMS

_CLOCKS = "If this keeps happening, compare the clocks of the LMS and Gradeloop."
_FAULTS: dict[type, str] = {
    jwt.ExpiredSignatureError: f"The launch has expired. {_CLOCKS}",
    jwt.ImmatureSignatureError: f"The launch is dated in the future. {_CLOCKS}",
    jwt.InvalidSignatureError: "The launch's signature does not match the LMS's key.",
    jwt.InvalidAudienceError: "The launch is meant for another tool (wrong audience).",
    jwt.InvalidIssuerError: "The launch names another issuer than its login did.",
}


def verify(token: str, registration: Registration, nonce: str) -> Launch:
    """Raises `Refused` unless the token is a valid launch for this registration and login."""
    claims = _signed_claims(token, registration)
    if claims.get("azp", registration.client_id) != registration.client_id:
        raise Refused("The launch is meant for another tool (its azp is not our client ID).")
    if claims["nonce"] != nonce:
        raise Refused("The launch does not belong to this login (its nonce is another).")
    try:
        launch = Launch.model_validate(claims)
        kinds = (ResourceMessageValidator(), DeepLinkMessageValidator())
        kind = next((kind for kind in kinds if kind.can_validate(claims)), None)
        if kind is None:
            raise Refused(f"Gradeloop takes no message of the type {launch.message_type[:100]!r}.")
        kind.validate(claims)
    except pydantic.ValidationError as error:
        raise Refused(f"The launch is malformed ({explain(error)}).") from error
    except (LtiException, AttributeError) as error:  # the latter for a claim that is no object
        raise Refused(f"The launch is incomplete ({error}).") from error
    if launch.deployment not in registration.deployment_ids:
        message = (
            f"The deployment {launch.deployment} is not allowed yet. An administrator can allow it."
        )
        raise Refused(message, deployment=launch.deployment)
    return launch


def _signed_claims(token: str, registration: Registration) -> dict[str, Any]:
    try:
        header = jwt.get_unverified_header(token)
        if header.get("alg") != "RS256":
            raise Refused("The launch is not signed with RS256.")
        return jwt.decode(
            token,
            _platform_key(registration, header.get("kid")),
            algorithms=["RS256"],
            audience=registration.client_id,
            issuer=registration.issuer,
            leeway=LEEWAY_SECONDS,
            options={"require": ["exp", "iat", "nonce", "sub"]},
        )
    except jwt.MissingRequiredClaimError as error:
        raise Refused(f"The launch has no {error.claim} claim.") from error
    except jwt.PyJWTError as error:
        raise Refused(_FAULTS.get(type(error), "The launch's token cannot be read.")) from error


def _platform_key(registration: Registration, kid: str | None) -> jwt.PyJWK:
    name = f"lti-keys:{registration.pk}:{zlib.crc32(registration.key_set_url.encode())}"
    key = _pick(cache.get(name, []), kid)
    if not key and not cache.get(f"{name}:missed"):
        keys = _fetch_keys(registration)
        cache.set(name, keys, KEEP_KEYS_SECONDS)
        key = _pick(keys, kid)
        cache.set(f"{name}:missed", not key, REFETCH_SECONDS)
    if not key:
        raise Refused("The launch is signed with a key that is not in the LMS's key set.")
    return jwt.PyJWK(key, "RS256")  # Brightspace's keys name no algorithm


def _pick(keys: list[dict[str, Any]], kid: str | None) -> dict[str, Any] | None:
    if kid is None and len(keys) == 1:
        return keys[0]
    return next((key for key in keys if key.get("kid") == kid), None)


def _fetch_keys(registration: Registration) -> list[dict[str, Any]]:
    try:
        with outgoing.session(registration.platform) as session:
            response = session.get(registration.key_set_url)
        return [key for key in response.json()["keys"] if key["kty"] == "RSA"]
    except Unavailable as error:
        raise Refused(f"The LMS's keys cannot be fetched. {error}") from error
    except (requests.RequestException, KeyError, TypeError) as error:
        raise Refused("The registration's key set URL does not give a key set.") from error
