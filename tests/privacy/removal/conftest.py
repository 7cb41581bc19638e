import pytest
from django.apps import apps

LOGS = {"admin.LogEntry", "sessions.Session", "assessment.Import"}


@pytest.fixture
def census():
    """Counts the rows of every table, so that a new table is checked without a word here."""

    def count():
        models = apps.get_models(include_auto_created=True)
        counts = {model._meta.label: model._base_manager.count() for model in models}
        return {label: n for label, n in counts.items() if n and label not in LOGS}

    return count


@pytest.fixture
def signed_in(client, teacher):
    client.force_login(teacher)
    return client
