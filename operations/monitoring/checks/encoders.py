"""Whether the machines that grade have the pretrained encoders. Nothing is downloaded."""

from collections.abc import Iterator

from django.db.models import OuterRef, Subquery

from assessment import heartbeats
from assessment.models import Queue, RubricVersion
from operations.monitoring.checks import processes
from operations.monitoring.findings import Finding, Level, listed, ok, warning
from workers import facts

FIX = "Run `gradeloop fetch_models` there, as the user that runs the workers."


def check() -> Iterator[Finding]:
    workers = [
        process for process in processes.running(*Queue.values) if "encoders" in process.facts
    ]
    machines = [(heartbeats.host_of(worker), worker.facts["encoders"]) for worker in workers]
    machines = machines or [("this machine", facts.encoders())]
    needed = _needed()
    for use in facts.ENCODER_USES:
        reports = [(host, found[use]) for host, found in machines if use in found]
        lacking = [(host, encoder["name"]) for host, encoder in reports if not encoder["ready"]]
        if lacking and (use in needed or use == "fine-tuning"):
            hosts, names = zip(*lacking, strict=True)
            yield Finding(
                # With no worker to ask, this machine may be one that never grades.
                Level.FAULT if workers and use in needed else Level.WARNING,
                f"The {use} encoder ({listed(names)}) is not ready on {listed(hosts)}.",
                FIX,
            )
        elif reports and not lacking:
            yield ok(f"The {use} encoder is ready on {listed(host for host, _ in reports)}.")
        if len(different := {encoder["name"] for _, encoder in reports}) > 1:
            yield warning(
                f"Workers differ in their {use} encoder: {listed(different)}.",
                f"Set `{facts.ENCODER_USES[use]}` alike everywhere, or grades vary by worker.",
            )


def _needed() -> set[str]:
    """Of `facts.ENCODER_USES`, those that this site's questions call for."""
    newest = RubricVersion.objects.filter(question=OuterRef("question")).order_by("-number")
    in_force = RubricVersion.objects.filter(pk=Subquery(newest.values("pk")[:1]))
    needed = {"English", "judge’s"}
    for tag, kind in in_force.values_list("content__language", "content__kind").distinct():
        if (tag or "en").lower().partition("-")[0] != "en":
            needed.add("multilingual")
        elif kind == "essay":
            needed.add("English writing")
    return needed
