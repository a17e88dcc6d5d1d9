"""A Flask application without a store, whose addresses are the names of files in one folder."""

from typing import Any

from flask import Flask

from app.resources import TEMPLATES
from app.settings import Settings
from app.web.assets import files, icons, offline
from app.web.common import downloads, look, mail
from app.web.common.headers import content_policy
from app.web.common.templating import set_up_templates
from app.web.lists.pages import writing
from app.web.site.pages import bidding, calculator, start, texts, transfer
from app.web.webspace.app import pages

ENDING = ".html"
_SERVERS_OWN = (
    look,
    mail,
    files,
    icons,
    offline,
    writing,
    start,
    texts,
    calculator,
    bidding,
    transfer,
)
# Many web servers know no type for `.webmanifest`, and some then refuse the file.
_RENAMED = {"/": f"index{ENDING}", "/manifest.webmanifest": "manifest.json"}


def file_of(path: str) -> str:
    """The file that stands for one of the application's paths."""
    name = _RENAMED.get(path) or path.removeprefix("/").replace(",", "_")
    return name if "." in name else name + ENDING


class ServerlessApplication(Flask):
    def __init__(self, settings: Settings) -> None:
        super().__init__("app", static_folder=None, template_folder=TEMPLATES)
        self.linked: list[str] = []
        """The paths that the pages rendered so far lead to, each once."""
        self.extensions["settings"] = settings
        set_up_templates(self)
        downloads.install(self)
        self.jinja_env.globals.update(
            site=settings, serverless=True, policy=content_policy("'self'")
        )
        for blueprint in (*(module.blueprint for module in _SERVERS_OWN), *pages.BLUEPRINTS):
            self.register_blueprint(blueprint)

    def url_for(self, /, endpoint: str, **values: Any) -> str:
        path, mark, query = super().url_for(endpoint, **values).partition("?")
        if path not in self.linked:
            self.linked.append(path)
        return f"./{file_of(path)}{mark}{query}"

    def content_of(self, path: str) -> bytes:
        """Raises whatever the route raises, so that no error page is ever exported."""
        with self.test_request_context(path):
            return self.make_response(self.dispatch_request()).get_data()
