from django.apps import AppConfig


class WorkersConfig(AppConfig):
    name = "workers"

    def ready(self) -> None:
        from workers.celery import app

        app.set_default()  # `assessment.nudges` sends through the default app, from any thread
