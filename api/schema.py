"""The OpenAPI schema, with what drf-spectacular cannot infer: filters and refusals."""

import functools
from typing import Any

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction, OpenApiResponse

from api.errors import ErrorSerializer

REFUSALS = {
    "400": "The request cannot be used.",
    "401": "The token is missing, unknown, expired or revoked.",
    "403": "Your role or token does not allow this.",
    "404": "Your courses have no such record.",
    "409": "It clashes with what was saved before. Nothing was changed.",
    "411": "The body has no `Content-Length`.",
    "413": "The body is too large.",
    "429": "Too many requests. `Retry-After` says how many seconds to wait.",
}
CONFLICT = OpenApiResponse(ErrorSerializer, REFUSALS["409"])


class OperationSchema(AutoSchema):
    view: Any  # a `views.Resource`

    def get_override_parameters(self) -> list[Any]:
        return [self.view.filters] if self.view.action == "list" else []

    def get_summary(self) -> str:
        name = self.view.basename
        return f"List {name}s" if self.view.action == "list" else f"Read one {name}"

    def _get_response_bodies(self, direction: Direction = "response") -> dict[str, Any]:
        statuses = ["401", "403", "429", "404" if self.view.detail else "400"]
        if self.method != "GET":
            statuses += ["400", "411", "413"]
        refusals = {
            status: self._get_response_for_code(
                OpenApiResponse(ErrorSerializer, REFUSALS[status]), status, direction=direction
            )
            for status in statuses
        }
        return dict(sorted((refusals | super()._get_response_bodies(direction)).items()))


@functools.cache
def document() -> dict[str, Any]:
    """The same for every caller: it holds nothing from the database."""
    return SchemaGenerator().get_schema(public=True)
