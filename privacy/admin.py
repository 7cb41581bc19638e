"""The privacy pages. The model card is for a course's teachers, and the rest for administrators."""

import functools
from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth import logout
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.http import content_disposition_header

from assessment import trust_gate
from assessment.admin.scope import person_of
from assessment.models import Person, Question
from assessment.models.people import ERASED
from privacy import (
    erasure,
    expiry,
    export,
    inventory,
    model_card,
    people,
    rebuilding,
    retention,
)
from privacy.forms import RetentionForm
from privacy.models import DataPolicy, DoomedFile, Erasure
from privacy.tally import labelled
from scoring.errors import InputError

PER_PAGE = 25
View = Callable[..., HttpResponse]


def _for_administrators(view: View) -> View:
    @functools.wraps(view)
    def guarded(request: HttpRequest, **more: Any) -> HttpResponse:
        if not request.user.is_superuser:
            raise PermissionDenied
        return view(request, **more)

    return guarded


@admin.register(DataPolicy)
class PrivacyAdmin(admin.ModelAdmin[DataPolicy]):
    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def get_urls(self) -> list[URLPattern]:
        views: dict[str, tuple[str, View]] = {
            "datapolicy_changelist": ("", self.home_view),
            "stored": ("stored/", self.stored_view),
            "retention": ("retention/", self.retention_view),
            "person": ("person/<int:pk>/", self.person_view),
            "export": ("person/<int:pk>/export/", self.export_view),
            "erase": ("person/<int:pk>/erase/", self.erase_view),
            "erasure": ("erasure/<int:pk>/", self.erasure_view),
        }
        guard = self.admin_site.admin_view
        return [
            path("card/<int:pk>/", guard(self.card_view), name="privacy_card"),
            *(
                path(route, guard(_for_administrators(view)), name=f"privacy_{name}")
                for name, (route, view) in views.items()
            ),
        ]

    def home_view(self, request: HttpRequest) -> HttpResponse:
        query = request.GET.get("q", "").replace("\x00", "").strip()
        found = people.search(query)
        erasures = Paginator(Erasure.objects.select_related("erased_by"), PER_PAGE)
        return self._page(
            request,
            "home",
            title="Privacy",
            query=query,
            found=[(match, people.describe(match)) for match in found[:PER_PAGE]],
            count=len(found),
            keep_days=retention.keep_days(),
            erasures=erasures.get_page(request.GET.get("page")),
        )

    def stored_view(self, request: HttpRequest) -> HttpResponse:
        context = {"kinds": inventory.KINDS, "keep_days": retention.keep_days()}
        return self._page(request, "stored", title="What is stored", **context)

    def retention_view(self, request: HttpRequest) -> HttpResponse:
        is_post = request.method == "POST"
        if is_post and "off" in request.POST:
            retention.set_keep_days(None)
            messages.success(request, "Nothing expires any more.")
            return redirect(request.path)
        data, policy = request.POST if is_post else request.GET, DataPolicy.objects.first()
        form = RetentionForm(
            data if is_post or "days" in data else None,
            initial={"days": policy and policy.keep_days},
            label_suffix="",
        )
        days = form.cleaned_data["days"] if form.is_valid() else None
        if is_post and days:
            retention.set_keep_days(days)
            messages.success(request, f"Answers are now kept for {days} days.")
            return redirect(request.path)
        preview = retention.preview(days) if days else None
        return self._page(
            request,
            "retention",
            title="Retention",
            form=form,
            policy=policy,
            days=days,
            preview=preview,
            counts=labelled(preview.tally.counts) if preview else [],
            grace_days=expiry.GRACE.days,
            reading_days=expiry.TIME_TO_READ.days,
        )

    def person_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        person = get_object_or_404(people.known(), pk=pk)
        return self._page(request, "person", title=str(person), **_about(person))

    def export_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        content = export.as_json(get_object_or_404(people.known(), pk=pk))
        saved_as = content_disposition_header(True, f"gradeloop-person-{pk}.json") or ""
        headers = {"Content-Disposition": saved_as}
        return HttpResponse(content, content_type="application/json", headers=headers)

    def erase_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        person = get_object_or_404(Person, pk=pk)
        if person.platform == ERASED:  # as after a double click
            messages.success(request, erasure.obstacle(person))
            return redirect("admin:privacy_datapolicy_changelist")
        fault = ""
        if request.method == "POST" and "sure" not in request.POST:
            fault = "Nothing was erased. Tick the box to go on."
        elif request.method == "POST":
            try:
                record = erasure.erase_person(person=person, by=person_of(request))
            except InputError as error:
                messages.warning(request, f"Nothing was erased. {error}")
                return redirect(request.path)
            if person == request.user:
                logout(request)
                return redirect("admin:login")
            return redirect("admin:privacy_erasure", record.pk)
        return self._page(request, "erase", title=f"Erase {person}?", fault=fault, **_about(person))

    def erasure_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        record = get_object_or_404(Erasure, pk=pk)
        steps = rebuilding.steps(record)
        return self._page(
            request,
            "erasure",
            title=str(record),
            erasure=record,
            counts=labelled(record.counts),
            steps=steps,
            under_way=sum(step.is_under_way for step in steps),
            files_left=DoomedFile.objects.count(),
        )

    def card_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        question = get_object_or_404(Question, pk=pk, course__in=person_of(request).courses())
        title = f"Model card for “{question}”"
        return self._page(request, "card", title=title, **model_card.facts(question))

    def _page(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        shared = self.admin_site.each_context(request)
        return render(request, f"privacy/{name}.html", shared | context)


def _about(person: Person) -> dict[str, Any]:
    tally = erasure.preview(person)
    regraded = Question.objects.filter(pk__in=tally.graders_of).select_related("course")
    return {
        "person": person,
        "description": people.describe(person),
        "namesakes": [
            (namesake, people.describe(namesake))
            for namesake in people.namesakes(person)[:PER_PAGE]
        ],
        "counts": labelled(tally.counts),
        "references": tally.counts["references"],
        "regraded": [(question, trust_gate.current(question)) for question in regraded],
        "retrained": len(tally.policies_of),
        "undelivered": erasure.undelivered(person),
        "obstacle": erasure.obstacle(person),
    }
