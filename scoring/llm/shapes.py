"""Parts for the shape of a reply that people will read."""

from typing import Annotated, Any

import regex
from pydantic import AfterValidator, BaseModel, ConfigDict, Field


class Shape(BaseModel):
    model_config = ConfigDict(json_schema_extra={"additionalProperties": False})


def _one_line(text: str) -> str:
    return " ".join(regex.sub(r"\p{Cc}", " ", text).split())


Line = Annotated[str, AfterValidator(_one_line)]


def limited(**limits: Any) -> Any:
    """A field with limits of JSON Schema. Not every server keeps them, so a reply may pass them."""
    return Field(json_schema_extra=limits)
