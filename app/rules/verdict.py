"""Whether a game was won in play, and which facts about it cannot both be true."""

from dataclasses import replace

from app.language.phrases import phrase
from app.rules.deals import GameDeal
from app.rules.errors import RuleError, check_range, inside
from app.rules.games import BASE_VALUES, TrumpGame, check_bid, game_name, most_spitzen, null_value

ALL_AUGEN = 120
MOST_IN_SKAT = 22
AUGEN_LABEL = phrase("Augen")
_SPITZEN_LABELS = {
    game: phrase("Spitzen bei %(game)s", game=game_name(game)) for game in BASE_VALUES
}


def is_schneider(augen: int) -> bool:
    """Whether one side or the other has 30 Augen or fewer."""
    return augen <= 30 or augen >= 90


def augen_needed(deal: GameDeal) -> int:
    if deal.schwarz_announced:
        return ALL_AUGEN
    return 90 if deal.schneider_announced else 61


def won_in_play(deal: GameDeal) -> bool:
    if deal.won is not None:
        return deal.won
    return deal.augen is not None and deal.augen >= augen_needed(deal)


def ended_schneider(deal: GameDeal) -> bool:
    """Whether either side was Schneider. A missed announcement only counts as if."""
    if deal.augen is not None:
        return is_schneider(deal.augen)
    return deal.schneider or (deal.schneider_announced and won_in_play(deal))


def checked_game(deal: GameDeal) -> GameDeal:
    """The game with implied levels filled in, and without what does not apply to it."""
    check_bid(deal.bid)
    if deal.game == "null":
        return _checked_null(deal)
    _check_spitzen(deal.game, deal.spitzen)
    schwarz_announced = deal.schwarz_announced or deal.ouvert
    schneider_announced = deal.schneider_announced or schwarz_announced
    deal = replace(
        deal,
        schwarz_announced=schwarz_announced,
        schneider_announced=schneider_announced,
        hand=deal.hand or schneider_announced,
        schneider=deal.schneider or deal.schwarz,
        lost_as=None,
    )
    if deal.augen is not None:
        _check_augen(deal, deal.augen)
    if deal.won is None and deal.schwarz_announced:
        raise RuleError(
            "won",
            phrase("Ergebnis: Bei Schwarz angesagt zählen die Stiche. Gewonnen oder verloren?"),
        )
    if deal.won is None and deal.augen is None:
        raise RuleError("won", phrase("Ergebnis: Bitte gewonnen, verloren oder die Augen angeben."))
    return deal


def _check_spitzen(game: TrumpGame, spitzen: int | None) -> None:
    if spitzen is None:
        raise RuleError("spitzen", phrase("Spitzen: Mit oder ohne wie viele?"))
    check_range("spitzen", _SPITZEN_LABELS[game], spitzen, 1, most_spitzen(game))


def _check_augen(deal: GameDeal, augen: int) -> None:
    check_range("augen", AUGEN_LABEL, augen, 0, ALL_AUGEN)
    if deal.schwarz and MOST_IN_SKAT < augen < ALL_AUGEN:
        raise RuleError(
            "schwarz",
            phrase("Schwarz: Bei %(augen)s Augen haben beide Seiten einen Stich.", augen=augen),
        )
    if deal.schneider and not is_schneider(augen):
        raise RuleError(
            "schneider",
            phrase("Schneider: Bei %(augen)s Augen ist keine Seite Schneider.", augen=augen),
        )
    if deal.won and augen < augen_needed(deal):
        raise RuleError(
            "augen",
            phrase(
                "Augen: %(augen)s reichen nicht zum Gewinnen, nötig sind %(needed)s.",
                augen=augen,
                needed=augen_needed(deal),
            ),
        )


def _checked_null(deal: GameDeal) -> GameDeal:
    if deal.won is None:
        raise RuleError(
            "won", phrase("Ergebnis: Bei Null zählen keine Augen. Gewonnen oder verloren?")
        )
    value = null_value(hand=deal.hand, ouvert=deal.ouvert)
    lost_as = deal.lost_as if (deal.bid or 0) > value else None
    if lost_as:
        with inside("lost_as"):
            _check_spitzen(lost_as.game, lost_as.spitzen)
    elif (deal.bid or 0) > value:
        raise RuleError(
            "lost_as",
            phrase(
                "Überreizt: Dieses Null zählt nur %(value)s, gereizt war %(bid)s. "
                "Als welches Spiel wird es verloren?",
                value=value,
                bid=deal.bid,
            ),
        )
    return replace(
        deal,
        spitzen=None,
        ohne=False,
        schneider_announced=False,
        schwarz_announced=False,
        augen=None,
        schneider=False,
        schwarz=False,
        lost_as=lost_as,
    )
