"""Resolves contradicting fields of the entry form without scripts: a new tap overrules an old tick.

With scripts, this file's twin does so at each tap. Without, the form posts its old ticks along with
the new ones, and the field `shown` says which were ticked when the page was rendered.
"""

from werkzeug.datastructures import MultiDict

from app.language import t
from app.rules import RuleError
from app.rules.games import null_value
from app.web.common.forms.fields import Typed
from app.web.lists.forms.deal import DOUBLINGS, LEVELS, DealForm

# In each chain a flag implies those before it.
_CHAINS = (
    ["hand", "schneider_announced", "schwarz_announced", "ouvert"],
    ["schneider", "schwarz"],
    DOUBLINGS,
)


def as_shown(typed: Typed) -> Typed:
    """The fields to render, with only the flags that count ticked. `shown` lists those."""
    whole = MultiDict(typed)
    whole.poplist("null")
    is_null = typed.get("game") == "null"
    if is_null:
        levels = DealForm(typed).null_levels
        whole["null"] = str(null_value(**levels))
        for level in LEVELS:
            whole.setlist(level, ["y"] * levels.get(level, False))
    for chain in [DOUBLINGS] if is_null else _CHAINS:
        highest = max((step for step, flag in enumerate(chain) if whole.get(flag)), default=0)
        for flag in chain[:highest]:
            whole[flag] = "y"
    ticked = [flag for flag in (*LEVELS, *DOUBLINGS) if whole.get(flag)]
    whole["shown"] = " ".join([*ticked, *(f"null{value}" for value in whole.getlist("null"))])
    return whole


def settled(typed: Typed) -> Typed:
    """What was posted, without the old ticks that new taps overrule."""
    whole, shown = MultiDict(typed), typed.get("shown", "").split()
    is_null = typed.get("game") == "null"
    overruled: list[str] = []
    if is_null != any(tick.startswith("null") for tick in shown):
        # Switching to or from Null clears an old ouvert: its box is out of sight, and it means
        # something else in a Null than in a trump game.
        overruled += ["ouvert"]
    if f"null{typed.get('null')}" in shown:
        whole.poplist("null")
    elif is_null and "null" in typed:
        overruled += ["hand", "ouvert"]
    for chain in [DOUBLINGS] if is_null else _CHAINS:
        unticked = (step for step, flag in enumerate(chain) if flag in shown and flag not in typed)
        overruled += chain[next(unticked, len(chain)) :]
    for flag in set(overruled).intersection(shown):
        whole.poplist(flag)
    return whole


def check_null(typed: Typed) -> None:
    """Refuses `settled` fields if two new taps on a Null disagree, since their order is unknown."""
    form = DealForm(typed)
    if "shown" not in typed or form.game.data != "null" or form.null.data is None:
        return
    if (value := null_value(**form.null_levels)) != form.null.data:
        words = t(
            "Null: Getippt ist %(tapped)s, mit Hand oder Ouvert sind es aber %(value)s. "
            "Bitte prüfen und noch einmal tippen.",
            tapped=form.null.data,
            value=value,
        )
        raise RuleError("null", words)
