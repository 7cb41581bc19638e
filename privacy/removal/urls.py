from django.contrib import admin
from django.urls import path

from privacy.removal import pages

guard = admin.site.admin_view

app_name = "removal"
urlpatterns = [
    path("questions/<int:pk>/remove/", guard(pages.question_view), name="question"),
    path("courses/<int:pk>/remove/", guard(pages.course_view), name="course"),
    path("imports/<int:pk>/undo/", guard(pages.import_view), name="import"),
]
