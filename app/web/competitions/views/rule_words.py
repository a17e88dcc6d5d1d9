"""How a competition's standings are counted, in words."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from app.rules.competition import Terms
from app.rules.words import listed
from app.store import StoredCompetition

POINTS_BY_SCORING = {
    "plain": "Spielpunkte",
    "seeger_fabian": "Punkte nach Seeger-Fabian",
    "bierlachs": "Minuspunkte",
}
_MOST_DRAWN_PLACES_NAMED = 6


def overall_rule(stored: StoredCompetition) -> str:
    """How the standings of all dates are counted."""
    terms, adjusted = stored.terms, stored.adjusted
    scoring, counted = POINTS_BY_SCORING[terms.scoring], _counted(terms)
    further = [words for words in (dropping(terms), _dividing(terms)) if words]
    least = _minimums(terms)
    if adjusted or further or (terms.minimum_dates or 1) > 1:
        clauses = [*further, *[f"einen Platz gibt es ab {least}"] * bool(least)]
        also = ", und ".join(filter(None, [", ".join(clauses[:-1]), *clauses[-1:]]))
        words = f"{scoring}: Es zählt {counted}{' samt Korrekturen' * adjusted}"
        words += f"; {also}." if also else "."
    else:
        words = f"{scoring}. Es zählt {counted}."
        words += f" Einen Platz gibt es ab {least}." * bool(least)
    if any(player.guest for player in stored.roster):
        words += " Gäste zählen nur an ihrem Spieltag."
    return words


def date_rule(stored: StoredCompetition) -> str:
    """How one date's standings are counted."""
    terms, adjusted = stored.terms, stored.adjusted
    several = len(stored.dates) > 1
    of_the_date = several or adjusted or terms.minimum_series or has_season_terms(terms)
    words = f"{POINTS_BY_SCORING[terms.scoring]}. Es zählt die Summe aller Serien"
    words += " des Tages." if of_the_date else "."
    return words + " Korrekturen zählen nur in der Gesamtwertung." * (adjusted and not several)


def has_season_terms(terms: Terms) -> bool:
    """Whether the terms count the standings of all dates other than by a plain sum."""
    special = terms.ranking == "average" or terms.best_series or terms.drop_worst_from
    return bool(special or _minimums(terms))


def series_words(count: int) -> str:
    return f"{count} {'Serie' if count == 1 else 'Serien'}"


def dates_words(count: int) -> str:
    return f"{count} {'Spieltag' if count == 1 else 'Spieltage'}"


def dropping(terms: Terms) -> str:
    """As in "ab 30 Serien wird die schlechteste gestrichen, ab 35 und 40 je eine weitere"."""
    steps = Counter(terms.drop_worst_from)
    if not steps:
        return ""
    (first, dropped), *later = zip(steps, accumulate(steps.values()), strict=True)
    which = "wird die schlechteste" if dropped == 1 else f"werden die {dropped} schlechtesten"
    words = f"ab {series_words(first)} {which} gestrichen"
    if any(steps[number] > 1 for number, _ in later):
        return words + "".join(f", ab {x} die {total} schlechtesten" for x, total in later)
    if later:
        numbers = listed([str(number) for number, _ in later])
        words += f", ab {numbers} {'je ' * (len(later) > 1)}eine weitere"
    return words


def lot_words(drawn: Sequence[int]) -> str:
    """Names the places that a lot has decided."""
    if len(drawn) > _MOST_DRAWN_PLACES_NAMED:
        return "Bei Gleichstand hat das Los entschieden."
    which = "die Plätze" if len(drawn) > 1 else "Platz"
    return f"Über {which} {listed(list(map(str, drawn)))} hat das Los entschieden." * bool(drawn)


def _ended(terms: Terms) -> str:
    return "beendeten Serien" if terms.ranking == "average" else "Serien"


def _counted(terms: Terms) -> str:
    averaged, best = terms.ranking == "average", terms.best_series
    if best == 1:
        return "die beste beendete Serie" if averaged else "die beste Serie"
    how = "der Schnitt" if averaged else "die Summe"
    return f"{how} der {best} besten {_ended(terms)}" if best else f"{how} aller {_ended(terms)}"


def _dividing(terms: Terms) -> str:
    least = terms.minimum_divisor or 1
    return f"geteilt wird mindestens durch {least}" * (terms.ranking == "average" and least > 1)


def _minimums(terms: Terms) -> str:
    """What a rank takes, to follow "ab". A minimum of 1 goes without saying."""
    least = [(terms.minimum_series, _ended(terms)), (terms.minimum_dates, "Spieltagen")]
    return " und ".join(f"{count} {words}" for count, words in least if count and count > 1)
