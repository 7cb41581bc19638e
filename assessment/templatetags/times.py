from datetime import datetime

from django import template
from django.utils import dateformat, timezone
from django.utils.html import format_html

register = template.Library()


@register.filter
def local_time(moment: datetime) -> str:
    """In the site's zone. Where a page loads `times.js`, that turns it into the reader's own."""
    shown = dateformat.format(timezone.localtime(moment), "D j M Y, H:i T")
    return format_html('<time datetime="{}">{}</time>', moment.isoformat(timespec="seconds"), shown)
