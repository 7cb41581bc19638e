"""Inside the LMS, an instructor picks questions or writes one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from django import forms
from django.core import signing
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from assessment import activities, questions
from assessment.admin.question_form import QuestionEditor
from assessment.models import Course, Member, Question, Role
from assessment.question_lists import with_rubrics
from lms import grade_service, links, purposes, teacher
from lms.adapter import deep_link
from lms.claims import SCORE, Launch
from lms.enrolment import RIGHTS_LAST
from lms.frames import Frame, framed
from lms.models import Registration
from lms.student_pages import views as student_views
from lms.tokens import BadToken, Seat
from scoring.errors import InputError

ROLES = (Role.INSTRUCTOR, Role.DESIGNER)
_SALT = "lms.picker"


@dataclass(frozen=True)
class Errand:
    """The launch that the picker answers. With no cookie, it travels signed in a form field."""

    member: Member
    registration: Registration
    launch: Launch

    @property
    def token(self) -> str:
        launch = self.launch.model_dump(mode="json", by_alias=True)
        return signing.dumps([self.member.pk, self.registration.pk, launch], salt=_SALT)

    @classmethod
    def redeem(cls, token: str) -> Self:
        try:
            member, registration, launch = signing.loads(token, salt=_SALT, max_age=RIGHTS_LAST)
            return cls(
                Member.objects.get(pk=member, role__in=ROLES, active=True, person__is_active=True),
                Registration.objects.get(pk=registration, platform__active=True),
                Launch.model_validate(launch),
            )
        except (signing.BadSignature, Member.DoesNotExist, Registration.DoesNotExist) as error:
            raise BadToken("This page has expired.") from error

    @property
    def no_grades(self) -> str:
        """Only Moodle is known to name the grade service, if it is on, when it asks for content."""
        would_say = self.registration.is_moodle or not self.launch.deep_linking
        is_off = would_say and SCORE not in self.launch.grades.scope
        return grade_service.switched_off(self.registration) if is_off else ""

    @property
    def takes_several(self) -> bool:
        return bool(self.launch.deep_linking and self.launch.deep_linking.accept_multiple)


class PurposeForm(forms.Form):
    purpose = forms.ChoiceField(
        label="Set it as",
        choices=[
            ("graded", "Graded work: three attempts, the score and hint on release"),
            (
                "practice",
                "Practice: any number of attempts, the score at once, no grade column",
            ),
        ],
        initial="graded",
        widget=forms.RadioSelect,
    )


class ChoiceForm(PurposeForm):
    questions = forms.ModelMultipleChoiceField(
        Question.objects.none(), error_messages={"required": "Choose a question first."}
    )
    title = forms.CharField(label="Title of the activity", max_length=200, required=False)
    separately = forms.BooleanField(
        label="Add each question as an activity of its own instead", required=False
    )
    allow_both = purposes.consent_field()

    def __init__(self, data: Any, errand: Errand) -> None:
        link = errand.launch.link
        super().__init__(data, initial={"title": link.title[:200] if link else ""})
        self._errand, course = errand, errand.member.course
        taught = errand.member.person.memberships.filter(role=Role.INSTRUCTOR, active=True)
        self.on_offer = (
            Question.objects.filter(
                course__in=[course.pk, *taught.values_list("course", flat=True)],
                archived_at=None,
            )
            .exclude(copies__course=course)
            .select_related("course")
        )
        self.fields["questions"].queryset = self.on_offer  # type: ignore[attr-defined]

    def _listed(self) -> list[Question]:
        """This course's first."""
        here = self._errand.member.course
        return sorted(
            with_rubrics(self.on_offer),
            key=lambda question: (question.course != here, question.course_id),
        )

    def _place(self, question: Question) -> float:
        field = forms.IntegerField(
            required=False,
            error_messages={"invalid": f"The place of “{question}” must be a whole number."},
        )
        place = field.clean(self.data.get(f"place-{question.pk}"))
        return math.inf if place is None else place

    def rows(self) -> list[dict[str, Any]]:
        chosen = self.cleaned_data.get("questions", ()) if self.is_bound else ()
        return [
            {
                "question": question,
                "is_chosen": question in chosen,
                "place": self.data.get(f"place-{question.pk}", ""),
            }
            for question in self._listed()
        ]

    def clean_questions(self) -> list[Question]:
        """In the teacher's order. Those with no place follow, as they are listed."""
        chosen = set(self.cleaned_data["questions"])
        return sorted((asked for asked in self._listed() if asked in chosen), key=self._place)

    def clean(self) -> None:
        self._check_grouping()
        purpose = self.cleaned_data.get("purpose")
        if not purpose or self.cleaned_data.get("allow_both"):
            return
        for question in self.cleaned_data.get("questions", ()):
            is_here = question.course == self._errand.member.course  # or else it is copied
            if is_here and purposes.is_set_otherwise(question=question, purpose=purpose):
                self.add_error("allow_both", purposes.SET_BOTH_WAYS.format(question=question))

    def _check_grouping(self) -> None:
        count = len(self.cleaned_data.get("questions", ()))
        if count < 2:
            return
        if self.cleaned_data["separately"]:
            if not self._errand.takes_several:
                self.add_error(None, "The LMS takes only one activity here.")
        elif count > activities.MAX_QUESTIONS:
            self.add_error(None, f"An activity has at most {activities.MAX_QUESTIONS} questions.")
        elif self.cleaned_data.get("title") == "":
            self.add_error("title", "Give the activity a title, since it has several questions.")

    def groups(self) -> list[list[Question]]:
        """The questions of each activity that is to be made."""
        chosen = self.cleaned_data["questions"]
        return [[question] for question in chosen] if self.cleaned_data["separately"] else [chosen]


