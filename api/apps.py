from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_save


class ApiConfig(AppConfig):
    name = "api"
    label = "api"
    verbose_name = "Web API"  # the admin's sections are sorted by this, and tokens belong last

    def ready(self) -> None:
        from api import tokens

        pre_save.connect(tokens.revoke_on_new_password, sender=settings.AUTH_USER_MODEL)
