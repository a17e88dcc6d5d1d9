"""Seeded random lists under random house rules, as JSON documents."""

import random
from typing import get_args

from app.documents import list_json, read_list
from app.rules import score
from app.rules.games import BIDS, GAME_VALUES
from app.rules.house import BockPattern, BockTrigger
from app.rules.table import playing

NAMES = ["Lena", "Tom", "Mia", "Jürgen", "Özlem", "Łukasz", "Дмитрий", "Michaela"]
TRUMP_GAMES = ["karo", "herz", "pik", "kreuz", "grand"]


def chance(rng, share):
    return rng.random() < share


def random_rules(rng):
    choices = {
        "bierlachs_limit": [301, 501, 2000],
        "bierlachs_double_loss": [True, False],
        "bierlachs_dealer_pays": [True, False],
        "kontra": [True],
        "ramsch": [True],
        "jacks_only": [True],
        "ramsch_skat": ["added", "subtracted"],
        "ramsch_cap": [120, 250],
        "bock_rounds": [True],
        "bock_triggers": [rng.sample(get_args(BockTrigger)[:6], rng.randint(0, 4))],
        "bock_pattern": get_args(BockPattern),
        "bock_high_value": [48, 100],
        "grand_base": [20, 24],
        "stake_cents": [0.01, 0.07, 0.25, 0.5, 1, 1.15, 5],
        "loss_fee_cents": [[50], [50, 50, 50, 100]],
        "pass_fee_cents": [10],
    }
    return {key: rng.choice(values) for key, values in choices.items() if chance(rng, 0.5)}


def random_game(rng, declarer):
    game = rng.choice([*TRUMP_GAMES, "null"])
    deal = {"declarer": declarer, "game": game, "won": chance(rng, 0.75)}
    deal["spitzen"] = rng.randint(1, 4 if game == "grand" or chance(rng, 0.9) else 11)
    shares = {"ohne": 0.4, "hand": 0.3, "schneider_announced": 0.05, "ouvert": 0.05}
    deal |= {flag: True for flag, share in shares.items() if chance(rng, share)}
    if game != "null" and "ouvert" not in deal and chance(rng, 0.3):
        del deal["won"]
        deal["augen"] = rng.choice([60, 30, 90, rng.randint(0, 120)])
    elif chance(rng, 0.3):
        deal[rng.choice(["schneider", "schwarz", "schwarz_announced"])] = True
    if chance(rng, 0.25):
        deal["bid"] = rng.choice(BIDS[:20])
        deal["lost_as"] = {"game": rng.choice(TRUMP_GAMES), "spitzen": rng.randint(1, 4)}
    return deal


def random_deal(rng, table, dealer, *, pub=True):
    active = playing(tuple(table), dealer)
    kind = rng.choice(["game"] * 7 + ["passed"] + (["ramsch", "value"] if pub else []))
    deal = {"kind": kind, "table": list(table), "dealer": dealer}
    if kind == "game":
        deal |= random_game(rng, rng.choice(active))
    elif kind == "value":
        value = rng.choice(sorted(GAME_VALUES))
        deal |= {"declarer": rng.choice(active), "value": value, "won": chance(rng, 0.7)}
    elif kind == "ramsch" and chance(rng, 0.2):
        deal |= {"players": [rng.choice(active)], "durchmarsch": True, "pushes": rng.randint(0, 3)}
    elif kind == "ramsch":
        deal |= {"players": sorted(rng.sample(active, rng.choice([1, 1, 2])))}
        deal |= {"augen": rng.randint(40, 49), "skat_augen": rng.choice([0, 0, 11, 22])}
        deal |= {"jungfrau": chance(rng, 0.2), "pushes": rng.randint(0, 3)}
    if pub and kind != "passed" and chance(rng, 0.2):
        deal["doublings"] = rng.randint(1, 4)
    for flag in ("starts_bock", "bock", "ramsch_slot") if pub else ():
        if chance(rng, 0.05):
            deal[flag] = True
    return deal


def random_list(seed, *, deals=None, players=None, pub=True):
    """A valid list. With `pub`, it has house rules, and players come and go."""
    rng = random.Random(seed)
    count = players or rng.randint(3, 8 if pub else 5)
    table, rows = list(range(min(count, 5))), []
    for seat in range(rng.randint(0, 40) if deals is None else deals):
        if pub and chance(rng, 0.08):
            table = rng.sample(range(count), rng.randint(3, min(count, 5)))
        rows.append(random_deal(rng, table, table[seat % len(table)], pub=pub))
    return {
        "title": "Stammtisch",
        "date": "2026-12-26",
        "players": NAMES[:count],
        "table": table,
        "scoring": rng.choice(["plain", "seeger_fabian", "bierlachs"]),
        "length": rng.choice([None, 12, 36, 48]) if deals is None else deals or None,
        "rules": random_rules(rng) if pub else {},
        "deals": rows,
    }


