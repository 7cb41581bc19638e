"""Errors that no view answers: a page for people, and under the API's routes its own JSON."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views import defaults

API = "/api/"


def refusal(request: HttpRequest, status: int, code: str, message: str) -> HttpResponse:
    if request.path_info.startswith(API):
        return JsonResponse({"code": code, "detail": message}, status=status)
    context = {"heading": "This cannot be accepted", "message": message}
    return render(request, "site/notice.html", context, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path_info.startswith(API):
        return refusal(request, 400, "invalid", "The request’s host or headers cannot be used.")
    return defaults.bad_request(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if request.path_info.startswith(API):
        return refusal(request, 500, "server_error", "Gradeloop failed, and has logged the fault.")
    return defaults.server_error(request)
