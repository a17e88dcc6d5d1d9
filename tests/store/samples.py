from app.rules import GameDeal, SkatList

KEY = "c1f0a7d2e9b84c55a3d6"


def new_list(**fields):
    return SkatList(**{"players": ("Lena", "Tom", "Mia"), **fields})


def herz(deal_id=None, **fields):
    return GameDeal(
        **{"declarer": 0, "game": "herz", "spitzen": 2, "won": True, **fields}, id=deal_id
    )


def add(store, token, deal_ids):
    for deal_id in deal_ids:
        stored = store.add_deal(token, herz(deal_id), key=f"add-{deal_id}")
    return stored


def ids(stored):
    return "".join(deal.id for deal in stored.result.list.deals)
