"""Skatliste: the score sheet for Skat."""

from typing import TYPE_CHECKING

from app import old_names

if TYPE_CHECKING:
    from flask import Flask

    from app.settings import Settings

old_names.serve_paths()
old_names.serve_in(__name__)


def create_app(settings: "Settings | None" = None) -> "Flask":
    """The web application on a migrated database; by default as the environment sets it up."""
    # Imported here, so that the render worker and users of `app.rules` load no web stack.
    from app.settings import Settings
    from app.web.factory import build

    return build(settings or Settings.from_environment())
