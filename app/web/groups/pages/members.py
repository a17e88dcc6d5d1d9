"""A group's members: adding, renaming, retiring, removing, merging and splitting them."""

from collections import Counter
from functools import partial

from flask import request
from flask.typing import ResponseReturnValue
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from app.language import t
from app.rules import RuleError
from app.rules.competition import Player, by_name
from app.store import StoredGroup
from app.store.groups import members
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.common.forms.stale import Merge
from app.web.competitions.views.paging import part
from app.web.groups.forms.members import MemberForm, NewMembersForm
from app.web.groups.pages.shared import blueprint, go, opened, render
from app.web.groups.views.members import kind_of, matching, tally_of

_ONE = "/<token>/mitglieder/<member_id>"
_PAGE = 100
# By the button that was pressed: whether he is then a guest, and whether he has left.
_STANDINGS = {"mitglied": (False, False), "abgemeldet": (False, True), "gast": (True, False)}


@blueprint.route("/<token>/mitglieder", methods=["GET", "POST"])
def roster(token: str) -> ResponseReturnValue:
    group, posted, status = opened(token, write=True), request.method == "POST", 200
    # After a name was removed, it stands in the field again.
    form = NewMembersForm(request.form if posted else None, players=request.args.get("name"))
    if posted:
        try:
            _add(token, group, form)
            return go(token, "mitglieder", erledigt="dazu")
        except RuleError as error:
            form.show(error)
            status = 422
    search = request.args.get("suche", "").strip()
    found = matching(group, search)
    shown = part(found, _PAGE, max(1, request.args.get("seite", 1, type=int)))
    values = {"shown": shown, "search": search, "further": group.further_names}
    values |= {"kind_of": kind_of, "counts": Counter(map(kind_of, found))}
    return render("members", group, form=form, **values), status


def _add(token: str, group: StoredGroup, form: NewMembersForm) -> None:
    if not (names := form.names(request.form)):
        raise form.refusal(t("Bitte einen Namen eingeben."))
    # The store is asked first: a form that is sent twice would find its own names taken.
    try:
        store().groups.change(token, form_key(), members.add_members, names)
    except RuleError as error:
        active = (player for player in group.roster if player.active)
        form.names(request.form, (*active, *group.merged))
        raise RuleError("players", error.message) from None


@blueprint.route(_ONE, methods=["GET", "POST"])
def member(token: str, member_id: str) -> ResponseReturnValue:
    group, posted = opened(token, write=True), request.method == "POST"
    if (person := group.people().person(member_id)) != member_id and not posted:
        return go(token, f"mitglieder/{person}")
    player = group.member(member_id)
    now = MultiDict({"name": player.name})
    typed = request.form if posted else now
    form, merge = MemberForm(typed), Merge(MemberForm, now, typed)
    status, namesake = 409 if merge.overtaken else 200, None
    if posted:
        try:
            wanted = MemberForm(merge.fields)
            wanted.check()
            name = wanted.name.data or ""
            namesake = _namesake(group, player, name)
            if merge.may_save(changes=name != player.name):
                store().groups.change(token, None, members.change_member, member_id, name=name)
                return go(token, "mitglieder", erledigt="gespeichert")
        except RuleError as error:
            form.show(error)
            status = 422
    values = {
        "player": player,
        "namesake": namesake,
        "tally": tally_of(group, player),
        "further": group.further_names.get(member_id, []),
        "removable": not members.has_history(group, player),
    }
    return render("member", group, form=form, merge=merge, **values), status


def _namesake(group: StoredGroup, player: Player, name: str) -> Player | None:
    """The person who has this name, unless it is the one under which `player` is shown."""
    if not name or name.lower() == player.name.lower():
        return None
    return group.people().find("name", t("Name"), name)


@blueprint.post(f"{_ONE}/stand")
def change_standing(token: str, member_id: str) -> Response:
    store().groups.stamp(token, write=True)
    if (wanted := request.form.get("stand", "")) not in _STANDINGS:
        raise RuleError("stand", t("Stand: Möglich sind Mitglied, Gast und abgemeldet."))
    guest, left = _STANDINGS[wanted]
    store().groups.change(token, None, members.change_member, member_id, guest=guest, left=left)
    return go(token, f"mitglieder/{member_id}", erledigt=wanted)


@blueprint.post(f"{_ONE}/streichen")
def remove_member(token: str, member_id: str) -> Response:
    store().groups.change(token, form_key(), members.remove_member, member_id)
    return go(token, "mitglieder", erledigt="gestrichen", name=request.form.get("name"))


@blueprint.route(f"{_ONE}/zusammenfuehren", methods=["GET", "POST"])
def merge_member(token: str, member_id: str) -> ResponseReturnValue:
    """Asks for the other name, then shows what goes where. The other name is the one that stays."""
    group, into = opened(token, write=True), request.values.get("mit")
    if (person := group.people().person(member_id)) != member_id:
        return go(token, f"mitglieder/{person}", erledigt="eine")
    player, other, fault = group.member(member_id), None, ""
    try:
        if into is not None or request.method == "POST":
            other = group.people().one("into", t("Zusammenführen mit"), into or "")
            members.check_one_person(group, player, other)
        if other and request.method == "POST":
            store().groups.change(token, form_key(), members.merge_member, member_id, other.id)
            return go(token, f"mitglieder/{other.id}", erledigt="eine")
    except RuleError as error:
        fault = error.message
    others = by_name(one for one in group.roster if one != player)
    values = {"player": player, "other": other, "others": others, "fault": fault}
    page = render("merging", group, tally_of=partial(tally_of, group), **values)
    return page, 422 if fault else 200


@blueprint.post(f"{_ONE}/trennen")
def split_member(token: str, member_id: str) -> Response:
    store().groups.change(token, form_key(), members.split_member, member_id)
    return go(token, f"mitglieder/{member_id}", erledigt="getrennt")