def unstamped(seed):
    """A valid list whose rows name their table, but leave the dealer to the rotation."""
    rng = random.Random(seed)
    document = random_list(seed, deals=0)
    for _ in range(20):
        seats = len(document["players"])
        if chance(rng, 0.3):
            document["table"] = rng.sample(range(seats), rng.randint(3, min(seats, 5)))
        deal = random_deal(rng, document["table"], score(read_list(document)).next.dealer)
        del deal["dealer"]
        document["deals"].append(deal)
    return document


def random_paper_list(seed):
    """A valid list that has only the totals of its footer."""
    rng = random.Random(seed)
    players = NAMES[: rng.randint(3, 5)]
    document = {
        "players": players,
        "scoring": rng.choice(["plain", "seeger_fabian"]),
        "length": rng.choice([None, 36, 48]),
        "rules": random_rules(rng),
        "totals": [
            {"game_points": rng.randint(-5, 9) * 50, "won": rng.randint(0, 9), "lost": lost}
            for lost in rng.choices(range(6), k=len(players))
        ],
    }
    if len(players) > 3 and seed % 2:
        # One of them never came.
        document["totals"][1] = {"game_points": 0, "won": 0, "lost": 0}
        document["table"] = [0, *range(2, len(players))]
    return document


def _any_deal(rng, table, dealer):
    """One in no Ramsch slot, whose Bock is left to the rows before."""
    deal = random_deal(rng, table, dealer)
    kept = {key: value for key, value in deal.items() if key not in {"bock", "ramsch_slot"}}
    return {**kept, "id": f"d{rng.getrandbits(40)}"}


def unrecounted(seed):
    """A list with Bock rounds that was entered in order, with each row's dealer and Bock flag."""
    rng = random.Random(seed)
    document = random_list(seed, deals=0, players=rng.choice([3, 3, 4, 5]))
    document["rules"] |= {"bock_pattern": "bock", "bock_triggers": list(get_args(BockTrigger))[:4]}
    table = document["table"]
    document["deals"] = [_any_deal(rng, table, table[n % len(table)]) for n in range(12)]
    return list_json(score(read_list(document)).list)


def edited(rng, document):
    """The list after one insertion, deletion or correction, which leaves all other rows alone."""
    deals = list(document["deals"])
    index = rng.randrange(len(deals))
    old, kind = deals[index], rng.choice(["insert", "delete", "correct"])
    new = {**_any_deal(rng, old["table"], old["dealer"]), "bock": old["bock"]}
    replacement = {"insert": [new, old], "delete": [], "correct": [{**new, "id": old["id"]}]}
    deals[index : index + 1] = replacement[kind]
    return {**document, "deals": deals}


def random_additions(rng):
    """The rules that `random_rules` leaves out, since earlier releases don't know them."""
    choices = {
        "stake_mode": ["to_kitty"],
        "list_fee_cents": [0, 200],
        "rank_fee_cents": [[0], [0, 50, 100], [10, 20]],
        "fee_cap_cents": [0, 150, 500],
    }
    return {key: rng.choice(values) for key, values in choices.items() if chance(rng, 0.5)}


def random_points(rng, table, players):
    numbers = [rng.choice([0, -45, 20, -300]) * (player in table) for player in range(players)]
    deal = {"kind": "points", "table": list(table), "points": numbers}
    if chance(rng, 0.3):
        deal["points"] = numbers[: rng.randint(0, players)]
    flags = {"extra": 0.5, "starts_bock": 0.05, "bock": 0.05}
    deal |= {flag: True for flag, share in flags.items() if chance(rng, share)}
    return deal | ({"note": "Strafe"} if chance(rng, 0.3) else {})


def with_additions(document, seed):
    """The list with points rows among its deals, the Schneider trigger and more ways to pay."""
    rng, count = random.Random(seed), len(document["players"])
    rules = document["rules"] | random_additions(rng)
    if chance(rng, 0.5):
        rules["bock_triggers"] = [*rules.get("bock_triggers", []), "schneider"]
    if "totals" in document:
        return document | {"rules": rules}
    deals = list(document["deals"])
    for _ in range(rng.randint(0, 4)):
        index = rng.randint(0, len(deals))
        table = deals[index]["table"] if deals[index:] else rng.sample(range(count), 3)
        deals.insert(index, random_points(rng, table, count))
    return document | {"rules": rules, "deals": deals}
