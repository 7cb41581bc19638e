"""The text that a student is working on. A page replaces only the text that it has seen."""

import hashlib
from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext

from assessment import submissions
from assessment.models import Assignment, Draft, Member
from scoring.errors import GradeloopError


@dataclass(frozen=True)
class SavedText:
    text: str

    @property
    def version(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()


class UnseenText(GradeloopError):
    """Another page has saved a text that this one has not seen. Nothing was changed."""

    def __init__(self, saved: SavedText) -> None:
        super().__init__(
            gettext("There is another version of your answer. Choose which to keep first.")
        )
        self.saved = saved


def saved_text(*, assignment: Assignment, member: Member) -> SavedText:
    """The draft, or else the last attempt, or else a draft that a fresh start interrupted."""
    text = assignment.drafts.filter(member=member).values_list("text", flat=True).first()
    if text is None:
        attempts = assignment.submissions.filter(member=member).order_by("attempt")
        text = attempts.values_list("answer__text", flat=True).last()
    if text is None:
        interrupted = member.drafts.filter(
            assignment__question=assignment.question_id,
            assignment__activity__ended_at__isnull=False,
        )
        text = interrupted.order_by("saved_at").values_list("text", flat=True).last()
    return SavedText(text or "")


@transaction.atomic
def save(*, assignment: Assignment, member: Member, text: str, over: str = "") -> SavedText:
    """A draft may be over the length limit, so that nothing is lost while it is shortened.

    `over` is the version that the text was typed over. With none, any version is replaced.

    Raises `Closed` as `submissions.check_access` does, and `UnseenText` if another version stands.
    """
    submissions.check_access(assignment=assignment, member=member)
    new = SavedText(submissions.storable(text))
    if new != _replaceable(assignment, member, new, over):
        Draft.objects.bulk_create(  # one statement, where `update_or_create` takes four
            [Draft(assignment=assignment, member=member, text=new.text)],
            update_conflicts=True,
            unique_fields=["assignment", "member"],
            update_fields=["text", "saved_at"],
        )
    return new


@transaction.atomic
def submit(
    *, assignment: Assignment, member: Member, text: str, over: str = "", per_minute: int = 0
) -> SavedText:
    """Make the text an attempt, in the draft's place. `over` is as in `save`.

    Raises `UnseenText` if another version stands, and what `submissions.submit` raises.
    """
    _replaceable(assignment, member, SavedText(submissions.storable(text)), over)
    attempt = submissions.submit(
        assignment=assignment, member=member, text=text, per_minute=per_minute
    )
    assignment.drafts.filter(member=member).delete()
    return SavedText(attempt.text)


def _replaceable(assignment: Assignment, member: Member, new: SavedText, over: str) -> SavedText:
    """The saved text, which no other page can change until the transaction ends."""
    Member.objects.select_for_update(no_key=True).get(pk=member.pk)
    saved = saved_text(assignment=assignment, member=member)
    if over and over != saved.version and saved != new and saved.text.strip():
        raise UnseenText(saved)
    return saved
