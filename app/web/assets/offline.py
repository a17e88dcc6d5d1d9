"""What makes the site an app that installs and opens without a network."""

import json
from collections.abc import Sequence
from functools import cache
from importlib import metadata

from flask import Blueprint, Response, jsonify, render_template

from app.language import current, t
from app.web.assets.files import asset, sources
from app.web.common.context import settings
from app.web.common.digest import digest
from app.web.common.release import release

blueprint = Blueprint("offline", __name__)

_PAGES = ["", "geraet", "rechner", "reizen", "regeln", "hilfe", "umzug", "kein-netz"]
_PAGES += ["runde/ohne-netz"]
_MARKUP_LIBRARIES = ("flask", "jinja2", "markupsafe", "werkzeug", "wtforms")


@cache
def _library_versions() -> list[str]:
    return [metadata.version(name) for name in _MARKUP_LIBRARIES]


@blueprint.get("/service-worker.js")
def worker() -> Response:
    """Browsers fetch the pages anew only when this script changes, so it follows all they show."""
    version = digest(release(), _library_versions(), settings().in_pages, length=10)
    return Response(worker_script(version, _PAGES), mimetype="text/javascript")


def worker_script(
    version: str, pages: list[str], *, ending: str = "", papers: Sequence[str] = ()
) -> str:
    """The service worker for these pages, which are paths from the start page.

    In the serverless app, their files have an `ending`, and `papers` are the blank sheets of
    all languages.
    """
    kept = {"pages": pages, "ending": ending, "papers": papers}
    installation = json.dumps({"release": release(), "version": version, **kept})
    return f"globalThis.INSTALLATION = {installation};\n{sources()['js/service-worker.js']}"


@blueprint.get("/kein-netz")
def no_network() -> str:
    message = t("Diese Seite braucht eine Verbindung. Die Listen auf diesem Gerät gehen auch ohne.")
    return render_template("common/error.html", heading=t("Kein Netz"), message=message)


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {"src": asset(f"icons/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    response = jsonify(
        name="Skatliste",
        description=t("Die Skatliste fürs Handy"),
        lang=current().code,
        start_url=".",
        scope=".",
        display="standalone",
        theme_color="#17533a",
        background_color="#f6f3ec",
        icons=[icon | {"type": "image/png"} for icon in icons],
    )
    response.mimetype = "application/manifest+json"
    return response
