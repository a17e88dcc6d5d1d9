"""Exporting a whole group, and importing it elsewhere."""

import json
import re
from contextlib import closing
from random import Random

import pytest
from sqlalchemy import select

from app.documents.club import read_logo
from app.documents.group_file import read_group_file
from app.rules import RuleError
from app.rules.adjustments import Adjustment
from app.store import ReadOnly, Store, schema
from app.store.competitions import desk
from app.store.groups import adopting, members, settings, to_json
from app.store.groups.from_json import checked_group, store_group
from app.store.groups.to_json import export_group
from app.web.groups.states import group_json
from tests.pictures import picture
from tests.store.groups.samples import Circle
from tests.tiers import draws
from tests.web.competitions.samples import MEMBERS, Club


def at_the_desk(it, seen):
    """Lena has registered and gets a penalty, and a lot puts Eva before Mia."""
    lena, _, mia, _, eva, *_ = (player.id for player in seen.roster)
    it.change_terms({"entry_fee_cents": 500, "prize_shares": [2.5, 1], "prizes": [{"item": "Ei"}]})
    desk.note(it, {lena: {"number": 1, "team": "A", "categories": ("Damen",), "paid": True}})
    desk.adjust(it, lena, Adjustment(id="a", points=-5, reason="Strafe"), new=True)
    desk.draw_lot(it, seen, "place", None, (eva, mia), None)


@pytest.fixture
def circle(store):
    circle = Circle(store, stake_cents=1).with_history()
    circle.change(settings.change_logo, read_logo(picture()))
    club = Club(store, [*MEMBERS, "Ida", "Ole"]).first_evening()
    club.competitions.change_logo(club.token, read_logo(picture()))
    seen = club.open()
    club.competitions.change(club.token, "desk", lambda it: at_the_desk(it, seen))
    store.groups.adopt(circle.token, club.token)
    return circle


@pytest.fixture
def elsewhere(tmp_path):
    with closing(Store(f"sqlite:///{tmp_path}/elsewhere")) as store:
        store.migrate(tmp_path)
        yield store


def imported(store, file):
    return store_group(store.database, checked_group(read_group_file(file)))


def without_secrets(value):
    return re.sub(r'[0-9a-f]{32}|(?<="id": ")\w+(?=", "date")', "", json.dumps(value, default=str))


def test_all_of_it_arrives_under_new_links(app, store, circle, elsewhere):
    file = export_group(store.database, circle.token)
    token = imported(elsewhere, file)
    old, new = circle.open(), elsewhere.groups.open(token)
    with app.test_request_context():
        assert without_secrets(group_json(new, None)) == without_secrets(group_json(old, None))
    assert new.cash == old.cash
    assert any(due.fee_cents for due in new.cash.dues)
    for part in ("roster", "standings", "lots", "payout"):
        assert getattr(new.competitions[0].stored, part) == getattr(
            old.competitions[0].stored, part
        )
    assert elsewhere.groups.logo(token) == store.groups.logo(circle.token)
    assert elsewhere.competitions.logo(new.competitions[0].stored.view_token)
    for theirs, ours in zip(new.lists, old.lists, strict=True):
        assert elsewhere.open(theirs.edit_token).result == store.open(ours.edit_token).result
    # What an adoption booked as paid is still tied to its list.
    elsewhere.groups.change(token, None, adopting.release_list, new.lists[0].id)
    assert elsewhere.groups.open(token).cash.bookings[0].cancelled


def test_the_file_holds_no_token_and_no_id_of_the_server(store, circle):
    file = export_group(store.database, circle.token).decode()
    assert json.loads(file)["kind"] == "skatliste-runde"
    with store.database.connected() as connection:
        secrets = [
            secret
            for table in (schema.groups, schema.competitions, schema.lists)
            for row in connection.execute(select(table)).mappings()
            for name, secret in row.items()
            if secret and (name == "id" or name.endswith("_token"))
        ]
    assert len(secrets) > 15
    assert [secret for secret in secrets if secret in file] == []
    with pytest.raises(ReadOnly):
        export_group(store.database, circle.open().view_token)


def test_a_copy_on_the_same_server_is_a_group_of_its_own(store, circle):
    copy = imported(store, export_group(store.database, circle.token))
    store.groups.delete(circle.token)
    assert len(store.groups.open(copy).lists) == 2


def test_a_rename_during_the_export_is_in_all_of_the_file(store, circle, monkeypatch):
    lists, renames = to_json._lists, ["Thomas"]

    def after_a_rename(*arguments):
        if renames:
            circle.change(members.change_member, circle.id_of("Tom"), name=renames.pop())
        return lists(*arguments)

    monkeypatch.setattr(to_json, "_lists", after_a_rename)
    assert b'"Tom"' not in export_group(store.database, circle.token)


@pytest.mark.parametrize("configuration", [{}])
def test_a_spoilt_file_is_refused_or_gives_a_group_that_opens(store, circle):
    file, rng, refused = export_group(store.database, circle.token), Random(1), 0

    def spoil(value):
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if isinstance(value[key], dict | list) and value[key] and rng.random() < 0.85:
            spoil(value[key])
        elif rng.random() < 0.2:
            del value[key]
        else:
            value[key] = rng.choice([None, "x", "", -1, 7, 10**30, 1.5, True, [], {}, ["x"]])

    for _ in range(draws(300)):
        spoil(document := json.loads(file))
        try:
            token = imported(store, json.dumps(document).encode())
        except RuleError:
            refused += 1
        else:
            group = store.groups.open(token)
            assert group.standings(None)
            assert set(group.cash.balances) <= set(group.names)
            assert all(one.stored.standings for one in group.competitions)
    assert refused
