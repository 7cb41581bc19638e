from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils import translation
from django.utils.translation import gettext

from assessment.models.activities import Activity
from assessment.models.grades import ReleasedGrade
from assessment.models.people import Member, Person
from assessment.models.record import Record
from assessment.models.submissions import Submission
from scoring.scale import format_score


class Total(Record):
    """The sum of a student's released grades in an activity. Their newest goes to the LMS."""

    activity = models.ForeignKey(Activity, models.PROTECT, related_name="totals")
    member = models.ForeignKey(Member, models.PROTECT, related_name="totals")
    score = models.FloatField()
    max_score = models.FloatField()
    question_count = models.PositiveSmallIntegerField()  # with those that were not answered
    submission = models.ForeignKey(Submission, models.PROTECT, related_name="+")  # its newest
    released_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    # Whether the release of the whole activity closed it. Null after the release of one question.
    closes = models.BooleanField(null=True)
    # Of `comment`, which must stay as it was sent, or the LMS would get it a second time.
    language = models.CharField(max_length=35, blank=True)

    def __str__(self) -> str:
        return f"{format_score(self.score)} of {format_score(self.max_score)}"

    @property
    def earned(self) -> float:
        """The score, which has any extra credit in it."""
        return self.score

    @property
    def share(self) -> float:
        return self.score / self.max_score

    @cached_property
    def comment(self) -> str:
        """The markers' comments. They stay with their grades, where erasure finds them."""
        parts = self.parts.select_related("released__grade__rationale").order_by("number")
        with translation.override(self.language or settings.LANGUAGE_CODE):
            # Translators: keep this as it is. It is how comments in the LMS are known as ours.
            numbered = gettext("Question %(number)s: %(comment)s")
        return "\n\n".join(
            comment
            if self.question_count == 1
            else numbered % {"number": part.number, "comment": comment}
            for part in parts
            if (comment := part.released.grade.comment)
        )


class TotalPart(models.Model):
    """One grade in a total. A question that was not answered has none."""

    total = models.ForeignKey(Total, models.CASCADE, related_name="parts")
    released = models.ForeignKey(ReleasedGrade, models.PROTECT, related_name="+")
    number = models.PositiveSmallIntegerField()  # the question's at the time, from 1

    def __str__(self) -> str:
        return f"Question {self.number} of total {self.total_id}"
