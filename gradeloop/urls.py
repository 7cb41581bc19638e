from django.conf import settings
from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import RedirectView

from gradeloop import error_pages, first_admin

handler400 = error_pages.bad_request
handler500 = error_pages.server_error

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("operations.monitoring.urls")),
    path("admin/", include("privacy.removal.urls")),
    path("admin/", admin.site.urls),
    path("api/v1/", include("api.urls")),
    path("preview/", include("assessment.previews")),
    path("", include("lms.urls")),
]
if settings.DEMO:
    urlpatterns += [path("", include("gradeloop.demo_pages"))]
else:
    urlpatterns += [
        path("", RedirectView.as_view(pattern_name="admin:index"), name="front"),
        path("setup/<code>/", first_admin.setup, name="setup"),
    ]
