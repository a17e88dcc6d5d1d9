"""WSGI middleware for running behind a proxy: the public URL, and the client's IP address."""

from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.wsgi import get_host

from app.settings import Settings

_LONGEST_HOST = 253


def behind_proxies(application: WSGIApplication, settings: Settings) -> WSGIApplication:
    if settings.public_url:
        application = _at(settings.public_url, application)
    else:
        application = _with_usable_host(application)
    if settings.proxies:
        application = ProxyFix(application, x_for=settings.proxies, x_proto=0)
    return application


def _with_usable_host(application: WSGIApplication) -> WSGIApplication:
    """Drops a Host header that is unfit for links, so that the server's own address is used."""

    def checked(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not _is_usable(environ.get("HTTP_HOST", "")):
            environ.pop("HTTP_HOST", None)
        return application(environ, start_response)

    return checked


@lru_cache(maxsize=64)
def _is_usable(host: str) -> bool:
    try:
        # Empty if the header has characters that no host has.
        checked = get_host({"wsgi.url_scheme": "http", "HTTP_HOST": host})
        name = urlsplit(f"//{checked}").hostname or ""
        return 0 < len(name.encode("idna").decode("idna")) <= _LONGEST_HOST
    except ValueError:
        return False


def _at(public_url: str, application: WSGIApplication) -> WSGIApplication:
    """Rewrites every request as one to `public_url`, whether or not the proxy kept the sub-path."""
    scheme, host, prefix, _, _ = urlsplit(public_url)
    public = {"wsgi.url_scheme": scheme, "HTTP_HOST": host, "SCRIPT_NAME": prefix}

    def relocated(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        if f"{path}/".startswith(f"{prefix}/"):
            environ["PATH_INFO"] = path.removeprefix(prefix)
        environ.update(public)
        return application(environ, start_response)

    return relocated
