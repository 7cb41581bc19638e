"""The Celery app and what its workers do with a claimed job."""
