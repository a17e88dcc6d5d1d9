"""`@described`: how a route tells the OpenAPI description what it takes and answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

ViewFunction = TypeVar("ViewFunction", bound=Callable[..., object])


@dataclass(frozen=True)
class Description:
    summary: str
    takes: object
    answers: Mapping[int, object]
    refuses: tuple[int, ...]
    query: Mapping[str, tuple[Any, str]]
    idempotent: bool


def described(
    summary: str,
    *,
    takes: object = None,
    answers: Mapping[int, object],
    refuses: tuple[int, ...] = (),
    query: Mapping[str, tuple[Any, str]] | None = None,
    idempotent: bool = False,
) -> Callable[[ViewFunction], ViewFunction]:
    """Describe a route under /api.

    `takes` and each of `answers` is a type that pydantic knows, a media type, or None for no body;
    "multipart/form-data" stands for an upload in the field `file`. `refuses` lists error statuses
    beyond those of every route with a body or a link. `query` gives each parameter's type and
    meaning.
    """

    def describe(view: ViewFunction) -> ViewFunction:
        vars(view)["description"] = Description(
            summary, takes, answers, refuses, query or {}, idempotent
        )
        return view

    return describe
