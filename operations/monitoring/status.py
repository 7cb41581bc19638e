"""The status page: the doctor's checks, as the web process sees them."""

from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils import timezone

from assessment.models import Person
from operations.monitoring import examination
from operations.monitoring.checks import mail, processes
from operations.monitoring.findings import Level


def status(request: HttpRequest) -> HttpResponse:
    person = request.user
    if not (isinstance(person, Person) and person.is_superuser):
        raise PermissionDenied
    if request.method == "POST":
        sent = mail.send_test(person.email)
        level = messages.SUCCESS if sent.level is Level.OK else messages.ERROR
        messages.add_message(request, level, f"{sent.text} {sent.fix}")
        return redirect("status")
    report = examination.run(quick=True)
    context = {
        "title": "Status",
        "report": report,
        "results": sorted(report.results, key=lambda result: -result.level.rank),
        "processes": processes.running() if report.has_database else [],
        "can_mail": bool(settings.EMAIL_HOST),
        "now": timezone.now(),
    }
    return TemplateResponse(
        request, "monitoring/status.html", admin.site.each_context(request) | context
    )
