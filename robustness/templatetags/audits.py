from typing import Any

from django import template

from assessment import jobs
from assessment.models import Question
from robustness import audits, exports, problems

register = template.Library()


@register.inclusion_tag("robustness/card.html", takes_context=True)
def audit_card(context: dict[str, Any], question: Question) -> dict[str, Any]:
    """For the question's page, which belongs to a package below this one."""
    audit = audits.finished(question).first()
    found = []
    if audit:
        found = problems.early_signs(audit.report) if audit.is_quick else audit.problems
    return {
        "csrf_token": context["csrf_token"],
        "question": question,
        "audit": audit,
        "problems": found,
        "verdict": exports.shown(audit.verdict) if audit else None,
        "job": jobs.not_done(jobs.Kind.AUDIT, question),
    }
