"""The course's log of hints, as the simulator learns from it."""

from assessment.models import Question
from feedback import log
from feedback.ladder import Subject
from feedback.situation import Reaction
from feedback.training.students import Logged

MAX_LOGGED = 10_000  # of each question, the newest


def logged(question: Question) -> list[Logged]:
    """Of every question in its course. Only this question's entries name an idea."""
    ideas = [idea.text for idea in question.rubric.definition.rubric_ideas]
    alike = {
        rubric.pk
        for rubric in question.rubrics.all()
        if [idea.text for idea in rubric.definition.rubric_ideas] == ideas
    }
    of_course = Question.objects.filter(course=question.course_id)
    return [entry for each in of_course for entry in _of(each, alike)]


def _of(question: Question, alike_rubrics: set[int]) -> list[Logged]:
    hints = log.with_outcome(question).select_related("submission").order_by("-pk")[:MAX_LOGGED]
    reactions: dict[tuple[int, int, int], Reaction] = {}
    entries = []
    for hint in reversed(hints):
        answer, outcome = hint.submission, hint.outcome
        reaction = Reaction.MISREAD if outcome.revised else Reaction.IGNORED
        reaction = Reaction.FOLLOWED if outcome.resolved else reaction
        reactions[answer.assignment_id, answer.member_id, answer.attempt] = reaction
        names_idea = hint.subject == Subject.IDEA and hint.rubric_id in alike_rubrics and hint.found
        entries.append(
            Logged(
                Subject(hint.subject),
                reaction,
                last=reactions.get((answer.assignment_id, answer.member_id, answer.attempt - 1)),
                rung=hint.rung,
                idea=hint.index if names_idea else None,
                found=tuple(hint.found) if names_idea else (),
            )
        )
    return entries
