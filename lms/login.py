"""The OIDC login, which ties a launch to the browser that began it.

The browser keeps the login's proof in the platform's storage or in a partitioned cookie. Each
login has its own, so several tabs do not disturb each other.
"""

from datetime import timedelta
from urllib.parse import urlencode

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext_lazy

from lms import tool
from lms.errors import NotALaunch, Refused
from lms.frames import Frame, comes_from_our_page, framed
from lms.launch_language import language_of
from lms.models import Login, Registration
from lms.models.platforms import origin_of

LIFETIME = timedelta(minutes=10)
MAX_PARAMETER_LENGTH = 8000
PARAMETERS = (
    *("iss", "client_id", "lti_deployment_id"),
    *("login_hint", "lti_message_hint", "lti_storage_target"),
)
COOKIE_PATH = "/lti/"


@framed
def begin(request: HttpRequest, frame: Frame) -> HttpResponse:
    frame.language = language_of(request)
    sent = request.POST if request.method == "POST" else request.GET
    parameters = {name: sent[name] for name in PARAMETERS if sent.get(name)}
    texts = [str(value) for value in parameters.values()]
    if any(len(text) > MAX_PARAMETER_LENGTH or "\0" in text for text in texts):
        raise Refused("A parameter of the login is too long, or is not text.")
    if not {"iss", "login_hint"} <= parameters.keys():
        fault = Refused if parameters else NotALaunch
        raise fault(
            gettext_lazy(
                "The login names no issuer or no user. Open the activity from your course."
            )
        )
    registration = _registration(*(sent.get(name, "") for name in PARAMETERS[:3]))
    frame.belongs_to(registration)
    _note_unknown_parent(request, frame, registration)

    login = Login.objects.create(registration=registration, parameters=parameters)
    by_cookie = f"{reverse('lms:login_by_cookie')}?{urlencode({'state': login.state})}"
    response: HttpResponse = HttpResponseRedirect(by_cookie)
    if "lti_storage_target" in parameters:
        context = {"proof": login.proof, "next": _auth_url(login), "otherwise": by_cookie}
        response = _storage_page(request, login, context)
    _set_cookie(response, login, LIFETIME)
    return response


@framed
def by_cookie(request: HttpRequest, frame: Frame) -> HttpResponse:
    """Tests the cookie before the platform is asked, since Moodle answers a login only once."""
    frame.language = language_of(request)
    login = find(request.GET.get("state", ""))
    frame.belongs_to(login.registration)
    if is_own_browser(request, login):
        return HttpResponseRedirect(_auth_url(login))
    again = {name: v for name, v in login.parameters.items() if name != "lti_storage_target"}
    with translation.override(frame.language):
        return render(request, "lms/new_window.html", {"parameters": again})


def find(state: str) -> Login:
    """Raises `Refused` if the login was used already, or has expired."""
    login = _current().filter(state=state).first() if state.isprintable() else None
    if login is None:
        raise Refused(gettext_lazy("This launch was already used, or took too long."))
    return login


def spend(login: Login) -> None:
    """Raises `Refused` if the login was used already."""
    if not _current().filter(pk=login.pk).delete()[0]:
        raise Refused(gettext_lazy("This launch was already used."))


def is_own_browser(request: HttpRequest, login: Login) -> bool:
    # Whoever began a login knows its proof, and could make a stranger's browser post it.
    posted = request.POST.get("proof", "") if comes_from_our_page(request) else ""
    return constant_time_compare(request.COOKIES.get(_name(login), posted), login.proof)


def ask_storage(request: HttpRequest, login: Login) -> HttpResponse | None:
    """The page that fetches the proof and posts the launch again, where that can help."""
    if "lti_storage_target" not in login.parameters or "proof" in request.POST:
        return None
    return _storage_page(request, login, {"id_token": request.POST.get("id_token", "")})


def forget(response: HttpResponse, login: Login) -> None:
    _set_cookie(response, login, timedelta(0))


def prune() -> None:
    Login.objects.filter(created_at__lte=timezone.now() - LIFETIME).delete()


def _current() -> QuerySet[Login]:
    return Login.objects.filter(
        created_at__gt=timezone.now() - LIFETIME, registration__platform__active=True
    )


def _registration(issuer: str, client_id: str, deployment: str) -> Registration:
    found = list(Registration.objects.filter(issuer=issuer))
    if client_id:
        found = [registration for registration in found if registration.client_id == client_id]
    elif len(found) > 1:
        found = [
            registration for registration in found if deployment in registration.deployment_ids
        ]
    if len(found) != 1:
        raise Refused(
            f"Gradeloop has no registration for the issuer {issuer[:255]} "
            f"with the client ID {client_id[:255] or '(none sent)'}."
        )
    if not found[0].platform.active:
        raise Refused(f"An administrator has switched {found[0].platform} off in Gradeloop.")
    return found[0]


def _note_unknown_parent(request: HttpRequest, frame: Frame, registration: Registration) -> None:
    """The browser will refuse the frame and tell nobody why."""
    parent = origin_of(request.headers.get("Referer", ""))
    in_frame = request.headers.get("Sec-Fetch-Dest") == "iframe"
    if in_frame and parent and parent not in registration.platform.origins:
        frame.note_failure(f"{parent} framed Gradeloop, but is not among the platform's addresses.")


def _auth_url(login: Login) -> str:
    query = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": login.registration.client_id,
        "redirect_uri": tool.url("launch"),
        "state": login.state,
        "nonce": login.nonce,
        **{name: value for name, value in login.parameters.items() if name.endswith("_hint")},
    }
    base = login.registration.auth_url
    return f"{base}{'&' if '?' in base else '?'}{urlencode(query)}"


def _storage_page(request: HttpRequest, login: Login, more: dict[str, str]) -> HttpResponse:
    context = {
        "state": login.state,
        "target": login.parameters["lti_storage_target"],
        "origin": origin_of(login.registration.auth_url),
    }
    with translation.override(language_of(request)):
        return render(request, "lms/storage.html", context | more)


def _name(login: Login) -> str:
    return f"lti-{login.state}"


def _set_cookie(response: HttpResponse, login: Login, lifetime: timedelta) -> None:
    name = _name(login)
    response.set_cookie(name, login.proof, lifetime, path=COOKIE_PATH, secure=True, httponly=True)
    # Python 3.11 knows no `Partitioned` attribute, so it rides on this one.
    response.cookies[name]["samesite"] = "None; Partitioned"
