"""Valid requests to every route. Those to pages are taken from the pages' own links and forms."""

import json
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import product

from app.web.competitions.forms.table_file import fingerprint
from tests.spreadsheets.samples import as_csv, as_xlsx
from tests.strategies import random_list, random_paper_list
from tests.web.competitions.samples import MEMBERS, SECOND, game
from tests.web.generated.group import GROUP_API, GROUP_FILE, GROUP_PAGES, GROUP_TYPED
from tests.web.generated.pages import Page
from tests.web.generated.request import Request
from tests.web.generated.world import LIST, LOGO

_LISTS = [LIST, random_paper_list(1), *(random_list(seed, deals=4) for seed in range(5))]
_DEALS = [
    game(1) | {"id": "d", "table": [0, 1, 2], "dealer": 0, "note": "Notiz", "doublings": 1},
    game(1) | {"bid": 48, "lost_as": {"game": "pik", "spitzen": 1}, "hand": False, "bock": True},
    {"kind": "ramsch", "players": [1], "augen": 60, "skat_augen": 11, "pushes": 1},
    {"kind": "value", "declarer": 1, "value": 48, "won": False},
    {"kind": "passed"},
]
_TERMS = {"title": "Pokal", "rounds": 2, "ranking": "average", "minimum_series": 1}
_PUBLIC = {"club": "Grün-Weiß", "public": {"hidden": ["fees"], "top": 2, "short_names": True}}
_DESK = {
    "minimum_divisor": 4,
    "drop_worst_from": [3],
    "minimum_dates": 2,
    "team_ranking": "places",
    "entry_fee_cents": 1000,
    "prize_extra_cents": 500,
    "prize_shares": [50, 30.5],
    "prizes": [
        {"kind": "category", "category": "Damen", "place": 1, "cents": 500},
        {"kind": "series", "series": 1, "item": "Gans"},
    ],
}
_DETAILS = {"number": 7, "club": "SC", "team": "A", "tandem": "T", "categories": ["Damen"]}
_ADJUSTMENT = {"points": -50, "series": 2, "dates": 1, "reason": "Übertrag"}
_PLANS = [
    {"seating": "draw", "date": SECOND, "players": MEMBERS},
    {"seating": "standing", "date": SECOND},
    {"seating": "hand", "date": SECOND, "tables": [MEMBERS[:3]]},
]
_LINKS = [{"replace": "edit"}, {"replace": "view"}]
_CARDS = ["CJ", "SJ", "HA", "HT", "HK", "H9", "H8", "DA", "S7", "C7"]
_L, _C = "/api/v1/lists/{edit}", "/api/v1/competitions/{organiser}"
_API = {
    "POST /api/v1/score": _LISTS,
    "POST /api/v1/sheet.pdf": _LISTS,
    "POST /api/v1/lists": _LISTS,
    "POST /api/v1/lists?id=mine": [LIST],
    "POST /api/v1/hand": [{"cards": _CARDS, "bid": 24, "hand": True, "rules": {"grand_base": 20}}],
    f"PATCH {_L}?revision=2": [
        {key: LIST[key] for key in ("title", "date", "length")} | {"scoring": "bierlachs"},
        {"players": [*LIST["players"], "Ida"], "table": [4, 1, 2], "agreed_length": 12},
        *({"rules": document["rules"] | {"kontra": True, "ramsch": True}} for document in _LISTS),
    ],
    "PATCH /api/v1/lists/{table}": [{"length": 2, "table": [2, 1, 0]}],
    f"DELETE {_L}": [None],
    f"POST {_L}/deals?after=c&revision=2": _DEALS,
    f"POST {_L}/deals?before=b": _DEALS,
    "POST /api/v1/lists/{table}/deals": [game(1)],
    f"PUT {_L}/deals/a?version=1": _DEALS[1:],
    f"DELETE {_L}/deals/a?version=1": [None],
    f"POST {_L}/changes/{{change}}/undo?revision=2": [None],
    f"POST {_L}/links": _LINKS,
    f"POST {_L}/recount?revision=2": [{"from": "a", "what": ["dealer", "bock"]}],
    f"POST {_L}/next?id=mine": [LIST],
    "POST /api/v1/competitions": [_TERMS | {"players": MEMBERS, "rules": LIST["rules"]}],
    f"PATCH {_C}": [
        _TERMS,
        {"best_series": 2, "rules": {"pass_fee_cents": 10}},
        _PUBLIC,
        _DESK,
        {"prize_amounts_cents": [2000, 950]},
    ],
    f"DELETE {_C}/logo": [None],
    f"DELETE {_C}": [None],
    f"POST {_C}/links": _LINKS,
    f"POST {_C}/players": [{"players": ["Kai", "Uwe"], "guest": True}],
    f"PATCH {_C}/players/{{Lena}}": [
        {"name": "Helena", "guest": True, "left": False},
        _DETAILS | {"paid": True, "present_on": SECOND},
    ],
    f"POST {_C}/players/{{Lena}}/adjustments": [_ADJUSTMENT],
    f"PUT {_C}/players/{{Lena}}/adjustments/{{adjustment}}": [_ADJUSTMENT],
    f"DELETE {_C}/players/{{Lena}}/adjustments/{{adjustment}}": [None],
    f"DELETE {_C}/lots/{{lot}}": [None],
    f"DELETE {_C}/players/{{Ole}}": [None],
    f"POST {_C}/series": _PLANS,
    f"PUT {_C}/series/3": _PLANS,
    f"PATCH {_C}/series/2": [
        {"closed": True, "date": SECOND},
        {"clock": {"minutes": 120, "running": False}},
    ],
    f"DELETE {_C}/series/2?force=true": [None],
    f"POST {_C}/series/3/tables/1/seats": [
        {"leaves": "Udo", "joins": "Ole", "played": True},
        {"leaves": "Udo", "joins": "Ole", "after": 2},
    ],
    f"PUT {_C}/series/3/tables/1/totals?revision=1": [
        {"totals": [{"game_points": 36, "won": 1, "lost": 0}] * 4, "length": 4}
    ],
    f"PUT {_C}/series/3/tables/1/deals?revision=1": [{"deals": [game(1), game(2)], "length": 2}],
    **GROUP_API,
}
_FIRST_PAGES = [
    *("/turnier/{organiser}/website.zip", "/runde/{group}/website.zip?pdf=0"),
    *(
        "/",
        "/link",
        "/import",
        "/turnier",
        "/geraet",
        "/healthz",
        "/kein-netz",
        "/service-worker.js",
    ),
    *("/einbetten.js", "/api/v1/openapi.json", "/api/v1/time", _L, f"{_L}/changes", _C),
    f"{_C}/series/3/tables/1/seats",
    *("/turnier/{organiser}/serie/1/tisch/2", "/turnier/{organiser}/serie/2/tisch/1"),
    f"{_L}/changes?before={{change}}&limit=1",
    "/liste/{edit}?ansicht=verlauf&aelter={change}",
    *("/liste/{edit}", "/liste/{table}", "/liste/{closed}", "/liste/{paper}"),
    *("/liste/{edit}?spiel=a", "/liste/{edit}?spiel=b", "/liste/{edit}?vor=b"),
    *("/turnier/{organiser}", "/turnier/{organiser}/tische.pdf?serie=1"),
    *(
        "/turnier/{organiser}/teilnehmer/{Ole}",
        "/turnier/{organiser}/teilnehmer/{Lena}/korrekturen",
    ),
    *("/turnier/{organiser}/einlass/stand", "/turnier/{organiser}/serie/3/uhr"),
    *("/turnier/import", "/turnier/{organiser}/teilnehmer/import"),
    *("/turnier/{organiser}/oeffentlich", "/tabelle/{standings}/logo/{logo}"),
    *(f"/turnier/{{organiser}}/serie/3/tisch/1/{kind}" for kind in ("summen", "spiele", "wechsel")),
    "/einbetten/{view}?rahmen=1&farbe=336699&modus=dunkel",
    "/ansehen/{view}/vorschau.png",
    "/tabelle/{standings}?datum=19.12.2026&suche=Lena&seite=1&serie=1&tische=1",
    "/tabelle/{standings}/vorschau.png?datum=zuletzt",
    "/tabelle/{standings}/rahmen?datum=zuletzt&seite=1",
    "/oembed?url=http://localhost/tabelle/{standings}&maxwidth=400&maxheight=400",
    *GROUP_PAGES,
]
# What a person types into the fields that a page leaves empty.
_TYPED = {
    "points2": "−45",
    "name1": "Lena",
    "name2": "Tom",
    "name3": "Mia",
    "title": "Pokal",
    "players": "Kai\nUwe\nMüller, Jan",
    "declarer": "1",
    "game": "herz",
    "spitzen": "2",
    "leaves": "Udo",
    "joins": "Ole",
    "after": "2",
    "player-1": "2",
    "entry-1": "36",
    "player-2": "3",
    "entry-2": "-48",
    **{
        f"totals.{player}.{column}": figure
        for player in range(4)
        for column, figure in (("game_points", "36"), ("won", "1"), ("lost", "0"))
    },
    "points": "50",
    "reason": "Strafe",
    "item": "Gans",
    "items": "Gans\nEnte",
    "name": "Hilde",
    **GROUP_TYPED,
}
_VISITS_TO_A_SCREEN = 3
_KEPT_BY_HAND = [
    ["Spieler", "Spielwert", "Gewonnen"],
    *(["Lena", 24, "ja"], ["Tom", 48, "nein"], ["Mia", 23, "ja"]),
]
_REGISTRATIONS = [["Nr", "Name", "Verein", "Tandem", "bezahlt"], [90, "Kai", "SC", 1, "x"]]
_KEPT_BY_PLAYER = [["Nr.", "Lena", "Tom", "Mia"], [1, 24, "", ""], [2, "", -96, ""]]


