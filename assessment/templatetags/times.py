from datetime import datetime

from django import template
from django.utils import dateformat, timezone
from django.utils.html import format_html
from django.utils.translation import gettext

register = template.Library()


@register.filter
def local_time(moment: datetime) -> str:
    """In the site's zone. Where a page loads `times.js`, that turns it into the reader's own."""
    # Translators: a format of Django's `date` filter, which gives "Fri 1 May 2099, 12:00 UTC".
    shown = dateformat.format(timezone.localtime(moment), gettext("D j M Y, H:i T"))
    return format_html('<time datetime="{}">{}</time>', moment.isoformat(timespec="seconds"), shown)
