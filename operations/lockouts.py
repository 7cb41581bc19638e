"""Whoever has been given a new password can use it at once."""

from typing import Any

from axes.utils import reset

from api import tokens
from assessment.models import Person


def lift_on_new_password(instance: Person, update_fields: Any, **signal: Any) -> None:
    """For `pre_save`, since Django's pages and commands each set passwords in their own way."""
    if instance.username and tokens.sets_password(instance, update_fields):
        same = Person.objects.filter(pk=instance.pk, password=instance.password)
        if instance.password and instance.has_usable_password() and not same.exists():
            reset(username=instance.username)