def page(request: HttpRequest, errand: Errand, form: ChoiceForm | None = None) -> HttpResponse:
    return render(
        request, "lms/picker.html", {"errand": errand, "form": form or ChoiceForm(None, errand)}
    )


@require_POST
@framed
def choose(request: HttpRequest, frame: Frame) -> HttpResponse:
    errand = _errand(request, frame)
    form = ChoiceForm(request.POST if "add" in request.POST else None, errand)
    if "cancel" in request.POST and errand.launch.deep_linking:
        return _finish(request, errand, [], "")
    if form.is_valid():
        try:
            chosen = form.cleaned_data
            return _finish(request, errand, form.groups(), chosen["purpose"], chosen["title"])
        except InputError as error:
            form.add_error(None, str(error))
    return page(request, errand, form)


@require_POST
@framed
def write(request: HttpRequest, frame: Frame) -> HttpResponse:
    errand = _errand(request, frame)
    member = errand.member
    data = request.POST if "save" in request.POST else None
    editor = QuestionEditor(data, None, Course.objects.filter(pk=member.course_id))
    form = PurposeForm(data)
    if data and (definition := editor.definition()) and form.is_valid():
        try:
            question = questions.create_question_once(
                course=member.course,
                title=editor.main.cleaned_data["title"],
                definition=definition,
                author=member.person,
            )
            questions.audit_new_rubric(question=question)
            return _finish(request, errand, [[question]], form.cleaned_data["purpose"])
        except InputError as error:
            editor.main.add_error(None, f"Nothing was saved. {error}")
    return render(request, "lms/write.html", {"errand": errand, "editor": editor, "form": form})


def _errand(request: HttpRequest, frame: Frame) -> Errand:
    errand = Errand.redeem(request.POST.get("errand", ""))
    frame.belongs_to(errand.registration)
    return errand


@transaction.atomic
def _finish(
    request: HttpRequest,
    errand: Errand,
    groups: Sequence[Sequence[Question]],
    purpose: str,
    title: str = "",
) -> HttpResponse:
    member, registration, launch = errand.member, errand.registration, errand.launch
    chosen = [
        links.set_questions(chosen=group, course=member.course, purpose=purpose, title=title)
        for group in groups
    ]
    if launch.deep_linking:
        token = deep_link.response_token(
            registration, launch.deployment, launch.deep_linking, chosen
        )
        context = {"url": launch.deep_linking.deep_link_return_url, "token": token}
        return render(request, "lms/hand_back.html", context)
    activity = links.attach(activity=chosen[0], registration=registration, launch=launch)
    seat = Seat(member, activities.next_for(member, activity))
    return (teacher if member.role == Role.INSTRUCTOR else student_views).page(request, seat)
