"""How Gradeloop describes itself to a platform."""

from collections.abc import Collection
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, JsonResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from lms import claims, keys

NAME = "Gradeloop"
DESCRIPTION = "Open-ended questions, with a score and a hint for each answer."
SCOPES = (claims.SCORE, claims.RESULTS, claims.LINE_ITEMS, claims.READ_LINE_ITEMS, claims.ROSTER)
CANVAS_PLACEMENTS = ("assignment_selection", "link_selection", "module_index_menu_modal")
CONFIGURATION = "https://purl.imsglobal.org/spec/lti-tool-configuration"


def url(route: str, *args: object) -> str:
    return settings.SITE_URL + reverse(f"lms:{route}", args=args)


def registration_request(scopes: Collection[str], placements: Collection[str]) -> dict[str, Any]:
    """For dynamic registration with a platform that offers these scopes and placements."""
    picker: dict[str, Any] = {
        "type": "LtiDeepLinkingRequest",
        "target_link_uri": url("launch"),
        "label": NAME,
    }
    # Canvas offers its own placements as URLs that end in these names.
    useful = (*CANVAS_PLACEMENTS, "ContentArea")
    if wanted := [place for place in placements if place.rpartition("/")[2] in useful]:
        picker["placements"] = wanted
    return {
        "application_type": "web",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "token_endpoint_auth_method": "private_key_jwt",
        "client_name": NAME,
        "initiate_login_uri": url("login"),
        "redirect_uris": [url("launch")],
        "jwks_uri": url("jwks"),
        "scope": " ".join(scope for scope in SCOPES if scope in scopes),
        CONFIGURATION: {
            "domain": urlsplit(settings.SITE_URL).netloc,
            "target_link_uri": url("launch"),
            "description": DESCRIPTION,
            "claims": ["iss", "sub", "name", "given_name", "family_name"],
            "custom_parameters": claims.CUSTOM_PARAMETERS,
            "messages": [picker],
            "https://canvas.instructure.com/lti/privacy_level": "name_only",
        },
    }


@require_safe
def jwks(request: HttpRequest) -> JsonResponse:
    return JsonResponse(keys.key_set())


@require_safe
def canvas_json(request: HttpRequest) -> JsonResponse:
    picker = {"message_type": "LtiDeepLinkingRequest", "target_link_uri": url("launch")}
    size = {"selection_width": 800, "selection_height": 700}
    return JsonResponse(
        {
            "title": NAME,
            "description": DESCRIPTION,
            "oidc_initiation_url": url("login"),
            "target_link_uri": url("launch"),
            "public_jwk_url": url("jwks"),
            "scopes": SCOPES,
            "custom_fields": claims.CUSTOM_PARAMETERS,
            "extensions": [
                {
                    "platform": "canvas.instructure.com",
                    "domain": urlsplit(settings.SITE_URL).netloc,
                    "privacy_level": "name_only",
                    "settings": {
                        "text": NAME,
                        "placements": [
                            {"placement": p, **picker, **size} for p in CANVAS_PLACEMENTS
                        ],
                    },
                }
            ],
        }
    )
