from collections.abc import Collection

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone


class Role(models.TextChoices):
    INSTRUCTOR = "instructor"
    ASSISTANT = "assistant"
    DESIGNER = "designer"  # adds questions from inside the LMS, and sees no student's work
    STUDENT = "student"
    TEST_STUDENT = "test_student"  # may answer, but stays out of statistics and training


TEACHING = (Role.INSTRUCTOR, Role.ASSISTANT)
AUTHORING = (Role.INSTRUCTOR,)
# What `Person.platform` holds once the rest is gone. The outbox takes only an LMS's own people.
ERASED = "erased"
IMPORTED = "import:"  # how the platform of somebody from a sheet begins


class Person(AbstractUser):
    """Somebody from an LMS, known by (platform, subject), or a local account with neither."""

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    name = models.CharField(max_length=255, blank=True)
    platform = models.CharField(max_length=255, blank=True, editable=False)
    subject = models.CharField(max_length=255, blank=True, editable=False)
    student_id = models.CharField(max_length=255, blank=True, editable=False)  # the school's own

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
        held = self.memberships.filter(role__in=roles, active=True)
        return Course.objects.filter(members__in=held.exclude(rights_until__lt=timezone.now()))


class Course(models.Model):
    FAR_OFF_LIMITS = (0.02, 0.05, 0.1, 0.2)

    title = models.CharField(max_length=255)
    # The share of a question's sure grades that may be far off. It is set on the grades page.
    far_off_limit = models.FloatField(default=0.05, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["title", "pk"]

    def __str__(self) -> str:
        return self.title


class CourseGroup(models.Model):
    """A group or a section of a course."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="groups")
    name = models.CharField(max_length=255)
    lms_id = models.CharField(max_length=300, blank=True, editable=False)  # see `lms.groups`

    class Meta:
        verbose_name = "group"
        ordering = ["name", "pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["course", "lms_id"],
                condition=~models.Q(lms_id=""),
                name="one_group_per_lms_id",
            )
        ]

    def __str__(self) -> str:
        return self.name


class Member(models.Model):
    course = models.ForeignKey(Course, models.PROTECT, related_name="members")
    person = models.ForeignKey(Person, models.PROTECT, related_name="memberships")
    role = models.CharField(max_length=20, choices=Role)
    active = models.BooleanField(default=True)
    # The LMS says nothing when it demotes a teacher, so rights from a launch lapse.
    rights_until = models.DateTimeField(null=True, blank=True, editable=False)
    marks_only = models.BooleanField(
        "keep as an assistant",
        default=False,
        help_text="Even if the LMS says instructor, as Moodle does of non-editing teachers.",
    )
    # Of their last launch, if the student's pages have it.
    language = models.CharField(max_length=35, blank=True, editable=False)
    groups = models.ManyToManyField(CourseGroup, blank=True, related_name="members")
    limited_by_lms = models.BooleanField(default=False, editable=False)
    own_groups_only = models.BooleanField(
        "sees",
        null=True,
        blank=True,
        choices=[
            (None, "As the LMS says"),
            (True, "Only their own groups"),
            (False, "The whole course"),
        ],
        help_text="For teachers. One who is limited to their own groups is an assistant.",
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "person"], name="one_membership")]

    def __str__(self) -> str:
        return str(self.person)

    def set_role(self, role: Role) -> None:
        """An instructor's edits, imports, exports and releases reach every group."""
        only_marks = self.marks_only or self.is_limited
        self.role = Role.ASSISTANT if only_marks and role == Role.INSTRUCTOR else role

    @property
    def is_limited(self) -> bool:
        """To the students of their own groups. `assessment.reach` applies it."""
        return self.limited_by_lms if self.own_groups_only is None else self.own_groups_only

    @property
    def is_staff(self) -> bool:
        """Staff only preview, so drafts, deadlines and limits do not hold them back."""
        return self.role in (*TEACHING, Role.DESIGNER) or self.person.is_superuser