def route_of(app, request):
    rule, _ = app.url_map.bind("localhost").match(request.path, request.method, return_rule=True)
    return f"{request.method} {rule}"


def valid_requests(app, world):
    """By route."""
    found = defaultdict(list)
    for request in (
        *_to_the_api(world),
        *_uploads(world),
        *_uploads_to_the_group(world),
        *_forms_on_no_page(world),
        *_offered_by_pages(app, world),
    ):
        if request not in (known := found[route_of(app, request)]):
            known.append(request)
    return dict(found)


def _to_the_api(world):
    lots, tied = f"{_C}/lots".format(**world.names), [world.names[x] for x in ("Mia", "Eva Müller")]
    yield Request("POST", lots, document={"kind": "place", "among": tied, "drawn": True})
    for route, documents in _API.items():
        for document in documents:
            if document and "link" in document:
                yield Request.to(
                    *route.format(**world.names).split(),
                    document=document | {"link": document["link"].format(**world.names)},
                )
            else:
                yield Request.to(*route.format(**world.names).split(), document=document)


def _forms_on_no_page(world):
    path = "/turnier/{organiser}/serie/3/tisch/1".format(**world.names)
    # A released form that no page offers any more.
    yield Request("POST", path, form=(("leaves", "Udo"), ("joins", "Ole"), ("played", "ja")))
    # Offered only after a phone has changed the organiser's moves.
    yield Request("POST", f"{path}/wechsel/lassen", form=(("list", world.names["view 3.1"]),))
    # Offered only once more have paid than the scale was proposed for.
    yield Request(
        "POST",
        "/turnier/{organiser}/preise/vorschlag".format(**world.names),
        form=(("once", "1" * 32),),
    )
    # A button's own value.
    tick = (("tick", "{Lena} paid 1".format(**world.names)),)
    yield Request("POST", "/turnier/{organiser}/einlass/haken".format(**world.names), form=tick)
    # Offered only after a file was put on the table.
    shown = fingerprint(world.store.open(world.tokens["table"]).result)
    path = "/turnier/{organiser}/serie/2/tisch/1/import/zurueck".format(**world.names)
    yield Request("POST", path, form=(("before", "1"), ("shown", shown)))


