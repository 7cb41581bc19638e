"""Reading many questions at once."""

from django.db.models import OuterRef, QuerySet, Subquery

from assessment.models import Question, RubricVersion


def with_rubrics(questions: QuerySet[Question]) -> list[Question]:
    """Each has its `rubric` loaded, which would otherwise take a query for each."""
    by_id = {question.pk: question for question in questions}
    versions = RubricVersion.objects.filter(question=OuterRef("question")).order_by("-number")
    newest = Subquery(versions.values("pk")[:1])
    for rubric in RubricVersion.objects.filter(question__in=by_id, pk=newest):
        rubric.question = by_id[rubric.question_id]
        rubric.question.rubric = rubric
    return list(by_id.values())
