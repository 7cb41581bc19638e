from django.urls import path, re_path
from django.views.generic import RedirectView
from rest_framework.routers import SimpleRouter

from api import docs, views
from api.resources import activities, audits, courses, grades, hints, questions, submissions

router = SimpleRouter()
router.register("courses", courses.Courses, "course")
router.register("members", courses.Members, "member")
router.register("questions", questions.Questions, "question")
router.register("activities", activities.Activities, "activity")
router.register("assignments", activities.Assignments, "assignment")
router.register("submissions", submissions.Submissions, "submission")
router.register("grades", grades.Grades, "grade")
router.register("totals", activities.Totals, "total")
router.register("hints", hints.Hints, "hint")
router.register("audits", audits.Audits, "audit")

app_name = "api"
urlpatterns = [
    path("", RedirectView.as_view(pattern_name="api:docs"), name="root"),
    path("docs/", docs.page, name="docs"),
    path("schema/", docs.SchemaView.as_view(), name="schema"),
    *router.urls,
    re_path("", views.no_such_route),
]