def _uploads(world):
    exported = f"/ansehen/{world.tokens['view']}/liste"
    files = [
        *(Request("GET", f"{exported}.{end}").send(world.client).data for end in ("csv", "xlsx")),
        *(write(rows) for write in (as_csv, as_xlsx) for rows in (_KEPT_BY_HAND, _KEPT_BY_PLAYER)),
        json.dumps(LIST).encode(),
    ]
    for path in ("/import", "/api/v1/import"):
        yield from (Request("POST", path, file=file) for file in files)
    yield Request("PUT", f"{_C}/logo".format(**world.names), file=LOGO)
    yield Request("PUT", "/api/v1/groups/{group}/logo".format(**world.names), file=LOGO)
    for path in ("/turnier/import", "/turnier/{organiser}/teilnehmer/import"):
        for write in (as_csv, as_xlsx):
            yield Request("POST", path.format(**world.names), file=write(_REGISTRATIONS))
    table = "/turnier/{organiser}/serie/3/tisch/1/import".format(**world.names)
    yield from (Request("POST", table, file=file) for file in files)
    for path, file in product(("/import", table), (files[-1], as_csv(_KEPT_BY_PLAYER))):
        preview = Request("POST", path, file=file)
        yield from Page(preview, preview.send(world.client)).forms()


def _uploads_to_the_group(world):
    api = "/api/v1/groups/{group}/import".format(**world.names)
    for query in ("", "?differing=replace&dry_run=true"):
        yield Request.to("POST", api + query, file=GROUP_FILE)
    preview = Request("POST", "/runde/{group}/import".format(**world.names), file=GROUP_FILE)
    yield preview
    for form in Page(preview, preview.send(world.client)).forms():
        yield form
        # With the near miss answered.
        yield replace(form, form=(*form.form, ("strangers", "1")))


def _offered_by_pages(app, world):
    due = [Request.to("GET", address.format(**world.names)) for address in _FIRST_PAGES]
    visits = Counter()
    for request in due:
        yield request
        page = Page(request, request.send(world.client))
        # The forms of the page without a list are for scripts alone.
        forms = [form for form in page.forms() if form.path != "/geraet"]
        yield from (_filled(form, world) for form in forms if form.method == "POST")
        for link in (*page.links(), *(form for form in forms if form.method == "GET")):
            screen = (route_of(app, link), dict(link.query).get("ansicht"))
            if visits[screen] < _VISITS_TO_A_SCREEN and link not in due:
                visits[screen] += 1
                due.append(link)


def _filled(request, world):
    fields = {name for name, _ in (*request.form, *request.offered)}
    empty = fields - {name for name, value in request.form if value}
    known = _TYPED | {"link": f"http://localhost/liste/{world.tokens['edit']}"}
    known |= {
        f"place-{world.names[name]}": str(n) for n, name in enumerate(("Mia", "Eva Müller"), 3)
    }
    known[f"points-{world.names['Tom']}"] = "900"
    typed = {name: value for name, value in known.items() if name in empty}
    kept = (pair for pair in request.form if pair[0] not in typed)
    return replace(request, form=(*kept, *typed.items()))
