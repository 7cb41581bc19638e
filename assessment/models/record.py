from typing import Any

from django.db import models
from django.utils import timezone


class Record(models.Model):
    """A row that is written once. A change is a new row."""

    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError(f"a {self._meta.verbose_name} is never edited: add a new one")
        super().save(*args, **kwargs)
