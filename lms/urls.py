from django.contrib import admin
from django.urls import path

from lms import launch, login, picker, registration, teacher, tool
from lms.student_pages import preview
from lms.student_pages import views as student_views

app_name = "lms"
urlpatterns = [
    path("lti/login", login.begin, name="login"),
    path("lti/login/cookie", login.by_cookie, name="login_by_cookie"),
    path("lti/launch", launch.launch, name="launch"),
    path("lti/jwks", tool.jwks, name="jwks"),
    path("lti/canvas.json", tool.canvas_json, name="canvas_json"),
    path("lti/register/<slug:code>", registration.register, name="register"),
    path("lti/choose", picker.choose, name="choose"),
    path("lti/write", picker.write, name="write"),
    path("lti/preview", teacher.preview, name="framed_preview"),
    path("lti/enter", teacher.enter, name="enter"),
    path("student/question", student_views.question, name="question"),
    path("student/state", student_views.state, name="state"),
    path("student/draft", student_views.draft, name="draft"),
    path("student/submit", student_views.submit, name="submit"),
    path("student/unhelpful", student_views.unhelpful, name="unhelpful"),
    path("student/appeal", student_views.appeal, name="appeal"),
    path("preview/<int:assignment_id>/", admin.site.admin_view(preview.preview), name="preview"),
]
