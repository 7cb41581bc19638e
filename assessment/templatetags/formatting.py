from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from assessment import previews, prompts
from scoring.formats import pictures
from scoring.formatting import markdown
from scoring.formatting.formulas import formulas_in, with_formulas
from scoring.question import Question

register = template.Library()
register.simple_tag(previews.author_pass, name="author_pass")


@register.filter
def prompt(question: Question) -> SafeString:
    if question.prompt_format == "markdown":
        html = mark_safe(prompts.as_html(question.written_prompt))
        return format_html('<div class="formatted">{}</div>', html)
    return format_html('<div class="typed">{}</div>', question.written_prompt)


@register.filter
def formulas(text: str) -> SafeString:
    """A student's text, with its formulas as MathML."""
    return mark_safe(with_formulas(text))


@register.filter
def has_formulas(text: str) -> bool:
    return bool(formulas_in(text or ""))


@register.simple_tag
def picture_limits() -> dict[str, object]:
    return {
        "types": ",".join(pictures.SUFFIXES),
        "bytes": str(pictures.MAX_UPLOAD_BYTES),
        "megabytes": pictures.MAX_UPLOAD_BYTES // 10**6,
    }


@register.inclusion_tag("student/formula_preview.html")
def formula_preview(question: Question, box: str) -> dict[str, object]:
    """`box` is the id of the answer's text area."""
    is_formatted = question.prompt_format == "markdown"
    return {
        "box": box,
        "language": question.language,
        "pass": previews.typist_pass(),
        "expects_formulas": is_formatted and bool(markdown.formulas_of(question.written_prompt)),
    }
