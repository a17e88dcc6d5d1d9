"""What every application that renders our templates must give them."""

from collections.abc import MutableMapping
from typing import Any

from flask import Flask
from flask.templating import Environment

from app.language.templates import teach
from app.rules.dates import day
from app.rules.plurals import deals_words, of_deals
from app.web.common import slots
from app.web.common.paper import paper_field


class Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's ChainMap is walked for every import and include, which slows each page."""
        return super().make_globals(d) if d else self.globals


def set_up_templates(app: Flask) -> None:
    teach(app.jinja_env)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    app.jinja_env.globals.update(slots.HELPERS, day=day, deals_words=deals_words, of_deals=of_deals)
    app.jinja_env.globals.update(paper_field=paper_field)
