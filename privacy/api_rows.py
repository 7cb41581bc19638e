"""What the API stores about people. It lies above this package, so its tables go by label."""

from typing import Any

from django.apps import apps
from django.db.models import QuerySet


def tokens() -> QuerySet[Any]:
    return apps.get_model("api.Token").objects.all()


def receipts() -> QuerySet[Any]:
    return apps.get_model("api.Receipt").objects.all()
