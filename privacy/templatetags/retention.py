from django import template

from privacy import retention

register = template.Library()
register.simple_tag(retention.keep_days)
