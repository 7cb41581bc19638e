"""Where migrations have moved the columns that earlier releases stored."""

import copy


def with_moved_columns(rows, release):
    """Today's rows, with each of the release's moved columns worked out again."""
    rows = copy.deepcopy(rows)
    if release.version <= (0, 1):
        _from_activities_and_totals(rows)
    return rows


def _from_activities_and_totals(rows):
    def row(label, pk):
        return rows[label][str(pk)]

    assignment_of = {}
    for assignment in rows["assessment.assignment"].values():
        activity = row("assessment.activity", assignment["activity_id"])
        assignment |= {name: activity[name] for name in ("key", "offered", "purpose")}
        assignment["due_at"] = activity["closes_at"]
        assignment_of[activity["id"]] = assignment["id"]

    released_in = {}
    for part in rows["assessment.totalpart"].values():
        released = released_in[part["total_id"]] = row(
            "assessment.releasedgrade", part["released_id"]
        )
        total = row("assessment.total", part["total_id"])
        grade = row("assessment.grade", released["grade_id"])
        assert (total["score"], total["max_score"]) == (grade["score"], grade["max_score"])

    for link in rows["lms.resourcelink"].values():
        link["assignment_id"] = assignment_of[link["activity_id"]]
        link["collected_release"] = released_in[link["collected_total"]]["release_id"]
    for delivery in rows["lms.delivery"].values():
        delivery["grade_id"] = released_in[delivery["total_id"]]["grade_id"]
        for name in ("offered_id", "accepted_id"):
            delivery[name] = delivery[name] and released_in[delivery[name]]["grade_id"]
