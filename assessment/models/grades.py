from django.db import models
from django.utils.translation import gettext

from assessment.models.assignments import Assignment
from assessment.models.judge import revision_field
from assessment.models.people import Member, Person
from assessment.models.questions import GraderVersion, RubricVersion
from assessment.models.record import Record
from assessment.models.submissions import Submission
from scoring import question as scoring
from scoring.grader import Reason
from scoring.scale import format_score


class Grade(Record):
    """A machine's grade or a teacher's mark. Sorted so that the one that stands comes first."""

    submission = models.ForeignKey(Submission, models.PROTECT, related_name="grades")
    rubric = models.ForeignKey(RubricVersion, models.PROTECT, related_name="+")
    score = models.FloatField()
    max_score = models.FloatField()
    traits = models.JSONField(default=list, blank=True)  # a score for each of the rubric's traits
    is_mark = models.BooleanField(default=False)
    marker = models.ForeignKey(Person, models.SET_NULL, null=True, blank=True, related_name="+")
    # On top of a mark's score. The student gets it, but the grader never learns from it.
    extra_credit = models.FloatField(default=0)
    # A mark that was worked out from its marker's earlier ticks, with a newer rubric's points.
    is_carried = models.BooleanField(default=False)

    grader = models.ForeignKey(
        GraderVersion, models.PROTECT, null=True, blank=True, related_name="+"
    )
    judge_revision = revision_field()  # empty in a mark
    raw_score = models.FloatField(null=True, blank=True)
    confidence = models.FloatField(null=True, blank=True)
    risk = models.FloatField(null=True, blank=True)  # see `scoring.grader.Result.risk`
    far_off_chance = models.FloatField(null=True, blank=True)  # and `Result.far_off_chance`
    held = models.BooleanField(default=False)
    reasons = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ["-is_mark", "-pk"]
        indexes = [models.Index(fields=["submission", "-is_mark", "-id"], name="standing_grade")]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(score__gte=0, score__lte=models.F("max_score")),
                name="score_on_the_scale",
            ),
            models.CheckConstraint(
                condition=~models.Q(is_mark=True, held=True), name="a_mark_is_never_held"
            ),
            models.CheckConstraint(
                condition=models.Q(extra_credit=0) | models.Q(extra_credit__gt=0, is_mark=True),
                name="extra_credit_is_by_hand",
            ),
        ]

    def __str__(self) -> str:
        extra = f" ({format_score(self.extra_credit)} extra)" if self.extra_credit else ""
        return f"{format_score(self.earned)} of {format_score(self.max_score)}{extra}"

    @property
    def earned(self) -> float:
        """What the student gets, which extra credit can lift above the top score."""
        return round(self.score + self.extra_credit, 6)

    @property
    def share(self) -> float:
        """Without extra credit."""
        return self.score / self.max_score

    @property
    def by_trait(self) -> list[str]:
        """Such as `Clarity 1 of 2`."""
        return [
            f"{trait.name} {format_score(score)} of {format_score(trait.max_score)}"
            for trait, score in zip(self.rubric.definition.traits, self.traits, strict=True)
        ]

    def scores_on(self, definition: scoring.Question) -> list[float | None]:
        """For each of another version's `scales`, unless that is new or has another top score."""
        older = self.rubric.definition
        if not definition.traits:
            return [self.score if self.max_score == definition.max_score else None]
        return [
            self.traits[place]
            if place is not None and older.traits[place].max_score == trait.max_score
            else None
            for trait, place in zip(definition.traits, definition.trait_places(older), strict=True)
        ]

    @property
    def comment(self) -> str:
        return self.rationale.comment if hasattr(self, "rationale") else ""

    @property
    def explanations(self) -> list[str]:
        return [gettext(Reason(reason).explanation) for reason in self.reasons]


class Rationale(models.Model):
    """What a grade says about the student's text. Erased with the text; the grade stays."""

    grade = models.OneToOneField(Grade, models.CASCADE, primary_key=True, related_name="rationale")
    # Each a `scoring.grader.Evidence`, in the order of the grade's own rubric version. Those from
    # release 0.1 have only `strength`, `span` and `near`. `assessment.evidence` reads both.
    ideas = models.JSONField(default=list, blank=True)
    misconceptions = models.JSONField(default=list, blank=True)
    adjustments = models.JSONField(default=list, blank=True)  # {"cause": "marks", "points": 0.5}
    doubts = models.JSONField(default=list, blank=True)  # the spans that a guard distrusted
    comment = models.TextField(blank=True)
    ticked = models.JSONField(default=list, blank=True)  # the places of the ideas that a marker saw
    ticked_misconceptions = models.JSONField(default=list, blank=True)  # their ids

    def __str__(self) -> str:
        return f"Rationale of grade {self.pk}"


class Release(Record):
    assignment = models.ForeignKey(Assignment, models.PROTECT, related_name="releases")
    grader = models.ForeignKey(
        GraderVersion, models.PROTECT, null=True, blank=True, related_name="+"
    )
    released_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    automatic = models.BooleanField(default=False)
    closes = models.BooleanField(default=False)  # its students may not answer again

    def __str__(self) -> str:
        return f"Release {self.pk}"


class ReleasedGrade(Record):
    """A student's newest one for an assignment is their final grade."""

    release = models.ForeignKey(Release, models.PROTECT, related_name="entries")
    member = models.ForeignKey(Member, models.PROTECT, related_name="released_grades")
    grade = models.ForeignKey(Grade, models.PROTECT, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["release", "member"], name="one_grade_per_release")
        ]

    def __str__(self) -> str:
        return str(self.grade)


class UndoneMark(Record):
    """What the history keeps of a mark that its marker took back at once."""

    submission = models.ForeignKey(Submission, models.PROTECT, related_name="undone_marks")
    marker = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    score = models.FloatField()
    max_score = models.FloatField()

    def __str__(self) -> str:
        return f"{format_score(self.score)} of {format_score(self.max_score)}"


class Appeal(Record):
    """A student asks a teacher to look again. The next mark answers it."""

    submission = models.ForeignKey(Submission, models.PROTECT, related_name="appeals")
    grade = models.OneToOneField(Grade, models.PROTECT, related_name="appeal")
    reason = models.TextField(blank=True)  # the student's own words
    answered_by = models.ForeignKey(Grade, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Appeal {self.pk}"
