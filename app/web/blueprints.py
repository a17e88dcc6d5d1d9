"""Every blueprint of the application. One that is not listed here is not served."""

from flask import Flask

from app.web.api import competitions as competitions_api
from app.web.api import hand as hand_api
from app.web.api import importing as importing_api
from app.web.api import lists as lists_api
from app.web.api import openapi as openapi_api
from app.web.api import scoring as scoring_api
from app.web.pages import (
    assets,
    bidding,
    blank,
    calculator,
    embedding,
    exports,
    importing,
    look,
    oembed,
    offline,
    organiser,
    pasting,
    player,
    qr,
    reading,
    sending,
    standings,
    standings_files,
    start,
    statistics,
    texts,
    writing,
)

# The OpenAPI description lists their routes in this order.
_API = (scoring_api, hand_api, lists_api, importing_api, competitions_api, openapi_api)
_PAGES = (
    *(look, sending, qr),
    *(assets, offline),
    *(writing, reading, statistics, exports, importing, blank),
    *(organiser, standings, standings_files, player),
    *(start, texts, calculator, bidding, embedding, oembed, pasting),
)


def register_api(app: Flask) -> None:
    for module in _API:
        app.register_blueprint(module.blueprint, url_prefix="/api/v1")


def register_pages(app: Flask) -> None:
    for module in _PAGES:
        app.register_blueprint(module.blueprint)
