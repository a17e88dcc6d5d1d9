"""The package `app.web.pages`."""

from flask import Flask

from app.web import blueprints
from app.web.common.templating import set_up_templates
from app.web.lists.pages import printing


def install(app: Flask) -> None:
    """All pages but the PDFs of lists, which `app.web.printing.install` adds."""
    set_up_templates(app)
    for module in blueprints.PAGES:
        if module is not printing:
            app.register_blueprint(module.blueprint)
