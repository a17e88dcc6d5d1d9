"""A stored deal back into the entry form's fields, for correcting it."""

from werkzeug.datastructures import MultiDict

from app.documents import deal_json
from app.rules import Deal, HouseRules
from app.rules.games import null_value
from app.web.common.forms.fields import Typed
from app.web.lists.forms.deal import DOUBLINGS, LEVELS

_FLAGS = (*LEVELS, "starts_bock", "jungfrau", "durchmarsch")
_COPIED = ("note", "declarer", "game", "value", "bid", "skat_augen", "pushes")


def fields_of(deal: Deal, rules: HouseRules | None = None) -> Typed:
    """The form's fields for `deal`. If `rules` put the 60:60 key on the pad, 60 Augen tick it."""
    facts = deal_json(deal)
    ramsch = deal.kind == "ramsch"
    fields = [("kind", "ramsch" if ramsch else "game")]
    fields += [(name, "y") for name in _FLAGS if facts.get(name)]
    fields += [(name, "y") for name in DOUBLINGS[: facts.get("doublings", 0)]]
    fields += [(name, facts[name]) for name in _COPIED if name in facts]
    fields += [("losers", player) for player in facts.get("players", ())]
    fields += [(f"lost_as_{name}", value) for name, value in facts.get("lost_as", {}).items()]
    if facts.get("augen") == 60 and not ramsch and rules and "sixty" in rules.bock_triggers:
        fields.append(("sixty", "y"))
    elif "augen" in facts:
        fields.append(("ramsch_augen" if ramsch else "augen", facts["augen"]))
    if "spitzen" in facts:
        fields.append(("spitzen", f"{'-' if facts.get('ohne') else ''}{facts['spitzen']}"))
    if deal.kind == "value":
        fields.append(("game", "value"))
    if facts.get("game") == "null":
        fields.append(("null", str(null_value(hand="hand" in facts, ouvert="ouvert" in facts))))
    return MultiDict((name, str(value)) for name, value in fields)
