"""A game in the few signs that fit a line of the whole list: ♣ 2 H for Kreuz Hand mit 2."""

from app.language import pgettext, t
from app.rules.deals import GameDeal, PassedDeal, PointsDeal, RamschDeal
from app.rules.rows import PlayedRow
from app.web.common.slots import View

_LETTERS = {"grand": "G", "null": "N"}
_DOUBLINGS = ("", "K", "Re", "Su", "Hi")


def shorthand_view(row: PlayedRow) -> View:
    """A suit game has a `symbol` that the template defines, and Grand and Null a `letter`."""
    deal = row.deal
    if isinstance(deal, PassedDeal):
        return _view("", "", [pgettext("shorthand", "Passe")])
    if isinstance(deal, PointsDeal):
        return _view("", "", [t("Punkte")])
    doubled = [_DOUBLINGS[deal.doublings], "B" if deal.bock else ""]
    if isinstance(deal, RamschDeal):
        name = "Durchmarsch" if deal.durchmarsch else "Ramsch"
        return _view("", "", [name, "J" * deal.jungfrau, *doubled])
    if not isinstance(deal, GameDeal):
        return _view("", "", [t("Spiel"), *doubled])
    spitzen = (
        pgettext("shorthand", "o.%(spitzen)s", spitzen=deal.spitzen)
        if deal.ohne
        else str(deal.spitzen)
    )
    overbid = pgettext("shorthand", "Ü") * row.outcome.overbid
    marks = [spitzen * (deal.game != "null"), *_levels(deal, row.outcome.levels), overbid, *doubled]
    letter = _LETTERS.get(deal.game, "")
    return _view("" if letter else deal.game, letter, marks)


def _view(suit: str, letter: str, marks: list[str]) -> View:
    return {
        "suit": f"suit {suit}" if suit else "no-suit",
        "symbol": f"#suit-{suit}" if suit else None,
        "letter": letter,
        "marks": " ".join(filter(None, marks)),
    }


def _levels(deal: GameDeal, levels: tuple[str, ...]) -> list[str]:
    """Leaves out the levels that a higher one implies, as the game's label does."""
    if deal.game == "null":
        return ["O" * deal.ouvert, "H" * deal.hand]
    if deal.ouvert:
        return ["O"]
    hand = "H" * deal.hand
    if deal.schwarz_announced:
        return [hand, "Sz!"]
    if deal.schneider_announced:
        return [hand, "S!", "Sz" * deal.schwarz]
    return [hand, "Sz" if deal.schwarz else "S" * ("schneider" in levels)]
