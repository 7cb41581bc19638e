from django import template

from assessment import languages
from assessment.models import Grade, Total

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
