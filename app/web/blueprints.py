"""Every blueprint of the application. One that is not listed here is not served."""

from flask import Flask

from app.web.assets import files, icons, offline
from app.web.common import look, mail, qr
from app.web.competitions.api import desk as desk_api
from app.web.competitions.api import routes as competitions_api
from app.web.competitions.pages import logo, organiser, player, standings, standings_files
from app.web.competitions.pages import projector as projector  # adds to the standings' blueprint
from app.web.groups import pages as groups
from app.web.groups.api import club as clubs_api
from app.web.groups.api import importing as group_imports_api
from app.web.groups.api import routes as groups_api
from app.web.lists.api import importing as importing_api
from app.web.lists.api import routes as lists_api
from app.web.lists.api import scoring as scoring_api
from app.web.lists.pages import (
    blank,
    exports,
    importing,
    preview,
    printing,
    reading,
    statistics,
    writing,
)
from app.web.site.api import hand as hand_api
from app.web.site.api import openapi as openapi_api
from app.web.site.pages import (
    bidding,
    calculator,
    embedding,
    oembed,
    pasting,
    start,
    texts,
    transfer,
)
from app.web.webspace.app import download as app_download
from app.web.webspace.website import routes as website

# The OpenAPI description lists their routes in this order.
API = (
    scoring_api,
    hand_api,
    lists_api,
    importing_api,
    competitions_api,
    desk_api,
    groups_api,
    group_imports_api,
    clubs_api,
    openapi_api,
)
PAGES = (
    *(look, mail, qr),  # common
    *(files, icons, offline),  # assets
    *(writing, reading, statistics, exports, importing, blank, printing, preview),  # lists
    *(organiser, standings, standings_files, player, logo),  # competitions
    groups,
    *(start, texts, calculator, bidding, embedding, oembed, pasting, transfer),  # site
    *(app_download, website),  # webspace
)


def register(app: Flask) -> None:
    for module in API:
        app.register_blueprint(module.blueprint, url_prefix="/api/v1")
    for module in PAGES:
        app.register_blueprint(module.blueprint)
