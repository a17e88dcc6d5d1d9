"""Puts the web application together."""

from io import BytesIO
from typing import Any

from flask import Flask, Request, Response, current_app, request

from app.resources import TEMPLATES
from app.settings import Settings
from app.store import Store
from app.store.health import Health
from app.web import blueprints
from app.web.common import context, downloads, errors, expiring, headers, language, limits, proxies
from app.web.common.polls import UnchangedPolls
from app.web.common.templating import Templates, set_up_templates
from app.web.common.tracebacks import trace

MAX_REQUEST_BYTES = 2 * 1024 * 1024


class _Request(Request):
    def _get_file_stream(self, *_: Any, **__: Any) -> BytesIO:
        """Keeps uploads in memory. Werkzeug would use the temporary folder, which may be full."""
        return BytesIO()


class Application(Flask):
    request_class = _Request
    jinja_environment = Templates

    def log_exception(self, exc_info: Any) -> None:
        # Flask would log the path, which may hold a secret link.
        route = request.url_rule
        self.logger.error("Exception on %s %s\n%s", request.method, route, trace(exc_info[1]))


def build(settings: Settings) -> Flask:
    app = Application("app", static_folder=None, template_folder=TEMPLATES)
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES)
    app.extensions["settings"] = settings
    settings.prepare_instance()
    app.extensions["store"] = store = Store(settings.database)
    store.migrate(settings.instance)
    app.extensions["health"] = Health(store.database)
    app.jinja_env.globals["site"] = settings
    app.add_url_rule("/healthz", view_func=healthz)
    language.install(app)
    errors.install(app)
    headers.install(app)
    limits.install(app)
    set_up_templates(app)
    blueprints.register(app)
    downloads.install(app)
    expiring.install(app, store.database, settings.delete_after_days)
    polls = UnchangedPolls(proxies.behind_proxies(app.wsgi_app, settings), store)
    app.extensions["polls"] = app.wsgi_app = polls  # type: ignore[method-assign]
    return app


def healthz() -> Response:
    current_app.extensions["health"].check()
    context.store().ping()
    return Response("ok\n", mimetype="text/plain", headers={"Cache-Control": "no-store"})
