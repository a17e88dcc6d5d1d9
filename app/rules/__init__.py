"""Skat itself: pure functions on frozen values, with no Flask, no database and no clock.

Much of it has a twin in the browser, and tests check that the two give the same results.
"""

from app.rules.deals import Deal, GameDeal, LostAs, PassedDeal, PointsDeal, RamschDeal, ValueDeal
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
    "PointsDeal",
    "RamschDeal",
    "Result",
    "RuleError",
    "Scoring",
    "SkatList",
    "Totals",
    "ValueDeal",
    "score",
]
