"""The roster: adding, changing and removing players."""

from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from app.language import t
from app.rules import RuleError
from app.rules.competition import by_name
from app.rules.registration import Details, categories_of
from app.store import StoredCompetition
from app.store.competitions import desk
from app.store.competitions.organising import Organising
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.common.forms.stale import Merge
from app.web.competitions.forms.enrolment import free_numbers
from app.web.competitions.forms.roster import NewcomersForm, PlayerForm, player_fields
from app.web.competitions.pages.organiser.enrolling import enrol, entries_sent
from app.web.competitions.pages.organiser.shared import blueprint, go, organised, render
from app.web.competitions.views import registration, table_notice


@blueprint.route("/<token>/teilnehmer", methods=["GET", "POST"])
def roster(token: str) -> ResponseReturnValue:
    stored, form = organised(token), NewcomersForm(request.form)
    if request.method != "POST":
        return roster_page(stored, form)
    # Check against the roster as it was when the form opened. Otherwise a form that is sent twice
    # would find its own names taken.
    seen = stored.roster[: request.form.get("seen", type=int)]
    try:
        entries = entries_sent(form, seen)
        if not entries:
            raise form.refusal(t("Bitte einen Namen eingeben."))
        done = enrol(stored, entries, guest=form.guest.data)
    except RuleError as error:
        form.show(RuleError((error.field or "").partition(".")[0], error.message))
        return roster_page(stored, form), 422
    if not any(entry.row for entry in entries):
        return go(token, "roster", erledigt="dazu")
    told = table_notice.parameters(entries, done, seen, organised(token).roster)
    return go(token, "roster", erledigt="tabelle", **told)


def roster_page(stored: StoredCompetition, form: NewcomersForm, **values: Any) -> str:
    return render(
        "roster",
        stored,
        form=form,
        players=by_name(stored.roster),
        is_season=store().groups.is_season(stored),
        described=registration.described,
        odd_tandems=registration.odd_tandems(stored.roster),
        unnumbered=registration.unnumbered(stored.roster),
        table_notice=table_notice.words(request.args, stored.roster),
        **values,
    )


@blueprint.post("/<token>/teilnehmer/nummern")
def give_numbers(token: str) -> ResponseReturnValue:
    def change(it: Organising) -> None:
        given = zip(
            registration.unnumbered(it.body.roster), free_numbers(it.body.roster), strict=False
        )
        desk.note(it, {player.id: {"number": number} for player, number in given})

    store().competitions.change(token, "give numbers", change, form_key())
    return go(token, "roster", erledigt="nummern")


@blueprint.route("/<token>/teilnehmer/<player_id>", methods=["GET", "POST"])
def player(token: str, player_id: str) -> ResponseReturnValue:
    stored, posted = organised(token), request.method == "POST"
    found = stored.player(player_id)
    now = player_fields(found)
    typed = request.form if posted else now
    form, merge = PlayerForm(typed), Merge(PlayerForm, now, typed)
    status = 409 if merge.overtaken else 200
    if posted:
        try:
            changes = PlayerForm(merge.fields).changes(found, stored.roster)
            if merge.may_save(changes=bool(changes)):
                _change_players(token, changes)
                return go(token, "roster", erledigt=merge.notice)
        except RuleError as error:
            form.show(error)
            status = 422
    form.offer(categories_of(stored.roster))
    html = render(
        "player",
        stored,
        form=form,
        merge=merge,
        player=found,
        seats=[
            (series, table)
            for series in stored.series
            for table in series.tables
            if found in table.players
        ],
        suggested=registration.suggestions(stored.roster),
        adjusted=registration.adjusted(found),
    )
    return html, status


def _change_players(token: str, changes: dict[str, Details]) -> None:
    def change(it: Organising) -> None:
        for player_id, fields in changes.items():
            it.change_player(player_id, dict(fields))

    store().competitions.change(token, "change players", change)


@blueprint.post("/<token>/teilnehmer/<player_id>/streichen")
def remove_player(token: str, player_id: str) -> ResponseReturnValue:
    store().competitions.remove_player(token, player_id, form_key())
    return go(token, "roster", erledigt="gestrichen")
