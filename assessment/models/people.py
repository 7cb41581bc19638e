from collections.abc import Collection

from django.contrib.auth.models import AbstractUser
from django.db import models


class Role(models.TextChoices):
    INSTRUCTOR = "instructor"
    ASSISTANT = "assistant"
    STUDENT = "student"
    TEST_STUDENT = "test_student"  # may answer, but stays out of statistics and training


TEACHING = (Role.INSTRUCTOR, Role.ASSISTANT)
AUTHORING = (Role.INSTRUCTOR,)


class Person(AbstractUser):
    """Somebody from an LMS, known by (platform, subject), or a local account with neither."""

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    name = models.CharField(max_length=255, blank=True)
    platform = models.CharField(max_length=255, blank=True, editable=False)
    subject = models.CharField(max_length=255, blank=True, editable=False)

    class Meta:
        verbose_name_plural = "people"
        constraints = [
            models.UniqueConstraint(
                fields=["platform", "subject"], condition=~models.Q(subject=""), name="one_person"
            )
        ]

    def __str__(self) -> str:
        return self.name or (f"Person {self.pk}" if self.platform else self.username)

    def get_full_name(self) -> str:
        return str(self)

    def get_short_name(self) -> str:
        return str(self)

    def courses(self, roles: Collection[Role] = TEACHING) -> models.QuerySet["Course"]:
        """Where the person holds one of the roles. An administrator holds all of them."""
        if self.is_superuser:
            return Course.objects.all()
        return Course.objects.filter(
            members__person=self, members__role__in=roles, members__active=True
        )


class Course(models.Model):
    title = models.CharField(max_length=255)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["title", "pk"]

    def __str__(self) -> str:
        return self.title


class Member(models.Model):
    course = models.ForeignKey(Course, models.PROTECT, related_name="members")
    person = models.ForeignKey(Person, models.PROTECT, related_name="memberships")
    role = models.CharField(max_length=20, choices=Role)
    active = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "person"], name="one_membership")]

    def __str__(self) -> str:
        return str(self.person)

    @property
    def teaches(self) -> bool:
        return self.role in TEACHING or self.person.is_superuser
