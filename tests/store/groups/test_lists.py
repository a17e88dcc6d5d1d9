"""The lists that a group holds, and its table."""

import pytest
from sqlalchemy import delete, select

from app.documents import read_deal, read_list
from app.rules import RuleError
from app.store import Conflict, NoCompetition, NoGroup, NoList, ReadOnly, schema, summary_cache
from app.store.groups import adopting, locked, members, reading, settings
from tests.store.groups.samples import THREE, Circle, value
from tests.web.competitions.samples import MEMBERS, Club

KEY = "0123456789abcdef"


@pytest.fixture
def circle(store):
    return Circle(store)


def test_the_table_adds_up_evenings_by_year_and_without_guests(circle):
    circle.play("2025-12-18", THREE, (0, 48), (1, -20))
    circle.play("2026-01-08", ["lena", "Udo", "Kai"], (0, 18), (2, 96))
    circle.play("2026-01-08", THREE, (0, 24), (2, 30))
    circle.type_in("2026-01-15", Tom=100, Udo=0)
    assert circle.table(2026) == [
        (1, "Tom", 100, 2),
        (2, "Lena", 42, 1),
        (3, "Mia", 30, 1),
        (4, "Udo", 0, 2),
    ]
    assert circle.table()[:2] == [(1, "Lena", 90, 2), (2, "Tom", 60, 3)]
    group = circle.open()
    assert group.years == [2026, 2025]
    winner = group.evening_standings(group.evenings[1])[0]
    assert (winner.name, winner.total) == ("Kai", 96)

    circle.change(settings.change_terms, {"ranking": "average", "minimum_evenings": 2})
    assert [row[:2] for row in circle.table(2026)] == [
        *((1, "Tom"), (2, "Udo")),
        *((None, "Lena"), (None, "Mia")),
    ]


def test_the_table_scores_by_the_group_and_the_money_by_the_list(circle):
    circle.play("2026-01-08", THREE, (0, 48), (1, -20), rules={"stake_cents": 1})
    footer = [{"game_points": 24, "won": 1, "lost": 0}] + [
        {"game_points": 0, "won": 0, "lost": 0}
    ] * 2
    circle.play("2026-01-15", THREE, totals=footer, length=1)
    money = {"Lena": 136, "Tom": -128, "Mia": -8}
    circle.change(settings.change_terms, {"scoring": "seeger_fabian"})
    assert circle.table()[:3] == [(1, "Lena", 212, 2), (2, "Mia", 40, 2), (3, "Tom", -90, 2)]
    assert circle.balances() == money
    circle.change(settings.change_terms, {"scoring": "bierlachs"})
    assert circle.table()[:3] == [(1, "Lena", 0, 1), (2, "Mia", -48, 1), (3, "Tom", -88, 1)]
    assert circle.balances() == money


def test_every_change_to_a_list_shows_at_once_in_another_process(store, other_process, circle):
    def total():
        return other_process.groups.open(circle.token).standings(None)[0].total

    first = circle.play("2026-01-08", THREE, (0, 48))
    assert total() == 48
    store.correct_deal(first.edit_token, first.result.list.deals[0].id, read_deal(value(0, 60)))
    assert total() == 60
    following = read_list({"players": THREE, "date": "2026-01-08", "deals": [value(0, 18)]})
    second = store.create(following, follows=first.edit_token)
    assert total() == 78
    store.delete_list(first.edit_token)
    assert total() == 18
    store.change_head(second.edit_token, {"players": ["Lenna", "Tom", "Mia"]})
    assert total() == 0
    store.undo(second.edit_token, store.log(second.edit_token)[-1].id)
    assert [player.name for player in circle.open().roster] == [*THREE, "Udo"]


def test_a_new_process_scores_only_the_lists_without_a_summary(
    store, other_process, circle, monkeypatch
):
    first = circle.play("2026-01-08", THREE, (0, 48))
    store.add_deal(first.edit_token, read_deal(value(1, 18)))
    store.create(read_list({"players": THREE}), follows=first.edit_token)
    circle.change(members.change_member, circle.id_of("Tom"), name="Thomas")
    circle.change(settings.change_terms, {"scoring": "bierlachs"})
    store.groups.replace_link(circle.token, "view", of_lists_too=True)
    scored, score = [], reading.score
    monkeypatch.setattr(reading, "score", lambda one: scored.append(one) or score(one))
    expected = other_process.groups.open(circle.token).standings(None)
    assert scored == []

    with store.database.writing() as connection:
        connection.execute(delete(schema.summaries))
    assert circle.open().standings(None) == expected
    assert len(scored) == 2
    with store.database.connected() as connection:
        assert connection.scalars(select(schema.summaries.c.code)).all() == [summary_cache.CODE] * 2


def test_a_list_leads_to_the_reading_link_alone(store, circle):
    listed = circle.play("2026-01-08", THREE)
    assert listed.stamp.group_token == circle.open().view_token
    assert store.open(listed.view_token).stamp.group_token is None
    with pytest.raises(ReadOnly):
        store.create(listed.result.list, group=listed.stamp.group_token)


