"""`review.site` mounts these behind the admin's sign-in."""

from django.urls import path

from review.exchange import answer_pages, group_pages, question_pages, total_export

urlpatterns = [
    path("courses/<int:pk>/import/", question_pages.import_view, name="import_questions"),
    path("courses/<int:pk>/questions.<kind>", question_pages.export_view, name="export_questions"),
    path("assignments/<int:pk>/import/", answer_pages.import_view, name="import_answers"),
    path("assignments/<int:pk>/grades.<kind>", answer_pages.export_view, name="export_grades"),
    path("activities/<int:pk>/totals.<kind>", total_export.export_view, name="export_totals"),
    path("fairness-groups/", group_pages.groups_view, name="fairness_groups"),
    path("fairness-groups/students.csv", group_pages.roster_view, name="fairness_roster"),
]
