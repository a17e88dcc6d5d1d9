"""Behind a proxy: the public address, and the client's."""

from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

from app.settings import Settings


def behind_proxies(application: WSGIApplication, settings: Settings) -> WSGIApplication:
    if settings.public_url:
        application = _at(settings.public_url, application)
    if settings.proxies:
        application = ProxyFix(application, x_for=settings.proxies, x_proto=0)
    return application


def _at(public_url: str, application: WSGIApplication) -> WSGIApplication:
    """Every request looks as if it had come to this address, with or without its sub-path."""
    scheme, host, prefix, _, _ = urlsplit(public_url)
    public = {"wsgi.url_scheme": scheme, "HTTP_HOST": host, "SCRIPT_NAME": prefix}

    def relocated(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        if f"{path}/".startswith(f"{prefix}/"):
            environ["PATH_INFO"] = path.removeprefix(prefix)
        environ.update(public)
        return application(environ, start_response)

    return relocated
