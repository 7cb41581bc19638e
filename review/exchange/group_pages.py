"""Where an administrator supplies the groups of students that audits compare."""

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.utils.http import content_disposition_header

from review.exchange import pages
from review.exchange.forms import SHEETS, UploadField
from robustness import fairness, groups
from scoring.errors import InputError

MOST_ROWS_NAMED = 10


class GroupUpload(forms.Form):
    file = UploadField(
        label="Sheet of students and their groups",
        accept=SHEETS,
        help_text="CSV or Excel, up to 15 MB.",
    )


def groups_view(request: HttpRequest) -> HttpResponse:
    _require_administrator(request)
    if "remove" in request.POST:
        groups.remove(column=request.POST["remove"].replace("\x00", ""))
        messages.success(request, "The column is removed from every student.")
        return redirect("admin:fairness_groups")
    form = GroupUpload(request.POST, request.FILES) if request.method == "POST" else GroupUpload()
    fault = None
    if form.is_valid():
        try:
            _tell(request, groups.import_sheet(file=form.cleaned_data["file"]))
            return redirect("admin:fairness_groups")
        except InputError as error:
            fault = error
    return pages.page(
        request,
        "exchange/groups.html",
        title="Groups for fairness checks",
        form=form,
        fault=fault,
        columns=[(column, list(sizes.items())) for column, sizes in groups.sizes().items()],
        min_group=fairness.MIN_GROUP,
    )


def roster_view(request: HttpRequest) -> HttpResponse:
    _require_administrator(request)
    return HttpResponse(
        groups.roster_sheet().encode("utf-8-sig"),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, "students.csv")},
    )


def _require_administrator(request: HttpRequest) -> None:
    if not request.user.is_superuser:
        raise PermissionDenied


def _tell(request: HttpRequest, imported: groups.Imported) -> None:
    messages.success(
        request,
        f"Saved for {imported.students} student{pluralize(imported.students)}: "
        f"{', '.join(imported.columns)}. The next audit of each question compares these groups.",
    )
    if rows := imported.unknown_rows:
        named = ", ".join(map(str, rows[:MOST_ROWS_NAMED]))
        more = f" and {len(rows) - MOST_ROWS_NAMED} more" if rows[MOST_ROWS_NAMED:] else ""
        messages.warning(
            request, f"Left out, since no student here fits: row{pluralize(rows)} {named}{more}."
        )
