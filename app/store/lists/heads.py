"""Patches to a list's head: all of the list but its deals."""

from dataclasses import replace
from typing import Any

from app.documents import head_json, read_list, rules_patch
from app.language import phrase
from app.rules import RuleError, SkatList

PATCHABLE = ("title", "date", "players", "table", "scoring", "length", "agreed_length", "rules")

Patch = dict[str, Any]


def patched(skat_list: SkatList, patch: Patch) -> SkatList:
    """The list with the patch's keys, and single keys of its `rules`, replaced."""
    for name in patch:
        if name not in PATCHABLE:
            shown = name[:80]
            raise RuleError(
                shown,
                phrase(
                    "„%(field)s“: Ändern lassen sich nur %(fields)s.",
                    field=shown,
                    fields=", ".join(PATCHABLE),
                ),
            )
    head = head_json(skat_list)
    merged = head | patch
    if isinstance(merged["rules"], dict):
        merged["rules"] = head["rules"] | merged["rules"]
    return replace(read_list(merged), deals=skat_list.deals)


def difference(old: SkatList, new: SkatList) -> tuple[Patch, Patch]:
    """The patch that leads back to `old`, and the one that leads on to `new`."""
    was, is_now = head_json(old), head_json(new)
    names = [name for name in (*PATCHABLE, "totals") if was.get(name) != is_now.get(name)]
    before: Patch = {name: was.get(name) for name in names}
    after: Patch = {name: is_now.get(name) for name in names}
    if "rules" in names:
        before["rules"] = rules_patch(new.rules, old.rules)
        after["rules"] = rules_patch(old.rules, new.rules)
    return before, after


def touched(patch: Patch | None) -> set[str]:
    """The patch's keys as dotted paths."""
    patch = patch or {}
    return {*patch, *(f"rules.{rule}" for rule in patch.get("rules", ()))} - {"rules"}
