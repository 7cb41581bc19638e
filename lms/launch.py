"""Where the platform's signed message arrives, and who is then shown what."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy

from assessment import activities, dates
from assessment.errors import Closed
from assessment.models import Member, Role
from lms import enrolment, groups, links, login, picker, reconciling, role_switch, roster, teacher
from lms.adapter import id_token
from lms.claims import Launch
from lms.errors import NotALaunch, Refused
from lms.frames import Frame, framed
from lms.launch_language import language_of
from lms.models import Registration
from lms.student_pages import views as student_views
from lms.tokens import Seat


@framed
def launch(request: HttpRequest, frame: Frame) -> HttpResponse:
    frame.language = language_of(request)
    _check_is_launch(request)
    begun = login.find(request.POST.get("state", ""))
    frame.belongs_to(begun.registration)
    if not login.is_own_browser(request, begun):
        if page := login.ask_storage(request, begun):
            return page
        raise Refused(
            gettext_lazy("This launch began in another browser, or this one blocked its cookie.")
        )
    login.spend(begun)
    message = id_token.verify(request.POST.get("id_token", ""), begun.registration, begun.nonce)
    response = _page(request, begun.registration, message)
    login.forget(response, begun)
    return response


def _check_is_launch(request: HttpRequest) -> None:
    sent = request.POST if request.method == "POST" else request.GET
    if "error" in sent:
        said = " ".join(sent.get(name, "")[:200] for name in ("error", "error_description"))
        raise Refused(f"The LMS did not sign you in. It said {said.strip()!r}.")
    if "id_token" not in request.POST:
        # Moodle's server fetches this address whenever a tool or an activity is saved.
        fault = Refused if request.POST else NotALaunch
        raise fault(
            gettext_lazy("This address works only through an LTI 1.3 activity in your course.")
        )


def _enrol(registration: Registration, message: Launch) -> Member:
    member = enrolment.enrol(registration=registration, launch=message)
    if groups.is_limited_in_moodle(member) and roster.sync_next(member.course):
        return enrolment.enrol(registration=registration, launch=message)  # with any limit lifted
    return member


def _page(request: HttpRequest, registration: Registration, message: Launch) -> HttpResponse:
    switched = role_switch.teacher_in(registration=registration, launch=message)
    member = switched or _enrol(registration, message)
    role = Role.TEST_STUDENT if switched else member.role
    if message.message_type == "LtiDeepLinkingRequest":
        if role not in picker.ROLES:
            raise Refused(
                f"Only instructors and designers add questions. {enrolment.sent(message)}"
            )
        return picker.page(request, picker.Errand(member, registration, message))
    activity = links.open_link(registration=registration, launch=message, course=member.course)
    if activity is None:
        if role not in picker.ROLES:
            raise Closed(
                gettext_lazy(
                    "This activity has no question yet. An instructor has to open it first."
                )
            )
        return picker.page(request, picker.Errand(member, registration, message))
    dates.note_lms_dates(activity=activity, member=member, dates=message.dates)
    reconciling.ask(activity=activity)
    seat = Seat(member, activities.next_for(member, activity))
    if role in (Role.INSTRUCTOR, Role.ASSISTANT):
        return teacher.page(request, seat)
    return student_views.page(request, seat)
