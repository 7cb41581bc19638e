"""A link points at its assignment's activity, and a delivery at the totals of its grades."""

from typing import Any

from django.db import migrations
from django.db.models import Max, OuterRef, Subquery


def point_at_totals(apps: Any, schema_editor: Any) -> None:
    ResourceLink, Delivery = (apps.get_model("lms", name) for name in ("ResourceLink", "Delivery"))
    TotalPart = apps.get_model("assessment", "TotalPart")
    for link in list(ResourceLink.objects.select_related("assignment")):
        collected = TotalPart.objects.filter(
            released__release__assignment=link.assignment_id,
            released__release__lte=link.collected_release,
        )
        ResourceLink.objects.filter(pk=link.pk).update(
            activity=link.assignment.activity_id,
            collected_total=collected.aggregate(last=Max("total"))["last"] or 0,
        )

    def total_of(column: str) -> Subquery:
        """A grade can have been released twice. All three columns then take the later total."""
        parts = TotalPart.objects.filter(released__grade=OuterRef(column))
        return Subquery(parts.order_by("-total").values("total")[:1])

    Delivery.objects.update(
        total=total_of("grade"),
        offered_total=total_of("offered"),
        accepted_total=total_of("accepted"),
    )


class Migration(migrations.Migration):
    dependencies = [("lms", "0003_activities_and_totals")]

    operations = [migrations.RunPython(point_at_totals)]
