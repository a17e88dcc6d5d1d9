"""The HTML pages. Every module here that has a `blueprint` is part of the site."""

import importlib
import pkgutil

from flask import Flask

from app.rules.plurals import deals_words, of_deals
from app.web.pages import slots


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(slots.HELPERS, deals_words=deals_words, of_deals=of_deals)
    for found in pkgutil.iter_modules(__path__, f"{__name__}."):
        blueprint = getattr(importlib.import_module(found.name), "blueprint", None)
        if blueprint:
            app.register_blueprint(blueprint)
