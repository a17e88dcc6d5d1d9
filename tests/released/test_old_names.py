"""How old module paths are served, and that the code kept for them still does its job."""

import importlib
import subprocess
import sys
from unittest import mock

import pytest
from flask import Flask
from werkzeug.datastructures import MultiDict

from app.released.table import MODULES, NAMES
from app.web.common import limits
from tests.servers import ROOT
from tests.web.competitions.samples import FIRST, Club

WITHOUT_OLD_PATHS = """
import importlib, pkgutil, sys
import app

for found in pkgutil.walk_packages(app.__path__, "app."):
    # Alembic's `env` runs only inside a migration.
    if not found.name.startswith(("app.released", "app.store.migrations.env")):
        importlib.import_module(found.name)
print("app.released.table" in sys.modules)
import app.web.errors
print("app.released.table" in sys.modules)
"""
AS_ATTRIBUTES = """
import operator, sys
import app.documents, app.sheets, app.store, app.web

for path in sys.argv[1:]:
    print(operator.attrgetter(path.removeprefix("app."))(app).__name__)
"""


def old(path):
    module, _, name = path.partition(":")
    found = importlib.import_module(module)
    return getattr(found, name) if name else found


def test_the_table_is_loaded_only_for_an_old_path():
    command = [sys.executable, "-c", WITHOUT_OLD_PATHS]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["False", "True"]


def test_an_old_module_is_an_attribute_of_its_package_without_an_import():
    command = [sys.executable, "-c", AS_ATTRIBUTES, *MODULES]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert ran.stdout.split() == list(MODULES)


def test_an_old_name_is_the_very_object_at_its_new_home():
    assert [path for path, new in NAMES.items() if old(path) is not old(new)] == []
    assert old("app.web.limits:spend") is limits.spend


def test_no_file_hides_an_old_path():
    assert [path for path in MODULES if hasattr(old(path), "__file__")] == []


def test_what_never_existed_is_refused_as_usual():
    with pytest.raises(ModuleNotFoundError, match=r"app\.web\.pages\.nothing"):
        old("app.web.pages.nothing")
    for path in ("app.web.limits:nothing", "app.sheets.lines:nothing", "app.store:nothing"):
        with pytest.raises(AttributeError, match="nothing"):
            old(path)


def test_a_patch_through_an_old_path_reaches_the_running_code(client):
    usual, document = limits.FILES, {"players": ["Lena", "Tom", "Mia"]}
    workbook = client.post("/api/v1/lists", json=document).json["links"]["xlsx"]
    with mock.patch("app.web.limits.FILES", limits.Allowance("few", 1)):
        assert [client.get(workbook).status_code for _ in range(2)] == [200, 429]
    assert limits.FILES is usual


def test_a_star_import_has_the_names_that_have_left():
    names = {}
    exec("from app.web.states import *", names)
    assert {"state_json", "etag", "not_modified"} <= names.keys()


def test_the_three_installers_give_the_same_routes(app):
    def routes(application):
        return {(rule.rule, rule.endpoint) for rule in application.url_map.iter_rules()}

    own = Flask("own", static_folder=None)
    for module in ("api", "pages", "printing"):
        old(f"app.web.{module}:install")(own)
    assert routes(own) == routes(app) - {("/healthz", "healthz")}
    assert own.extensions["renderer"] is app.extensions["renderer"]


def test_the_pdf_cache_keeps_to_its_size():
    cache = old("app.sheets.cache:PdfCache")(10)
    for key, size in ((b"a", 6), (b"b", 6), (b"c", 11)):
        cache.put(key, b"x" * size)
    assert [cache.get(key) for key in (b"a", b"b", b"c")] == [None, b"xxxxxx", None]


def test_the_bidding_form_has_its_house_rules():
    form = old("app.web.pages.bidding:BiddingForm")(MultiDict({"old_grand": "y", "bid": "24"}))
    assert (form.bid.data, form.old_grand.data, form.jacks_only.data) == ("24", True, False)


def test_a_players_statistics_from_his_scored_lists(store):
    club = Club(store).first_evening()
    tom = club.open().roster[1]
    played = store.competitions.lists_of(club.token, tom.id)
    view = old("app.web.views.player:player_statistics_view")(played)
    totals = [row["cells"][-1]["text"] for row in view["charts"][0]["rows"]]
    assert totals == ["36", "36", "108"]


def test_a_ranking_has_no_ranks_before_the_first_deal(store):
    views, club = old("app.web.views.ranking"), Club(store)
    empty = views.ranking_of(club.open(), None)
    assert [empty.rank(placing) for placing in empty.placings] == [None] * 5
    stored = club.first_evening().open()
    assert [str(date) for date in views.dates(stored)] == [FIRST]
    ranking = views.ranking_of(stored, None)
    assert [ranking.rank(placing) for placing in ranking.placings] == [1, 2, 3, 3, 5]