def test_the_reading_link_gets_money_only_by_choice(circle):
    circle.change(settings.change_terms, {"rules": {"stake_cents": 1}})
    circle.play("2026-01-08", THREE, (0, 48))
    circle.play("2026-01-15", THREE, (0, 48), rules={})
    reader = circle.as_reader()
    assert (reader.cash, reader.edit_token, reader.terms.rules.stake_cents) == (None, None, 0)
    assert [bool(one.view_token) for one in reader.lists] == [False, True]
    assert not any(s.money_cents for one in reader.lists for s in one.shares)
    circle.change(settings.change_terms, {"public_money": True})
    reader = circle.as_reader()
    assert reader.cash == circle.open().cash
    assert all(one.view_token and not (one.edit_token or one.id) for one in reader.lists)


@pytest.mark.parametrize("list_id", [None, "mine"])
def test_a_repeated_start_makes_one_list(store, circle, list_id):
    new = read_list({"players": THREE})
    first, second = (store.create(new, KEY, list_id, group=circle.token) for _ in range(2))
    assert first.edit_token == second.edit_token
    assert len(circle.open().lists) == 1


def test_adopting_as_paid_books_it_and_releasing_cancels_that(store, circle):
    rules = {"stake_cents": 1, "loss_fee_cents": [50]}
    old = circle.single("2024-05-02", ["Lena", "Tom", "Kai"], (0, 48), (1, -20), rules=rules)
    for _ in range(2):
        store.groups.adopt(circle.token, old.edit_token, paid=True)
    assert (circle.balances(), circle.open().cash.cash_cents) == ({}, 50)
    assert circle.table(2024)[0] == (1, "Lena", 48, 1)

    circle.change(adopting.release_list, old.id)
    assert (circle.balances(), circle.open().cash.cash_cents, circle.open().lists) == ({}, 0, ())
    assert all(booking.cancelled for booking in circle.open().cash.bookings)
    store.groups.adopt(circle.token, old.edit_token)
    assert circle.balances() == {"Lena": 136, "Tom": -178, "Kai": -8}


def test_what_cannot_be_adopted(store, circle):
    club = Club(store, [*MEMBERS, "Ida", "Ole"]).first_evening()
    theirs = Circle(store)
    held = theirs.play("2026-01-08", THREE)
    store.groups.adopt(theirs.token, club.token)
    table = club.open().series[0].tables[0]
    for token in (held.edit_token, club.token, table.edit_token, table.organiser_token):
        with pytest.raises(Conflict):
            store.groups.adopt(circle.token, token)
    for token in (held.view_token, club.open().view_token, theirs.token, "0" * 32):
        with pytest.raises(RuleError) as refused:
            store.groups.adopt(circle.token, token)
        assert refused.value.field == "link"
    assert circle.open().stamp.revision == 1


def test_a_competition_adds_its_fees_but_not_its_points(store, circle):
    club = Club(store, [*MEMBERS, "Ida", "Ole"]).first_evening()
    store.groups.adopt(circle.token, club.token)
    fees = {p.name: -p.fee_cents for p in club.open().days[0].standings if p.fee_cents}
    assert fees
    assert circle.balances() == fees
    assert {row[2] for row in circle.table()} == {0}
    store.competitions.delete(club.token)
    assert circle.balances() == {}


def test_deleting_takes_its_own_lists_and_releases_the_adopted(store, circle):
    own, old = circle.play("2026-01-08", THREE), circle.single("2024-05-02", THREE)
    club = Club(store, THREE)
    for token in (old.edit_token, club.token):
        store.groups.adopt(circle.token, token)
    following = store.create(old.result.list, follows=old.edit_token)
    for _ in range(2):
        store.groups.delete(circle.token, KEY)
    with pytest.raises(NoGroup):
        circle.open()
    with pytest.raises(NoList):
        store.open(own.view_token)
    other = Circle(store)
    for token in (old.edit_token, following.edit_token, club.token):
        store.groups.adopt(other.token, token)
    assert (len(other.open().lists), len(other.open().competitions)) == (2, 1)
    with pytest.raises(NoCompetition):
        store.competitions.open(circle.token)


def test_a_replaced_link_stops_working_and_a_repeat_gets_the_same_new_one(store, circle):
    listed, old = circle.play("2026-01-08", THREE), circle.token
    circle.token = store.groups.replace_link(old, "edit", KEY)
    assert store.groups.replace_link(old, "edit", KEY) == circle.token
    assert circle.open().lists[0].edit_token == listed.edit_token
    with pytest.raises(NoGroup):
        store.groups.open(old)
    circle.token = store.groups.replace_link(circle.token, "edit", of_lists_too=True)
    with pytest.raises(NoGroup):
        store.groups.replace_link(old, "edit", KEY)
    with pytest.raises(NoList):
        store.open(listed.edit_token)
    assert store.open(circle.open().lists[0].edit_token).view_token == listed.view_token


def test_a_full_group_takes_nothing_more(store, circle, monkeypatch):
    monkeypatch.setattr(locked, "MAX_LISTS", 2)
    last, single = circle.play("2026-01-08", THREE), circle.single("2026-01-08", THREE)
    circle.type_in("2026-01-15", Tom=1)
    for more in (
        lambda: circle.play("2026-01-22", THREE),
        lambda: circle.type_in("2026-01-22", Tom=1),
        lambda: store.groups.adopt(circle.token, single.edit_token),
        lambda: store.create(last.result.list, follows=last.edit_token),
    ):
        with pytest.raises(RuleError, match="höchstens 2"):
            more()
