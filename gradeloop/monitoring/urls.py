from django.urls import path

from gradeloop.monitoring import health

urlpatterns = [path("healthz", health.healthz)]
