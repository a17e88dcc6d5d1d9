"""Skat itself: pure functions on frozen values, with no Flask, no database and no clock.

`static/js/rules` is this package's twin for the browser, and tests hold the two equal.
"""

from app.rules.deals import Deal, GameDeal, LostAs, PassedDeal, RamschDeal, ValueDeal
from app.rules.errors import RuleError
from app.rules.house import HouseRules
from app.rules.lists import Scoring, SkatList, Totals
from app.rules.result import Result, score

__all__ = [
    "Deal",
    "GameDeal",
    "HouseRules",
    "LostAs",
    "PassedDeal",
    "RamschDeal",
    "Result",
    "RuleError",
    "Scoring",
    "SkatList",
    "Totals",
    "ValueDeal",
    "score",
]
