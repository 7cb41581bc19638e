from django.db import models
from django.utils import timezone

from assessment.models.people import Person
from assessment.models.questions import Question, RubricVersion
from scoring.llm.drafting import Draft


class RubricDraft(models.Model):
    """What a language model proposes to one teacher for a question. It is kept for a day."""

    question = models.ForeignKey(Question, models.CASCADE, related_name="rubric_drafts")
    author = models.ForeignKey(Person, models.CASCADE, related_name="+")
    rubric = models.ForeignKey(RubricVersion, models.CASCADE, related_name="+")  # drafted from
    reference = models.PositiveSmallIntegerField()  # its place in that version
    content = models.JSONField(default=dict)  # a `Draft`, as far as it has come
    steps_done = models.PositiveSmallIntegerField(default=0)
    typed = models.JSONField(default=dict)  # the page's form, as it was last sent
    tryout_ids = models.JSONField(default=list)  # one for each trial answer
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return f"Rubric draft {self.pk}"

    @property
    def proposal(self) -> Draft:
        return Draft.model_validate(self.content)
