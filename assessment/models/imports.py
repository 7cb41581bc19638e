from django.db import models
from django.utils import timezone

from assessment.models.assignments import Assignment
from assessment.models.people import Course, Person


class Import(models.Model):
    """What one file added to a course, so that it can be taken out again."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="imports")
    # Null for a file of questions.
    assignment = models.ForeignKey(Assignment, models.CASCADE, null=True, related_name="imports")
    imported_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    summary = models.CharField(max_length=100)  # such as "30 answers and 12 marks"
    # The ids of what it added and an undo has not taken. Ids are never used twice, and lists keep
    # the import's transaction shorter than thousands of linking rows would.
    question_ids = models.JSONField(default=list)
    submission_ids = models.JSONField(default=list)
    mark_ids = models.JSONField(default=list)
    # By field, the ids of the people from earlier sheets whose email or student id it filled in.
    filled_in = models.JSONField(default=dict)
    undone_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.summary

    @property
    def has_rest(self) -> bool:
        return bool(self.question_ids or self.submission_ids or self.mark_ids)
