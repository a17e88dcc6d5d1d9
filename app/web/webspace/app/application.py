"""A Flask application without a store, whose addresses are the names of files in one folder."""

from pathlib import PurePosixPath
from typing import Any

from flask import Flask, request

from app.language import GERMAN, Language, speaking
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
_WORDED = (ENDING, ".pdf", ".json")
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


def file_of(path: str, language: Language = GERMAN) -> str:
    """The file that stands for one of the application's paths: hilfe.html, or hilfe.en.html."""
    name = _RENAMED.get(path) or path.removeprefix("/").replace(",", "_")
    file = PurePosixPath(name if "." in name else name + ENDING)
    # A script has its language in its path already.
    return str(file.with_suffix(_ending(file.suffix, language)) if file.suffix in _WORDED else file)


def _ending(suffix: str, language: Language) -> str:
    return suffix if language == GERMAN else f".{language.code}{suffix}"


class ServerlessApplication(Flask):
    def __init__(self, settings: Settings, language: Language) -> None:
        super().__init__("app", static_folder=None, template_folder=TEMPLATES)
        self.language = language
        self.linked: list[str] = []
        """The paths that the pages rendered so far lead to, each once."""
        self.extensions["settings"] = settings
        set_up_templates(self)
        downloads.install(self)
        self.jinja_env.globals.update(
            site=settings,
            serverless=_ending(ENDING, language),
            policy=content_policy("'self'"),
            in_language=lambda other, _: f"./{file_of(request.path, other)}?lang={other.code}",
        )
        for blueprint in (*(module.blueprint for module in _SERVERS_OWN), *pages.BLUEPRINTS):
            self.register_blueprint(blueprint)

    def url_for(self, /, endpoint: str, **values: Any) -> str:
        path, mark, query = super().url_for(endpoint, **values).partition("?")
        if path not in self.linked:
            self.linked.append(path)
        return f"./{file_of(path, self.language)}{mark}{query}"

    def content_of(self, path: str) -> bytes:
        """Raises whatever the route raises, so that no error page is ever exported."""
        with speaking(self.language), self.test_request_context(path):
            return self.make_response(self.dispatch_request()).get_data()
