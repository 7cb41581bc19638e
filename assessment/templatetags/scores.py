from django import template

from scoring.scale import format_score

register = template.Library()
register.filter("score", format_score)
