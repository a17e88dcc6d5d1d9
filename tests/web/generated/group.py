"""The group that generated requests meet, and valid requests to its routes."""

from app.documents.club import read_logo
from app.rules.groups.imports.incoming import IncomingEvening
from app.store.groups import cash, members, settings
from app.store.groups.imports.planning import Upload
from tests.pictures import picture
from tests.store.groups.samples import Circle, day
from tests.web.competitions.samples import Club, game

_G = "/api/v1/groups/{group}"
_TOTALS = {"date": "2026-03-05", "totals": {"Lena": 120, "Tom": -48, "Ole": 0}}
GROUP_API = {
    "POST /api/v1/groups": [{"title": "Runde", "members": ["Lena", "Tom"], "ranking": "average"}],
    f"PATCH {_G}": [{"title": "Neu", "minimum_evenings": 2, "rules": {"pass_fee_cents": 10}}],
    f"DELETE {_G}": [None],
    f"POST {_G}/links": [{"replace": "edit"}, {"replace": "view", "lists": True}],
    f"POST {_G}/members": [{"members": ["Kai", "Uwe"], "guest": False}],
    f"PATCH {_G}/members/{{member_Lena}}": [{"name": "Helena", "guest": False, "left": True}],
    f"DELETE {_G}/members/{{member_Ida}}": [None],
    f"POST {_G}/members/{{member_Ida}}/merge": [{"into": "Lena"}],
    f"DELETE {_G}/members/{{member_Leni}}/merge": [None],
    f"POST {_G}/lists?id=mine&members={{member_Lena}}": [
        {"players": ["Lena", "Tom", "Kai"], "date": "2026-03-12", "deals": [game(1)]}
    ],
    f"DELETE {_G}/lists/{{group_list}}": [None],
    f"DELETE {_G}/competitions/{{group_competition}}": [None],
    f"POST {_G}/adopt": [
        {"link": "http://localhost/liste/{edit}", "paid": True},
        {"link": "http://localhost/turnier/{organiser}", "paid": True},
    ],
    f"POST {_G}/competitions": [{"title": "Preisskat", "current": False}, {"rounds": 9}],
    f"PUT {_G}/season": [{"competition": None}],
    f"DELETE {_G}/logo": [None],
    f"POST {_G}/results": [_TOTALS],
    f"PUT {_G}/results/{{result}}": [_TOTALS],
    f"DELETE {_G}/results/{{result}}": [None],
    f"POST {_G}/bookings": [
        {"kind": "paid", "cents": 70, "member": "Tom", "to": "Lena", "date": "2026-03-05"},
        {"kind": "expense", "cents": 150, "note": "Karten"},
    ],
    f"DELETE {_G}/bookings/1": [None],
    f"DELETE {_G}/imports/{{import}}?force=true": [None],
    f"POST {_G}/settle": [{"member": "Tom"}, {"evening": "2026-03-05"}, {"member": None}],
}
# A new evening, a known one, one that differs, and a near miss.
GROUP_FILE = b"""Datum;Lena;Tom;Mia;Udoo
04.12.2025;310;-85;;7
25.12.2025;30;0;;
18.12.2025;100;-21;0;
"""
# Further pages are found by the links on these.
GROUP_PAGES = [
    f"{_G}?year=2026",
    "/runde/{group}?jahr=2025&seite=1",
    *(f"/runde/{{group_view}}/{page}" for page in ("rahmen?jahr=ewig", "vorschau.png", "qr.svg")),
    "/oembed?url=http://localhost/runde/{group_view}",
    "/runde",
    "/runde/{group_view}/rekorde?jahr=ewig",
    "/runde/{group}/spieler/{member_Lena}?jahr=2026&gegen={member_Tom}&seite=1&gegner=1",
    "/runde/{group_view}/rueckblick.pdf?jahr=2026",
    "/runde/{group}/abende",
    f"{_G}/imports",
    "/runde/{group}?jahr=ewig&eingelesen={import}",
    "/runde/{group}/import?seite=1",
    "/runde/{group}/kasse?erledigt=gebucht&nr=1",
    "/runde/{group}/kasse/buchung/2",
    "/runde/{group}/kasse/buch?jahr=2026&seite=1",
    "/runde/{group}/kasse/ausgleich?stand=1",
    "/runde/{group}/kasse/konto/{member_Tom}",
    "/runde/{group}/kasse/neu/einzahlung?konto={member_Tom}",
    "/runde/{group}/abend/2026-03-05",
    "/runde/{group}/mitglieder/{member_Lena}",
    "/runde/{group}/mitglieder/{member_Ida}",
    "/runde/{group}/mitglieder/{member_Ida}/zusammenfuehren?mit=Lena",
    "/runde/{group}/uebernehmen?link={edit}",
    "/runde/{group}/entfernt?liste={edit}&bezahlt=ja",
    "/runde/{group}/ergebnis/geloescht?zahlen=date%3D2026-01-08%26total-{member_Tom}%3D5",
    "/runde/{group_view}/abende?jahr=ewig&seite=1",
    "/runde/{group}/runde.json",
    *(f"/runde/{{group}}/{page}" for page in ("menue", "einstellungen", "links", "turniere")),
    *("/runde/{group_view}/saison", "/runde/{group_view}/saison/rahmen"),
    "/oembed?url=http://localhost/runde/{group_view}/saison/rahmen",
    *("/runde/{group}/neu", "/runde/{group_view}/geraet.json", "/runde/ohne-netz"),
]
# What a person types into the fields that a group's page leaves empty.
GROUP_TYPED = {
    "cents": "12,50",
    "guest-1": "Ole",
    "guest-total-1": "-48",
}
# What must still be shown after any change.
OF_A_GROUP = [
    "/api/v1/groups/{edit}",
    "/api/v1/groups/{view}",
    "/runde/{edit}",
    *(f"/runde/{{edit}}/{page}" for page in ("kasse", "kasse/abende", "abrechnung.csv")),
    *(f"/runde/{{view}}{page}" for page in ("?jahr=ewig", "/rahmen", "/tabelle.csv")),
    *(f"/runde/{{view}}/{page}" for page in ("turniere", "saison/rahmen")),
]


