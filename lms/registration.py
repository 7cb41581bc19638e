"""Dynamic registration, through a single-use link that an administrator made."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import pydantic
import requests
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_GET

from lms import outgoing, tool
from lms.adapter.failures import failure
from lms.claims import Claims, Id, Url
from lms.errors import LmsError, NotALaunch, Refused
from lms.frames import Frame, framed
from lms.models import Platform, Registration
from lms.models.launches import new_secret
from scoring.question import explain

INVITATION_LASTS = timedelta(days=7)


class _Message(Claims):
    type: str = ""
    placements: list[str] = []


class _Offer(Claims):
    messages_supported: list[_Message | str] = []  # older Moodles list bare names

    @property
    def placements(self) -> list[str]:
        """Those for deep linking. Canvas lists some of them again, under other messages."""
        return [
            place
            for message in self.messages_supported
            if isinstance(message, _Message) and message.type == "LtiDeepLinkingRequest"
            for place in message.placements
        ]


class _Configuration(Claims):
    issuer: Url
    authorization_endpoint: Url
    registration_endpoint: Url
    token_endpoint: Url
    jwks_uri: Url
    authorization_server: Id = ""
    scopes_supported: list[str] = list(tool.SCOPES)
    offer: _Offer = pydantic.Field(
        _Offer(), alias="https://purl.imsglobal.org/spec/lti-platform-configuration"
    )


class _Deployed(Claims):
    deployment_id: Id = ""


class _Client(_Deployed):
    client_id: Id
    configuration: _Deployed = pydantic.Field(_Deployed(), alias=tool.CONFIGURATION)


def invite(*, platform: Platform) -> None:
    """Make a new link, which ends the one before."""
    platform.invitation, platform.invited_until = new_secret(), timezone.now() + INVITATION_LASTS
    platform.save(update_fields=["invitation", "invited_until"])


def invitation_link(platform: Platform) -> str:
    is_open = platform.invited_until and platform.invited_until > timezone.now()
    return tool.url("register", platform.invitation) if is_open else ""


@require_GET
@framed
def register(request: HttpRequest, frame: Frame, code: str) -> HttpResponse:
    invited = Platform.objects.filter(invitation=code, active=True)
    platform = frame.platform = invited.first()
    if "openid_configuration" not in request.GET:
        raise NotALaunch(
            "Paste this link into the LMS, where it asks for a tool's registration URL."
        )
    unused = invited.filter(invited_until__gt=timezone.now())
    if not (platform and unused.update(invited_until=None)):
        raise Refused("This registration link was already used, or has expired. Make a new one.")
    try:
        sent = (
            request.GET.get(name, "") for name in ("openid_configuration", "registration_token")
        )
        registration = _register(platform, *sent)
    except Refused:
        invited.update(invited_until=platform.invited_until)  # so that it can be tried again
        raise
    return render(request, "lms/registered.html", {"registration": registration})


def _register(platform: Platform, configuration_url: str, token: str) -> Registration:
    try:
        with outgoing.session(platform) as session:
            session.headers["Accept"] = "application/json"
            if token:
                session.headers["Authorization"] = f"Bearer {token}"
            offered = _Configuration.model_validate(_json(session.get(configuration_url)))
            _check_issuer(offered.issuer, configuration_url)
            wanted = tool.registration_request(offered.scopes_supported, offered.offer.placements)
            client = _Client.model_validate(
                _json(session.post(offered.registration_endpoint, json=wanted))
            )
        registration = Registration(
            platform=platform,
            issuer=offered.issuer,
            client_id=client.client_id,
            deployments=client.configuration.deployment_id or client.deployment_id,
            auth_url=offered.authorization_endpoint,
            token_url=offered.token_endpoint,
            key_set_url=offered.jwks_uri,
            audience=offered.authorization_server,
        )
        registration.full_clean()
    except LmsError as error:
        raise Refused(f"Registration failed. {error}") from error
    except pydantic.ValidationError as error:
        raise Refused(
            f"Registration failed: the LMS's reply is faulty ({explain(error)})."
        ) from error
    except ValidationError as error:
        raise Refused(f"Registration failed. {error.messages[0]}") from error
    except (requests.RequestException, ValueError) as error:
        cause = type(error).__name__
        raise Refused(f"Registration failed: the LMS gave no configuration ({cause}).") from error
    registration.save()
    return registration


def _json(response: requests.Response) -> Any:
    if not response.ok:
        raise failure(response)
    return response.json()


def _check_issuer(issuer: str, configuration_url: str) -> None:
    """Or else any site could register under the name of a well-known LMS."""
    claimed, served_by = urlsplit(issuer).hostname, urlsplit(configuration_url).hostname
    if not f".{served_by}".endswith(f".{claimed}"):
        raise Refused(
            f"Registration failed: {served_by} claims the issuer {issuer}. If that is right, "
            "add the registration by hand."
        )
