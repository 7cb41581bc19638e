"""The choice of a question's judge, which says where the answers would go."""

from typing import Any

from django import forms

from scoring.llm.server import configured

BUILT_IN = ("builtin", "Built-in (recommended): answers stay on this site")


def fit_to_site(form: forms.Form, saved: str | None) -> None:
    """A site with no language model offers no choice, unless the question already names one."""
    field: Any = form.fields["judge"]
    if server := configured():
        field.choices = [BUILT_IN, ("llm", f"Your school’s language model: {server.model}")]
        field.help_text = (
            f"With the language model, each answer is sent to {server.host}, without the "
            "student’s name. That includes the answers that are already in. Where it and the "
            "built-in judge would give different scores, the answer waits for you."
        )
    elif saved == "llm":
        field.choices = [BUILT_IN, ("llm", "A language model, once one is set up")]
        field.help_text = "This site has no language model, so the built-in judge grades for now."
    else:
        del form.fields["judge"]
