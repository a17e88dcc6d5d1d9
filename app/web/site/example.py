"""The evening that `Beispiel ansehen` shows. It is never stored on the server.

`static/js/start/is-example.js` knows it by its title and its players.
"""

from dataclasses import replace
from decimal import Decimal

from app.language import phrase, translated
from app.rules import GameDeal, HouseRules, PassedDeal, SkatList

_INGE, _HANS, _GERDA, _EMIL = range(4)

# One round is left to play, so that a visitor soon gets to see the settlement too.
EXAMPLE = SkatList(
    title=phrase("Beispiel"),
    players=("Inge", "Hans", "Gerda", "Emil"),
    length=24,
    rules=HouseRules(kontra=True, stake_cents=Decimal(1)),
    deals=(
        GameDeal(declarer=_HANS, game="kreuz", spitzen=1, won=True),
        GameDeal(declarer=_GERDA, game="herz", spitzen=2, won=True),
        GameDeal(declarer=_INGE, game="grand", spitzen=2, won=True),
        GameDeal(declarer=_HANS, game="pik", spitzen=1, ohne=True, won=False),
        GameDeal(declarer=_EMIL, game="null", won=True),
        PassedDeal(),
        GameDeal(declarer=_HANS, game="grand", spitzen=1, hand=True, won=True),
        GameDeal(declarer=_INGE, game="karo", spitzen=1, won=True),
        GameDeal(declarer=_GERDA, game="kreuz", spitzen=3, won=True, schneider=True),
        GameDeal(declarer=_EMIL, game="pik", spitzen=2, won=True),
        GameDeal(declarer=_INGE, game="herz", spitzen=1, won=False, doublings=1),
        GameDeal(declarer=_GERDA, game="karo", spitzen=2, ohne=True, won=True),
        GameDeal(declarer=_EMIL, game="null", ouvert=True, won=True),
        GameDeal(declarer=_INGE, game="grand", spitzen=3, won=True),
        GameDeal(declarer=_HANS, game="herz", spitzen=2, hand=True, won=True),
        GameDeal(declarer=_GERDA, game="pik", spitzen=2, won=True),
        GameDeal(declarer=_EMIL, game="kreuz", spitzen=1, won=False),
        GameDeal(declarer=_INGE, game="pik", spitzen=2, won=True),
        GameDeal(declarer=_EMIL, game="kreuz", spitzen=2, won=True),
        GameDeal(declarer=_HANS, game="grand", spitzen=4, won=True),
    ),
)


def spoken_example() -> SkatList:
    """With its title in the page's language."""
    return replace(EXAMPLE, title=translated(EXAMPLE.title))
