"""Every refusal as one shape of reply."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.http import Http404
from rest_framework import exceptions, serializers, views
from rest_framework.response import Response

from assessment.errors import Closed
from scoring.errors import InputError


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="For programs, such as `invalid` or `conflict`.")
    detail = serializers.CharField(help_text="For people.")
    faults = serializers.DictField(
        child=serializers.CharField(), required=False, help_text="The fault of each field."
    )
    newest = serializers.IntegerField(
        required=False, help_text="In a conflict, the mark or rubric version that now stands."
    )


class Clash(exceptions.APIException):
    status_code = 409

    def __init__(self, detail: str, code: str = "conflict", newest: int | None = None) -> None:
        super().__init__(detail, code)
        self.newest = newest


class TooLarge(exceptions.APIException):
    status_code = 413
    default_code = "too_large"
    default_detail = "The request is too large."


def reply(error: Exception, context: dict[str, Any]) -> Response | None:
    """None for a fault of ours, which Django then logs and answers with 500."""
    error = _translated(error)
    response = views.exception_handler(error, context)
    if response is None or not isinstance(error, exceptions.APIException):
        return response
    if isinstance(error.detail, dict):
        faults = {name: " ".join(_messages(fault)) for name, fault in error.detail.items()}
        detail = " ".join(f"{name}: {fault}" for name, fault in faults.items())
        response.data = {"code": "invalid", "detail": detail, "faults": faults}
    elif isinstance(error.detail, list):
        response.data = {"code": "invalid", "detail": " ".join(_messages(error.detail))}
    else:
        response.data = {"code": error.detail.code, "detail": error.detail}
    if isinstance(error, Clash) and error.newest is not None:
        response.data["newest"] = error.newest
    return response


def _translated(error: Exception) -> Exception:
    match error:
        case InputError():
            message = str(error).removesuffix(".")
            return exceptions.ValidationError(f"{message[0].upper()}{message[1:]}.")
        case Closed():
            return exceptions.PermissionDenied(f"The member would be told: “{error}”", "closed")
        case Http404():
            return exceptions.NotFound("Your courses have no such record.")
        case RequestDataTooBig() | TooManyFieldsSent():
            return TooLarge()
    return error


def _messages(fault: object) -> Iterator[str]:
    if isinstance(fault, dict | list):
        for part in fault.values() if isinstance(fault, dict) else fault:
            yield from _messages(part)
    else:
        yield str(fault)
