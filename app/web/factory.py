"""Puts the web application together."""

from typing import Any

from flask import Flask, Response, request
from sqlalchemy import URL

from app.resources import TEMPLATES
from app.settings import Settings
from app.store import Store
from app.web import api, context, errors, headers, pages, printing

MAX_REQUEST_BYTES = 2 * 1024 * 1024


class Application(Flask):
    def log_exception(self, exc_info: Any) -> None:
        # Flask would log the path, which may hold a secret link.
        route = request.url_rule
        self.logger.error("Exception on %s %s", request.method, route, exc_info=exc_info)


def build(settings: Settings) -> Flask:
    app = Application("app", static_folder=None, template_folder=TEMPLATES)
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES)
    app.extensions["settings"] = settings
    app.extensions["store"] = store = open_store(settings)
    store.migrate()
    app.add_url_rule("/healthz", view_func=healthz)
    errors.install(app)
    headers.install(app)
    api.install(app)
    pages.install(app)
    printing.install(app)
    return app


def open_store(settings: Settings) -> Store:
    # The database holds every secret link.
    settings.instance.mkdir(mode=0o700, parents=True, exist_ok=True)
    file = settings.instance / "skatliste.sqlite3"
    return Store(settings.database_url or URL.create("sqlite", database=str(file)))


def healthz() -> Response:
    context.store().ping()
    return Response("ok\n", mimetype="text/plain", headers={"Cache-Control": "no-store"})
