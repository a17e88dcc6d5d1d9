"""What every application that renders our templates must give them."""

from flask import Flask

from app.language.templates import teach
from app.rules.dates import day
from app.rules.plurals import deals_words, of_deals
from app.web.common import slots
from app.web.common.paper import paper_field


def set_up_templates(app: Flask) -> None:
    teach(app.jinja_env)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    app.jinja_env.globals.update(slots.HELPERS, day=day, deals_words=deals_words, of_deals=of_deals)
    app.jinja_env.globals.update(paper_field=paper_field)
