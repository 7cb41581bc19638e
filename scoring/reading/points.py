"""The points that a teacher's ideas earn, under their groups and the top score."""

from collections import Counter
from collections.abc import Sequence

from scoring.question import Question


def award(question: Question, shown: Sequence[bool]) -> list[float]:
    """For each of `question.ideas`. Where not all can count, the most valuable ones do."""
    ideas, points = question.ideas, [0.0] * len(question.ideas)
    if any(idea.required and not is_shown for idea, is_shown in zip(ideas, shown, strict=True)):
        return points
    room = Counter({group.name: group.count for group in question.groups})
    left = question.max_score
    for place in sorted(range(len(ideas)), key=lambda i: (not ideas[i].required, -ideas[i].points)):
        idea = ideas[place]
        if shown[place] and (not idea.group or room[idea.group] > 0):
            room[idea.group] -= 1
            points[place] = round(min(idea.points, left), 6)
            left -= points[place]
    return points
