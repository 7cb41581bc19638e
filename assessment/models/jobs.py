from django.db import models
from django.utils import timezone

from assessment.models.questions import Question
from assessment.models.submissions import Submission
from scoring.llm import server


class Queue(models.TextChoices):
    LIVE = "live"  # somebody is waiting
    BACKGROUND = "background"
    LLM = "llm", "Language model"  # waiting for its server must hold up no other work

    @classmethod
    def in_use(cls) -> list[str]:
        """Those that need a worker on this site."""
        return [queue for queue in cls.values if queue != cls.LLM or server.configured()]


class Job(models.Model):
    """Work that is owed. The row is the truth; a Celery message only says to look."""

    class Kind(models.TextChoices):
        GRADE = "grade", "Grade an answer"
        ASK_LLM = "ask_llm", "Ask the language model about an answer"
        REFIT = "refit", "Learn from marks"
        AUDIT = "audit", "Audit the grader"
        TRAIN_HINTS = "train_hints", "Train the hint policy"
        TRY_OUT = "try_out", "Try an unsaved rubric"
        STEP_THROUGH = "step_through", "Step through an answer’s hints"
        WRITE_FEEDBACK = "write_feedback", "Write feedback with the language model"
        CHECK_FEEDBACK = "check_feedback", "Check the language model’s feedback"
        DRAFT_RUBRIC = "draft_rubric", "Draft a rubric with the language model"

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    kind = models.CharField(max_length=20, choices=Kind)
    queue = models.CharField(max_length=20, choices=Queue)
    question = models.ForeignKey(Question, models.CASCADE, related_name="jobs")
    submission = models.ForeignKey(
        Submission, models.CASCADE, null=True, blank=True, related_name="jobs"
    )
    status = models.CharField(max_length=20, choices=Status, default=Status.QUEUED)
    attempts = models.PositiveSmallIntegerField(default=0)
    run_after = models.DateTimeField(default=timezone.now)
    claim = models.UUIDField(null=True, blank=True, db_index=True)
    lease_until = models.DateTimeField(null=True, blank=True)
    progress = models.FloatField(null=True, blank=True)  # from 0 to 1, once long work has begun
    state = models.JSONField(default=dict, blank=True)  # what it needs to go on after a pause
    error = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)  # its last turn
    finished_at = models.DateTimeField(null=True, blank=True, db_index=True)

    class Meta:
        indexes = [models.Index(fields=["queue", "status", "run_after"])]
        # Asking again for work that has not begun adds nothing.
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "queue", "submission"],
                condition=models.Q(status="queued", attempts=0),
                name="one_new_job_per_submission",
            ),
            models.UniqueConstraint(
                fields=["kind", "queue", "question"],
                condition=models.Q(status="queued", attempts=0, submission=None),
                name="one_new_job_per_question",
            ),
        ]

    def __str__(self) -> str:
        return f"Job {self.pk}"


class Heartbeat(models.Model):
    """The last sign of life from one worker or schedule."""

    SCHEDULE = "schedule"

    name = models.CharField(max_length=300, primary_key=True)  # host and process id
    role = models.CharField(max_length=20)  # a queue, or `SCHEDULE`
    facts = models.JSONField(default=dict)  # what the process knows of its own machine
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
