"""The address of every screen, filled as a club would fill it."""

import random

MEMBERS = [
    *("Inge Sommer", "Hans Peters", "Emil Krause", "Nina Kuhn"),
    *("Gerd Lange", "Max Roth", "Anna Becker", "Jens Otto"),
]
FIVE = ["Wolfgang", "Hannelore", "Mia", "Jürgen", "Karl-Heinz"]
PUB = {"kontra": True, "ramsch": True, "bock_triggers": ["sixty"], "stake_cents": 1}
FEATURES = ["list", "competition", "desk", "group", "cash", "club", "evening", "site"]
"""Each has a function below, whose name ends in `_screens`."""
CHOOSING = ("ansicht", "zeige", "wertung", "nur")
"""The parameters whose value chooses a screen."""
TYPED = [
    *(*MEMBERS, *FIVE, "Donnerstagsrunde", "Vereinsmeisterschaft", "Skatfreunde Grün-Weiß"),
    *("Preisskat im Krug", "Damen", "Gans", "Zu spät gekommen", "Sparschwein", "Spielkarten"),
]
"""The users' own words, which no language translates."""


def deals(count, seats, seed=1):
    """Ordinary games, each played by the one who sits after the dealer."""
    draw = random.Random(seed)
    return [
        {
            "declarer": (number + draw.choice([1, 1, 2]) if seats < 5 else number + 1) % seats,
            "game": draw.choice(["karo", "herz", "pik", "kreuz", "grand"]),
            "spitzen": draw.choice([1, 1, 2, 2, 3]),
            "ohne": draw.random() < 0.25,
            "hand": draw.random() < 0.1,
            "won": draw.random() < 0.8,
        }
        for number in range(count)
    ]


def list_screens(server):
    head = {"title": "Donnerstagsrunde", "date": "2026-12-17", "players": FIVE, "rules": PUB}
    head |= {"scoring": "seeger_fabian", "deals": deals(20, 5)}
    state = server.json("POST", "/api/v1/lists", head)
    links = state["links"]
    server.json("POST", f"{links['api']}/deals", {"kind": "passed", "id": "last"})
    ended = server.json("POST", "/api/v1/lists", head | {"length": 20})["links"]
    screens = ["liste", "teilen", "menue", "ergebnis", "verlauf", "statistik", "einstellungen"]
    return [
        links["edit"],
        *(f"{links['edit']}?ansicht={screen}" for screen in screens),
        f"{links['edit']}?spiel=last",
        f"{links['edit']}?ansicht=punkte&spiel=last",
        ended["edit"],
        ended["view"],
        *(links["view"] + end for end in ("", "/ergebnis", "/statistik", "/menue", "/anzeige")),
        links["embed"],
    ]


def competition_screens(server):
    terms = {"title": "Vereinsmeisterschaft 2026", "club": "Skatfreunde Grün-Weiß", "rounds": 1}
    links = server.json("POST", "/api/v1/competitions", terms | {"players": MEMBERS})["links"]
    for day in range(1, 5):
        tables = random.Random(day).sample(MEMBERS, 8)
        plan = {"seating": "hand", "date": f"2026-12-{day * 7:02}"}
        series = server.json(
            "POST", f"{links['api']}/series", plan | {"tables": [tables[:4], tables[4:]]}
        )
        for table in series["tables"]:
            for deal in deals(4 if day < 4 else 3, 4, seed=day * 10 + table["number"]):
                server.json("POST", f"{table['links']['api']}/deals", deal)
    player = server.json("GET", links["api"])["standings"][0]["id"]
    own = ["", "/teilnehmer", "/links", "/einstellungen", "/oeffentlich", "/serie/neu", "/serie/4"]
    table = ["", "/wechsel", "/import"]
    public = ["", f"/spieler/{player}", "/anzeige", "/rahmen", "/einbetten"]
    return [
        *(links["view"] + end for end in public),
        *(links["edit"] + end for end in own),
        *(f"{links['edit']}/serie/4/tisch/1{end}" for end in table),
        f"{links['edit']}/website?pdf=0",
        "/turnier",
    ]


