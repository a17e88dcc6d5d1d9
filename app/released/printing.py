"""From `app.web.printing`."""

from flask import Flask

from app.web.common import downloads
from app.web.lists.pages.printing import blueprint


def install(app: Flask) -> None:
    downloads.install(app)
    app.register_blueprint(blueprint)
