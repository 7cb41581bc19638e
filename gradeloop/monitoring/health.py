from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from assessment import heartbeats


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """200 while answers can be accepted. They wait safely for a worker that is away."""
    try:
        return JsonResponse({"database": True, "workers": heartbeats.workers_alive()})
    except DatabaseError:
        return JsonResponse({"database": False}, status=503)