def desk_screens(server):
    """A Preisskat with teams, tandems, prizes and a clock, in which two tie for a prize."""
    terms = {"title": "Preisskat im Krug", "club": "Skatfreunde Grün-Weiß", "rounds": 1}
    terms |= {"entry_fee_cents": 1000, "prize_shares": [50, 30, 20], "team_ranking": "places"}
    terms |= {"prizes": [{"kind": "category", "category": "Damen", "item": "Gans"}]}
    state = server.json("POST", "/api/v1/competitions", terms | {"players": MEMBERS})
    links, ids = state["links"], [player["id"] for player in state["players"]]
    for index, player in enumerate(ids):
        details = {"number": index + 1, "club": "SC Kiel", "team": f"Kiel {index % 4 + 1}"}
        details |= {"tandem": str(index // 2), "categories": ["Damen"][index:], "paid": index > 0}
        server.json("PATCH", f"{links['api']}/players/{player}", details)
    penalty = {"points": -50, "reason": "Zu spät gekommen"}
    server.json("POST", f"{links['api']}/players/{ids[3]}/adjustments", penalty)
    plan = {"seating": "hand", "tables": [MEMBERS[:4], MEMBERS[4:]]}
    totals = [{"game_points": points, "won": 1, "lost": 0} for points in (96, 72, 48, 24)]
    for _ in range(2):
        server.json("POST", f"{links['api']}/series", plan)
    for table in (1, 2):
        server.json("PUT", f"{links['api']}/series/1/tables/{table}/totals", {"totals": totals})
    server.json("PATCH", f"{links['api']}/series/2", {"clock": {"minutes": 120}})
    own = [
        *("", "/teilnehmer", f"/teilnehmer/{ids[0]}", f"/teilnehmer/{ids[3]}/korrekturen"),
        *("/uebertrag", "/einlass", "/serie/2", "/serie/2/uhr", "/spielbericht"),
        *("/preise", "/preise/staffel", "/preise/neu", "/preise/sachpreise", "/lose"),
        *("/auszahlung", "/startkarten", "/urkunden", "/bericht"),
    ]
    public = [
        *("?suche=Inge", "?wertung=mannschaften", "/rahmen?nur=tandems", f"/spieler/{ids[3]}"),
        *("/anzeige?zeige=plaetze", "/anzeige?zeige=uhr"),
    ]
    return [*(links["edit"] + end for end in own), *(links["view"] + end for end in public)]


def group_screens(server):
    terms = {"title": "Donnerstagsrunde", "members": FIVE, "rules": PUB}
    links = server.json("POST", "/api/v1/groups", terms)["links"]
    new = server.json("POST", "/api/v1/groups", terms)["links"]
    for year in range(2017, 2027):
        evening = {"date": f"{year}-03-05", "players": FIVE, "deals": deals(10, 5, seed=year)}
        server.json("POST", f"{links['api']}/lists", evening)
    server.json("POST", f"{links['api']}/lists", {"players": FIVE, "deals": deals(7, 5)})
    first, second, *_ = (one["id"] for one in server.json("GET", links["api"])["members"])
    return [
        new["edit"],
        f"{links['edit']}/neu",
        f"{links['edit']}?jahr=ewig",
        *(links["view"] + end for end in ("?jahr=2019", "/rahmen", "/einbetten")),
        f"{links['view']}/rekorde?jahr=ewig",
        f"{links['edit']}/spieler/{first}?jahr=ewig&gegen={second}",
    ]


def evening_screens(server):
    terms = {"title": "Donnerstagsrunde", "members": FIVE, "rules": PUB}
    links = server.json("POST", "/api/v1/groups", terms)["links"]
    evening = {"date": "2026-03-05", "players": [*FIVE[:4], "Ole"], "deals": deals(10, 5)}
    server.json("POST", f"{links['api']}/lists", evening)
    old = server.json("POST", "/api/v1/lists", evening | {"rules": PUB})["links"]["edit"]
    totals = {"date": "2026-03-12", "totals": {"Wolfgang": 412, "Mia": -96, "Karl-Heinz": 0}}
    state = server.json("POST", f"{links['api']}/results", totals)
    member = f"mitglieder/{state['members'][4]['id']}"
    pages = [
        *("abende?erledigt=angelegt", "abend/2026-03-12", "abend/2026-03-05/entfernen", "import"),
        *(f"ergebnis/{state['results'][0]['id']}", "uebernehmen", f"uebernehmen?link={old}"),
        *(f"entfernt?liste={old[-32:]}", "mitglieder", member, f"{member}/zusammenfuehren?mit=Ole"),
    ]
    return ["/runde", *(f"{links['edit']}/{page}" for page in pages)]


def cash_screens(server):
    terms = {"title": "Donnerstagsrunde", "members": FIVE, "rules": PUB | {"list_fee_cents": 100}}
    links = server.json("POST", "/api/v1/groups", terms)["links"]
    evening = {"date": "2026-03-05", "players": [*FIVE[:4], "Ole"], "deals": deals(10, 5)}
    server.json("POST", f"{links['api']}/lists", evening)
    for booking in (
        {"kind": "income", "cents": 141_250, "note": "Sparschwein", "date": "2025-01-02"},
        {"kind": "expense", "cents": 450, "note": "Spielkarten", "date": "2026-03-05"},
        {"kind": "deposit", "cents": 2000, "member": "Hannelore", "date": "2026-03-05"},
    ):
        server.json("POST", f"{links['api']}/bookings", booking)
    member = server.json("DELETE", f"{links['api']}/bookings/2")["members"][1]["id"]
    pages = [
        *("?erledigt=gebucht&nr=3", "/buch", "/buchung/2", f"/konto/{member}", "/abende"),
        *("/ausgleich", "/neu/beitrag", f"/neu/einzahlung?konto={member}"),
    ]
    return [f"{links['edit']}/abend/2026-03-05", *(f"{links['edit']}/kasse{end}" for end in pages)]


def club_screens(server):
    terms = {"title": "Skatfreunde Grün-Weiß", "members": [*MEMBERS[1:], "Ole Brandt"]}
    links = server.json("POST", "/api/v1/groups", terms)["links"]
    new = server.json("POST", "/api/v1/groups", terms)["links"]
    for year in (2026, 2025):
        held = {"title": f"Vereinsmeisterschaft {year}", "players": MEMBERS, "rounds": 1}
        own = server.json("POST", "/api/v1/competitions", held)["links"]
        plan = {"seating": "draw", "date": f"{year}-03-05"}
        for table in server.json("POST", f"{own['api']}/series", plan)["tables"]:
            for deal in deals(4, 4, seed=year + table["number"]):
                server.json("POST", f"{table['links']['api']}/deals", deal)
        state = server.json("POST", f"{links['api']}/adopt", {"link": own["edit"]})
    held = f"turniere/{state['competitions'][1]['id']}"
    pages = ["menue", "einstellungen", "links", "turniere", "turniere/neu", held, "logo"]
    pages += ["website?pdf=0"]
    return [
        *(f"{links['edit']}/{page}" for page in pages),
        *(f"{links['view']}/{page}" for page in ("turniere", "saison/rahmen")),
        f"{new['edit']}/turniere",
        new["season_embed"],
    ]


def site_screens(_server):
    pages = "rechner reizen regeln hilfe vordruck import einbetten umzug beispiel kein-netz"
    return ["/", *(f"/{page}" for page in pages.split())]
