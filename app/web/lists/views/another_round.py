"""What "Doch noch eine Runde" changes in the head of a finished list."""

from app.language import pgettext, t
from app.rules import Result
from app.rules.house import MAX_POINTS
from app.rules.lists import MAX_DEALS, ending_at
from app.rules.plurals import deals_words
from app.web.common.slots import View

_LIMIT_STEP = 100


def another_round(result: Result, set_length: int | None = None) -> View | None:
    """The `patch` that lets play go on, and its effect in `words`. None if play cannot go on.

    `set_length` is the length that a competition has set. Its table may only return to that.
    """
    head, played = result.list, result.played
    if not result.finished or head.totals is not None or played >= MAX_DEALS:
        return None
    patch: View = {}
    words = []
    deepest = -result.players[result.losers[0]].total if result.losers else 0
    if head.scoring == "bierlachs" and deepest >= (limit := head.rules.bierlachs_limit):
        limit += ((deepest - limit) // _LIMIT_STEP + 1) * _LIMIT_STEP
        if set_length or limit > MAX_POINTS:
            return None
        patch["rules"] = {"bierlachs_limit": limit}
        words.append(t("bis %(limit)s Minuspunkte (auch in „Neue Liste“)", limit=limit))
    if head.length is not None and played >= head.length:
        agreed = set_length or head.agreed_length
        if agreed is not None and (agreed == 0 or agreed > played):
            patch |= {"length": agreed or None, "agreed_length": None}
            words.append(
                pgettext("play on", "bis Spiel %(number)s", number=agreed)
                if agreed
                else pgettext("play on", "ohne festes Ende")
            )
        elif set_length:
            return None
        else:
            end = min(played + len(head.seated), MAX_DEALS)
            patch |= {"length": end, "agreed_length": ending_at(head, end).agreed_length}
            words.append(pgettext("play on", "für %(deals)s", deals=deals_words(end - played)))
    return {
        "patch": patch,
        "words": pgettext("play on", "Weiter %(terms)s", terms=", ".join(words)),
    }
