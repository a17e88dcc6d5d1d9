"""Showing a page's own form again after an upload past the size of a request."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from app.store import StoreError
from app.web.common.errors import http_refusal

Page = TypeVar("Page", bound=Callable[..., str])


class TooLargePages:
    """A decorator that registers the page for one of the blueprint's endpoints.

    The request is refused before its route runs, so the page is called in the route's place, with
    the same arguments. It has to check the link itself.
    """

    def __init__(self, blueprint: Blueprint) -> None:
        self._pages: dict[str, Callable[..., str]] = {}
        blueprint.register_error_handler(RequestEntityTooLarge, self._answer)

    def __call__(self, endpoint: str) -> Callable[[Page], Page]:
        def register(page: Page) -> Page:
            self._pages[endpoint] = page
            return page

        return register

    def _answer(self, error: RequestEntityTooLarge) -> ResponseReturnValue:
        if page := self._pages.get(request.endpoint or ""):
            with suppress(StoreError):
                return page(**request.view_args or {}), 413
        return http_refusal(error)
