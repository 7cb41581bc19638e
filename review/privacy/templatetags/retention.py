from django import template

from review.privacy import retention

register = template.Library()
register.simple_tag(retention.keep_days)
