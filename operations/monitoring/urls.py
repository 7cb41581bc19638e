from django.contrib import admin
from django.urls import path

from operations.monitoring import health, metrics, status

urlpatterns = [
    path("healthz", health.healthz),
    path("readyz", health.readyz),
    path("metrics", metrics.metrics),
    path("admin/status/", admin.site.admin_view(status.status), name="status"),
]
