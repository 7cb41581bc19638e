from django.apps import AppConfig


class ApiConfig(AppConfig):
    name = "api"
    label = "api"
    verbose_name = "Web API"  # the admin's sections are sorted by this, and tokens belong last