def new_group(store):
    """Its tokens, and all else that differs from one world to the next, each by a name."""
    circle = Circle(store, ["Lena", "Tom", "Mia", "Udo", "Ida", "Leni"], stake_cents=1)
    listed = circle.play("2026-03-05", ["Lena", "Tom", "Mia"], (0, 48), (1, -20))
    circle.type_in("2025-12-18", Lena=100, Tom=-20, Mia=0)
    earlier = IncomingEvening(date=day("2025-12-25"), totals={"Lena": 30, "Tom": 0})
    _, imported = store.imports.store(circle.token, Upload(files=["alt.csv"], evenings=[earlier]))
    circle.book("deposit", 200, "Tom")
    circle.book("expense", 150)
    circle.change(cash.cancel, [2])
    ids = {f"member_{player.name}": player.id for player in circle.open().roster}
    circle.change(members.merge_member, ids["member_Leni"], "Lena")
    circle.change(settings.change_logo, read_logo(picture()))
    club = Club(store, ["Lena", "Tom", "Mia"])
    store.groups.adopt(circle.token, club.token)
    group, season = circle.open(), club.open()
    tokens = {
        "group": circle.token,
        "group_view": group.view_token,
        "evening": listed.edit_token,
        "evening_view": listed.view_token,
        "season": club.token,
        "season_view": season.view_token,
    }
    return tokens, ids | {
        "group id": group.stamp.id,
        "group_list": listed.id,
        "group_competition": season.stamp.id,
        "import": imported,
        "result": group.results[0].id,
        **{f"season {player.name}": player.id for player in season.roster},
    }
