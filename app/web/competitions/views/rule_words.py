"""How a competition's standings are counted, in words."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from app.language import ngettext, pgettext, phrase, pphrase, t, translated
from app.rules.competition import Terms
from app.rules.words import listed
from app.store import StoredCompetition

POINTS_BY_SCORING = {
    "plain": phrase("Spielpunkte"),
    "seeger_fabian": phrase("Punkte nach Seeger-Fabian"),
    "bierlachs": phrase("Minuspunkte"),
}
_MOST_DRAWN_PLACES_NAMED = 6
# Newspapers spell out the numbers up to twelve. Only a series is ever one.
_SPELLED_OUT = (
    pphrase("number", "null"),
    pphrase("number", "eine"),
    pphrase("number", "zwei"),
    pphrase("number", "drei"),
    pphrase("number", "vier"),
    pphrase("number", "fünf"),
    pphrase("number", "sechs"),
    pphrase("number", "sieben"),
    pphrase("number", "acht"),
    pphrase("number", "neun"),
    pphrase("number", "zehn"),
    pphrase("number", "elf"),
    pphrase("number", "zwölf"),
)


def overall_rule(stored: StoredCompetition) -> str:
    """How the standings of all dates are counted."""
    terms, counted = stored.terms, _counted(stored.terms)
    if stored.adjusted:
        counted = t("%(counted)s samt Korrekturen", counted=counted)
    values = {"scoring": POINTS_BY_SCORING[terms.scoring], "counted": counted}
    further = [words for words in (dropping(terms), _dividing(terms)) if words]
    least = _minimums(terms)
    if stored.adjusted or further or (terms.minimum_dates or 1) > 1:
        further += [t("einen Platz gibt es ab %(least)s", least=least)] * bool(least)
        if further:
            words = t(
                "%(scoring)s: Es zählt %(counted)s; %(also)s.", also=_clauses(further), **values
            )
        else:
            words = t("%(scoring)s: Es zählt %(counted)s.", **values)
        sentences = [words]
    else:
        sentences = [t("%(scoring)s. Es zählt %(counted)s.", **values)]
        sentences += [t("Einen Platz gibt es ab %(least)s.", least=least)] * bool(least)
    if any(player.guest for player in stored.roster):
        sentences.append(t("Gäste zählen nur an ihrem Spieltag."))
    return " ".join(sentences)


def date_rule(stored: StoredCompetition) -> str:
    """How one date's standings are counted."""
    terms, adjusted = stored.terms, stored.adjusted
    several = len(stored.dates) > 1
    of_the_date = several or adjusted or terms.minimum_series or has_season_terms(terms)
    counted = t("die Summe aller Serien des Tages") if of_the_date else t("die Summe aller Serien")
    scoring = POINTS_BY_SCORING[terms.scoring]
    words = t("%(scoring)s. Es zählt %(counted)s.", scoring=scoring, counted=counted)
    if adjusted and not several:
        words += " " + t("Korrekturen zählen nur in der Gesamtwertung.")
    return words


def has_season_terms(terms: Terms) -> bool:
    """Whether the terms count the standings of all dates other than by a plain sum."""
    special = terms.ranking == "average" or terms.best_series or terms.drop_worst_from
    return bool(special or _minimums(terms))


def series_words(count: int) -> str:
    return ngettext("%(num)s Serie", "%(num)s Serien", count)


def dates_words(count: int) -> str:
    return ngettext("%(num)s Spieltag", "%(num)s Spieltage", count)


def spelled(count: int) -> str:
    return translated(_SPELLED_OUT[count]) if count < len(_SPELLED_OUT) else str(count)


def dropping(terms: Terms) -> str:
    """As in "ab 30 Serien wird die schlechteste gestrichen, ab 35 und 40 je eine weitere"."""
    steps = Counter(terms.drop_worst_from)
    if not steps:
        return ""
    (first, dropped), *later = zip(steps, accumulate(steps.values()), strict=True)
    clauses = [
        ngettext(
            "ab %(series)s wird die schlechteste gestrichen",
            "ab %(series)s werden die %(num)s schlechtesten gestrichen",
            dropped,
            series=series_words(first),
        )
    ]
    if any(steps[number] > 1 for number, _ in later):
        clauses += (
            t("ab %(series)s die %(dropped)s schlechtesten", series=number, dropped=total)
            for number, total in later
        )
    elif later:
        numbers = listed([str(number) for number, _ in later])
        clauses.append(
            ngettext(
                "ab %(series)s eine weitere",
                "ab %(series)s je eine weitere",
                len(later),
                series=numbers,
            )
        )
    return ", ".join(clauses)


def lot_words(drawn: Sequence[int]) -> str:
    """Names the places that a lot has decided."""
    if not drawn:
        return ""
    if len(drawn) > _MOST_DRAWN_PLACES_NAMED:
        return t("Bei Gleichstand hat das Los entschieden.")
    return ngettext(
        "Über Platz %(places)s hat das Los entschieden.",
        "Über die Plätze %(places)s hat das Los entschieden.",
        len(drawn),
        places=listed(list(map(str, drawn))),
    )


def _clauses(clauses: Sequence[str]) -> str:
    *some, last = clauses
    return t("%(some)s, und %(last)s", some=", ".join(some), last=last) if some else last


def _counted(terms: Terms) -> str:
    averaged, best = terms.ranking == "average", terms.best_series
    if not best:
        return t("der Schnitt aller beendeten Serien") if averaged else t("die Summe aller Serien")
    if averaged:
        return ngettext(
            "die beste beendete Serie", "der Schnitt der %(num)s besten beendeten Serien", best
        )
    return ngettext("die beste Serie", "die Summe der %(num)s besten Serien", best)


def _dividing(terms: Terms) -> str:
    least = terms.minimum_divisor or 1
    if terms.ranking == "average" and least > 1:
        return t("geteilt wird mindestens durch %(divisor)s", divisor=least)
    return ""


def _minimums(terms: Terms) -> str:
    """What a rank takes, to follow "ab". A minimum of 1 goes without saying."""
    series, dates = terms.minimum_series or 1, terms.minimum_dates or 1
    least = []
    if series > 1 and terms.ranking == "average":
        least.append(pgettext("minimum", "%(count)s beendeten Serien", count=series))
    elif series > 1:
        least.append(pgettext("minimum", "%(count)s Serien", count=series))
    if dates > 1:
        least.append(pgettext("minimum", "%(count)s Spieltagen", count=dates))
    return translated(listed(least))
