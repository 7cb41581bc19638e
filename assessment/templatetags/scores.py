from django import template

from assessment import languages
from assessment.models import Grade, Total
from scoring.scale import Scale, format_score

register = template.Library()
register.filter("score", languages.local_score)


@register.filter
def out_of(scored: Grade | Total) -> str:
    return languages.out_of(scored.earned, scored.max_score)


@register.filter
def by_trait(grade: Grade) -> str:
    traits = zip(grade.rubric.definition.traits, grade.traits, strict=True)
    return " · ".join(
        f"{trait.name} {languages.out_of(score, trait.max_score)}" for trait, score in traits
    )


@register.filter
def far_off(scale: Scale) -> str:
    """For teachers: what it takes for a grade to be far off, to follow “is”."""
    if not scale.tolerance:
        return "wrong"
    points = format_score(scale.tolerance)
    return f"off by more than {points} point{'' if points == '1' else 's'}"
