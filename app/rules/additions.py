"""What a list can use that the scripts of earlier releases would miscount."""

from app.rules.deals import PointsDeal
from app.rules.house import ADDED_RULES, HouseRules
from app.rules.lists import SkatList

_USUAL = HouseRules()


def uses_additions(skat_list: SkatList) -> bool:
    """Whether it has a points row, the Bock trigger `schneider`, or one of the `ADDED_RULES`."""
    rules = skat_list.rules
    return (
        "schneider" in rules.bock_triggers
        or any(getattr(rules, name) != getattr(_USUAL, name) for name in ADDED_RULES)
        or any(isinstance(deal, PointsDeal) for deal in skat_list.deals)
    )
