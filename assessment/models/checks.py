from django.db import models

from assessment.models.assignments import Assignment
from assessment.models.grades import Grade
from assessment.models.people import Person
from assessment.models.questions import RubricVersion
from assessment.models.record import Record
from assessment.models.submissions import SubmissionText
from scoring.checking import Statement


class MarkingStep(Record):
    """What one marker saved with one key. It is kept for as long as it can be undone."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="+")
    marker = models.ForeignKey(Person, models.CASCADE, related_name="+")
    page = models.CharField(max_length=20)  # a mode of the queue, or `idea_checks.PAGE`
    marks = models.ManyToManyField(Grade, related_name="+")

    def __str__(self) -> str:
        return f"Marking step {self.pk}"


class IdeaCheck(Record):
    """A marker's verdict on one idea or misconception in one answer. It is erased with the text."""

    answer = models.ForeignKey(SubmissionText, models.CASCADE, related_name="checks")
    rubric = models.ForeignKey(RubricVersion, models.CASCADE, related_name="+")
    place = models.PositiveSmallIntegerField()
    is_misconception = models.BooleanField(default=False)
    shown = models.BooleanField()
    marker = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    step = models.ForeignKey(MarkingStep, models.SET_NULL, null=True, related_name="checks")
    # The row stays, so that an erasure finds the grader versions that learned from it.
    is_undone = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Check {self.pk}"

    @property
    def statement(self) -> Statement:
        definition = self.rubric.definition
        return Statement.at(definition, self.place, is_misconception=self.is_misconception)
