from django.contrib import admin
from django.urls import path

from lms import preview, student

app_name = "lms"
urlpatterns = [
    path("student/state", student.state, name="state"),
    path("student/draft", student.draft, name="draft"),
    path("student/submit", student.submit, name="submit"),
    path("preview/<int:assignment_id>/", admin.site.admin_view(preview.preview), name="preview"),
]
