"""What a request needs of the running application."""

from typing import cast

from flask import current_app, request

from app.settings import Settings
from app.store import Store


def store() -> Store:
    return cast(Store, current_app.extensions["store"])


def settings() -> Settings:
    return cast(Settings, current_app.extensions["settings"])


def is_api_request() -> bool:
    return request.path.startswith("/api/")
