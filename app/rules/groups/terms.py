"""What a group agrees on once."""

from dataclasses import dataclass, field, replace

from app.language.phrases import phrase
from app.rules.competition import Ranking, Terms
from app.rules.errors import RuleError, check_range, inside
from app.rules.house import HouseRules, check_house_rules
from app.rules.lists import Scoring
from app.rules.words import MAX_TITLE, check_visible, clean_text

MAX_LISTS = 10_000
"""Evenings that are known only by their totals count as lists."""
MAX_COMPETITIONS = 200
MAX_IMPORTS = 10_000
MAX_MINIMUM_EVENINGS = 366


@dataclass(frozen=True, kw_only=True)
class GroupTerms:
    """What holds for the whole group."""

    title: str
    scoring: Scoring = "plain"
    """The table scores every list by it, and a new list starts with it."""
    rules: HouseRules = field(default_factory=HouseRules)
    """For new lists. Every list keeps its own."""
    ranking: Ranking = "sum"
    minimum_evenings: int | None = None
    """Who has played on fewer evenings gets no rank."""
    public_money: bool = False
    """Whether the reading link shows the cash book, the amounts agreed and lists for money."""

    @property
    def for_standings(self) -> Terms:
        """The table is a competition's standings in which each evening is one series."""
        return Terms(
            title=self.title,
            scoring=self.scoring,
            ranking=self.ranking,
            minimum_series=self.minimum_evenings,
        )


def checked_group_terms(terms: GroupTerms) -> GroupTerms:
    title = clean_text("title", phrase("Name der Runde"), terms.title, MAX_TITLE)
    if not title:
        raise RuleError("title", phrase("Name der Runde: Bitte einen Namen eingeben."))
    check_visible("title", phrase("Name der Runde"), title)
    if terms.minimum_evenings is not None:
        label = phrase("Mindestzahl an Abenden")
        check_range("minimum_evenings", label, terms.minimum_evenings, 1, MAX_MINIMUM_EVENINGS)
    with inside("rules"):
        check_house_rules(terms.rules)
    return replace(terms, title=title)
