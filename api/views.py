"""What every route has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, cast

from django.db.models import QuerySet
from django.http import HttpRequest, JsonResponse
from django.utils.cache import add_never_cache_headers
from django.views.decorators.csrf import csrf_exempt
from rest_framework.authentication import BaseAuthentication
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView
from rest_framework.viewsets import ReadOnlyModelViewSet

from api import access, errors, inputs, listing
from assessment.models import Person


class Guarded(APIView):
    authentication_classes: Sequence[type[BaseAuthentication]] = [access.BearerToken]
    permission_classes = [access.IsTeacher]
    throttle_classes = [access.PerPerson]
    parser_classes = [inputs.ObjectParser]
    renderer_classes = [JSONRenderer]
    metadata_class = None  # the schema says it better than a reply to OPTIONS

    @property
    def person(self) -> Person:
        return cast(Person, self.request.user)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length) > inputs.MAX_BODY_BYTES:
            raise errors.TooLarge(f"A body may hold {inputs.MAX_BODY_BYTES:,} bytes at most.")

    def get_exception_handler(self) -> Callable[..., Response | None]:
        return errors.reply

    def finalize_response(
        self, request: Request, response: Response, *args: Any, **kwargs: Any
    ) -> Response:
        add_never_cache_headers(response)
        return super().finalize_response(request, response, *args, **kwargs)


class Resource(Guarded, ReadOnlyModelViewSet[Any], ABC):
    pagination_class = listing.Pages
    lookup_value_regex = listing.ID_PATTERN
    filters: type[listing.Filters] = listing.Filters

    @abstractmethod
    def rows(self) -> QuerySet[Any]:
        """What `scope` lets the caller read, with all that the serializer needs."""

    def get_queryset(self) -> QuerySet[Any]:
        if getattr(self, "swagger_fake_view", False):  # nobody is calling: a schema is being made
            return self.serializer_class.Meta.model.objects.none()  # type: ignore[union-attr]
        return self.rows()

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.action != "list":
            return queryset
        return queryset.filter(**self.filters.lookups(self.request))

    def saved(self, pk: int, status: int = 201) -> Response:
        """The reply to a write: the record as a read would give it."""
        return Response(self.get_serializer(self.get_queryset().get(pk=pk)).data, status)


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    """Django would redirect to add a slash, and most clients follow that with GET, not POST."""
    detail = "There is no such route. Every route ends with a slash."
    return JsonResponse({"code": "not_found", "detail": detail}, status=404)
