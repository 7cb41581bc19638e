from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, validate_email
from django.db import models
from django.utils import dates, timezone

from assessment.models import GraderVersion, Person, Question, RubricVersion, SubmissionText
from assessment.models.judge import judge_in_use, revision_field
from robustness.findings import Verdict
from robustness.problems import Problem, problems


class Audit(models.Model):
    """One attack on one grader version. It holds no student's text: its trials do."""

    class Trigger(models.TextChoices):
        SCHEDULE = "schedule", "The schedule"
        DEPLOY = "deploy", "A new grader version"
        EDIT = "edit", "A saved question"
        DEMAND = "demand", "A teacher"
        ROUND = "round", "An administrator"

    question = models.ForeignKey(Question, models.CASCADE, related_name="audits")
    rubric = models.ForeignKey(RubricVersion, models.PROTECT, related_name="+")
    grader = models.ForeignKey(GraderVersion, models.PROTECT, null=True, related_name="+")
    judge_revision = revision_field()
    trigger = models.CharField("started by", max_length=20, choices=Trigger)
    is_quick = models.BooleanField()  # on answers derived from the rubric, for want of real ones
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField("finished", null=True)
    verdict = models.CharField(
        max_length=20, choices=[(verdict.value, verdict.label) for verdict in Verdict]
    )
    report = models.JSONField(default=dict)  # see `robustness.findings`
    # For administrators alone, so not in the report: see `robustness.treatment.by_group`.
    groups = models.JSONField(default=list)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Audit {self.pk}"

    @staticmethod
    def of_version_in_use(question: Question) -> models.QuerySet["Audit"]:
        """Those that are `is_current`, finished or not."""
        return question.audits.filter(
            rubric=question.rubric, grader=question.grader, judge_revision=judge_in_use()
        )

    @property
    def is_current(self) -> bool:
        """Whether it concerns the rubric, grader version and judge that are in use."""
        in_use = (self.question.rubric, self.question.grader, judge_in_use())
        return (self.rubric, self.grader, self.judge_revision) == in_use

    @property
    def problems(self) -> list[Problem]:
        """As a teacher may read them."""
        return problems(self.report)


class AuditTrial(models.Model):
    """A `robustness.trials.Trial`. Only the worst examples outlast their audit's last step."""

    audit = models.ForeignKey(Audit, models.CASCADE, related_name="trials")
    # Erasing an answer erases what audits made of it.
    answer = models.ForeignKey(SubmissionText, models.CASCADE, null=True, related_name="+")
    content = models.JSONField()

    def __str__(self) -> str:
        return f"Trial {self.pk}"


class FairnessGroup(models.Model):
    """A student's group in one column of the school's sheet: see `robustness.groups`."""

    LENGTH = 100

    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    column = models.CharField(max_length=LENGTH)
    name = models.CharField(max_length=LENGTH)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["person", "column"], name="one_group_per_column")
        ]

    def __str__(self) -> str:
        return f"Fairness group {self.pk}"


class AuditSchedule(models.Model):
    """The site has one."""

    class Repeat(models.TextChoices):
        DAILY = "daily"
        WEEKLY = "weekly"
        NEVER = "never"

    repeat = models.CharField(max_length=20, choices=Repeat, default=Repeat.WEEKLY)
    weekday = models.PositiveSmallIntegerField(
        choices=dates.WEEKDAYS, default=6, help_text="For a weekly schedule."
    )
    hour = models.PositiveSmallIntegerField(default=3, validators=[MaxValueValidator(23)])
    recipients = models.TextField(
        "also send mail to",
        blank=True,
        help_text="One address a line. Administrators whose account has an address always get it.",
    )
    next_run = models.DateTimeField(null=True, editable=False)
    # The round that is under way, and the questions that it has to audit.
    round_began = models.DateTimeField(null=True, editable=False)
    round_questions = models.JSONField(default=list, editable=False)
    last_digest_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name_plural = "audit schedule"

    def __str__(self) -> str:
        return "Audit schedule"

    def clean(self) -> None:
        for address in self.addresses:
            try:
                validate_email(address)
            except ValidationError:
                raise ValidationError({"recipients": f"“{address}” is no address."}) from None

    @property
    def addresses(self) -> list[str]:
        return self.recipients.replace(",", " ").replace(";", " ").split()

    def first_after(self, moment: datetime) -> datetime | None:
        if self.repeat == self.Repeat.NEVER:
            return None
        run = timezone.localtime(moment).replace(hour=self.hour, minute=0, second=0, microsecond=0)
        while run <= moment or (
            self.repeat == self.Repeat.WEEKLY and run.weekday() != self.weekday
        ):
            run += timedelta(days=1)
        return run


class Notice(models.Model):
    """A mail to the administrators. It waits here until the mail server takes every copy."""

    subject = models.CharField(max_length=200)
    body = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)
    try_after = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(null=True)
    sent_to = models.TextField(blank=True)  # one address a line
    error = models.TextField(blank=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.subject
