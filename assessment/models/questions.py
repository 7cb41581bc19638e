from functools import cached_property

from django.db import models
from django.template.defaultfilters import pluralize

from assessment.models.judge import judge_in_use, llm_in_use, revision_field
from assessment.models.people import Course, Person
from assessment.models.record import Record
from scoring import question as scoring


class Question(models.Model):
    class GraderChoice(models.TextChoices):
        """Who picks the grader version. Where a teacher's choice has lapsed, the label says why."""

        AUTOMATIC = "", "Automatic"
        TEACHER = "teacher", "A teacher"
        OTHER_SCALE = "other_scale", "the question’s scale or method has changed"
        ERASED = "erased", "it had learned from an answer that was erased"
        LOST = "lost", "its file was missing or damaged"
        OTHER_JUDGE = "other_judge", "an upgrade of Gradeloop has brought a new judge"

    course = models.ForeignKey(Course, models.PROTECT, related_name="questions")
    title = models.CharField(max_length=200)
    copied_from = models.ForeignKey(
        "self", models.SET_NULL, null=True, editable=False, related_name="copies"
    )
    published_at = models.DateTimeField(null=True, blank=True, editable=False)
    archived_at = models.DateTimeField(null=True, blank=True, editable=False)
    grader = models.ForeignKey(
        "GraderVersion",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="questions",
        help_text="The pinned version. With none, the rubric alone grades.",
    )
    grader_choice = models.CharField(
        max_length=20, choices=GraderChoice, blank=True, editable=False
    )
    release_stopped = models.BooleanField(default=False, editable=False)  # the automatic kind
    rejected = models.JSONField(default=list, editable=False)  # the keys of suggestions
    judge_revision = revision_field()  # that it has been moved to: see `assessment.upgrades`

    class Meta:
        ordering = ["course_id", "pk"]

    def __str__(self) -> str:
        return self.title

    @property
    def keeps_chosen_grader(self) -> bool:
        return self.grader_choice == self.GraderChoice.TEACHER

    def lock(self) -> None:
        """Until the transaction ends. Whatever marks or claims takes this lock before others."""
        Question.objects.select_for_update(no_key=True).get(pk=self.pk)

    @cached_property
    def rubric(self) -> "RubricVersion":
        """The version in force, which is the newest."""
        return self.rubrics.latest("number")

    def newest_rubric(self) -> "RubricVersion":
        """`rubric` is remembered from its first use. This asks again, as one must after a lock."""
        newer = self.rubrics.filter(number__gt=self.rubric.number).order_by("number")
        return newer.last() or self.rubric

    def rubrics_graded_alike(self) -> list["RubricVersion"]:
        """The version in force, and those since the last edit that could change a score.

        What was learned or measured under one of them holds for all.
        """
        if not self.rubric.keeps_scores:
            return [self.rubric]
        earlier = self.rubrics.filter(number__lt=self.rubric.number).order_by("-number")
        since = earlier.filter(keeps_scores=False).values("number")[:1]
        return [self.rubric, *earlier.filter(number__gte=models.Subquery(since))]


class RubricVersion(Record):
    question = models.ForeignKey(Question, models.CASCADE, related_name="rubrics")
    number = models.PositiveIntegerField()
    content = models.JSONField()  # one question, as in a question file
    # The question's `clauses` when the version was saved, since its evidence goes by them.
    clauses = models.JSONField(default=list, editable=False)
    # Where the judge is a language model, the one that was set up: see `assessment.model_changes`.
    llm = models.CharField(max_length=250, blank=True, editable=False)
    author = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    # Whether it gives each answer that had come by then the same score as the version before.
    keeps_scores = models.BooleanField(default=False, editable=False)
    restores = models.PositiveIntegerField(null=True, editable=False)  # that version's number

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["question", "number"], name="one_rubric_per_number")
        ]

    def __str__(self) -> str:
        return f"Rubric {self.number}"

    @property
    def is_for_another_llm(self) -> bool:
        return self.content.get("judge") == "llm" and self.llm != llm_in_use()

    @cached_property
    def definition(self) -> scoring.Question:
        return self.written.with_clauses(self.clauses) if self.clauses else self.written

    @cached_property
    def written(self) -> scoring.Question:
        """What the teacher wrote, without the clauses that were drawn from it."""
        written = scoring.Question.model_validate(self.content)
        if all(trait.id for trait in written.traits):
            return written
        # Release 0.1 stored no ids, so each trait is followed from the question's first version.
        earlier = RubricVersion.objects.filter(question=self.question_id, number__lt=self.number)
        contents = earlier.order_by("number").values_list("content", flat=True)
        first, *later = *map(scoring.Question.model_validate, contents), written
        followed = first.with_trait_ids()
        for version in later:
            followed = version.with_ids_of(followed)
        return written.model_copy(update={"traits": followed.traits})


class GraderVersion(Record):
    """What was learned from the marks of one question, or of its pool."""

    class Kind(models.TextChoices):
        KERNEL = "kernel", "The default learner"
        OVERLAP = "overlap", "Word overlap with the references"
        NEAREST = "nearest", "The most similar marked answer"
        CLASSIFIER = "classifier", "A fine-tuned classifier"
        CHECKS = "checks", "The rubric, corrected by checks"

    course = models.ForeignKey(Course, models.PROTECT, related_name="graders")
    rubrics = models.ManyToManyField(RubricVersion, related_name="graders")
    judge_revision = revision_field()
    mark_count = models.PositiveIntegerField()
    last_mark = models.BigIntegerField()  # the id of the newest one
    check_count = models.PositiveIntegerField(default=0)  # verdicts that were checked by idea
    last_check = models.BigIntegerField(default=0)
    kind = models.CharField(max_length=20, choices=Kind)
    report = models.JSONField()  # see `scoring.agreement.evaluation`
    file = models.FileField(upload_to="graders", blank=True)  # old ones are dropped
    was_pinned = models.BooleanField(default=False)  # not recorded by release 0.1

    def __str__(self) -> str:
        return f"Grader {self.pk}"

    @property
    def learned_from(self) -> str:
        """Such as `3 marks and 20 checked verdicts`."""
        counts = {"mark": self.mark_count, "checked verdict": self.check_count}
        return " and ".join(f"{n} {what}{pluralize(n)}" for what, n in counts.items() if n)

    @property
    def is_of_earlier_judge(self) -> bool:
        return self.judge_revision != judge_in_use()


class Tryout(Record):
    """Something that a teacher asks of a rubric before saving it. It is kept for an hour."""

    question = models.ForeignKey(Question, models.CASCADE, related_name="tryouts")
    author = models.ForeignKey(Person, models.CASCADE, related_name="+")
    content = models.JSONField()  # the question as typed
    text = models.TextField(blank=True)  # a sample answer; with none, the class is graded
    result = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"Tryout {self.pk}"

    @property
    def asks_llm(self) -> bool:
        return self.content.get("judge") == "llm" and bool(llm_in_use())
