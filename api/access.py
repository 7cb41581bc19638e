"""Who is calling, whether they may, and how often."""

from typing import Any

from django.conf import settings
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, PermissionDenied
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request
from rest_framework.throttling import UserRateThrottle
from rest_framework.views import APIView

from api import tokens
from api.models import Token
from assessment.models import Person
from assessment.models.people import AUTHORING


class BearerToken(BaseAuthentication):
    """No browser sends this header unasked, so CSRF cannot apply."""

    def authenticate(self, request: Request) -> tuple[Person, Token] | None:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        if not (token := tokens.redeem(secret.strip())):
            raise AuthenticationFailed("This token is unknown, expired or revoked.")
        return token.owner, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerTokenScheme(OpenApiAuthenticationExtension):
    target_class = BearerToken
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class IsTeacher(BasePermission):
    """The admin site's rule for who may enter."""

    def has_permission(self, request: Request, view: APIView) -> bool:
        person = request.user
        if not isinstance(person, Person):
            return False
        if not (person.is_superuser or person.courses().exists()):
            raise PermissionDenied(
                "You teach no course. If your rights came from an LMS, open Gradeloop from there "
                "to renew them."
            )
        may_write = isinstance(request.auth, Token) and request.auth.may_write
        if request.method not in SAFE_METHODS and not may_write:
            raise PermissionDenied("This needs a token that may write.")
        return True


class PerPerson(UserRateThrottle):
    """A person's tokens share one allowance, so making more of them gains nothing."""

    scope = "api"

    def get_rate(self) -> str:
        return f"{settings.API_REQUESTS_PER_MINUTE}/minute"


def require_instructor(person: Person, course_id: int) -> None:
    """Raises `PermissionDenied` unless the person is an instructor of the course."""
    if not person.courses(AUTHORING).filter(pk=course_id).exists():
        raise PermissionDenied("Only an instructor of the course may do this.")
