"""The base class of the API's pydantic models, and the models that every feature uses."""

from typing import Literal

from pydantic import BaseModel, ConfigDict
from pydantic.json_schema import SkipJsonSchema

from app.documents.from_json import STRICT
from app.web.common.errors import Code

# For a key that may be left out, but is never null.
Absent = SkipJsonSchema[None]


class Shape(BaseModel):
    # Most models only serve the OpenAPI description, so their validators are built on first use.
    model_config = STRICT | ConfigDict(defer_build=True)


class LinkChoice(Shape):
    replace: Literal["edit", "view"]


class Cause(Shape):
    message: str
    """For the user: in German, or in the language that `?lang=` names."""
    field: str | None
    """A dotted path into the request's body."""
    code: Code


class Refusal(Shape):
    error: Cause
