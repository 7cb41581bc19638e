from django import template
from django.utils.html import Urlizer
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


class _InNewTab(Urlizer):
    """The student's page is framed, and holds a draft."""

    url_template = '<a href="{href}" target="_blank" rel="noopener noreferrer">{url}</a>'


@register.filter
def linked(hint: str) -> SafeString:
    """A hint with its reading links made into links, and all else escaped."""
    return mark_safe(_InNewTab()(hint, autoescape=True))
