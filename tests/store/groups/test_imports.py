"""Evenings from files: storing them, meeting them again, and taking them back."""

import json
from dataclasses import replace
from random import Random

import pytest

from app.documents import read_list
from app.documents.group import EveningTotals
from app.documents.group_file import read_group_file
from app.rules import RuleError, ValueDeal, score
from app.rules.groups.imports.incoming import IncomingEvening
from app.rules.groups.imports.matching import Matcher
from app.rules.groups.imports.naming import GUEST, MEMBER
from app.store import Conflict, NoList, NotInGroup, ReadOnly
from app.store.groups import adopting, members, results, settings
from app.store.groups.from_json import checked_group, store_group
from app.store.groups.imports import planning, storing
from app.store.groups.imports.planning import Upload
from app.store.groups.to_json import export_group
from tests.store.groups.samples import THREE, Circle, day, value
from tests.tiers import draws

MARCH, APRIL = "2026-03-05", "2026-04-02"


def typed(date, sheet=0, **totals):
    return IncomingEvening(date=day(date), totals=totals, sheet=sheet)


def dealt(date, players, *games, sheet=0, absent=(), **document):
    """`absent` are placeholders."""
    result = score(read_list({"players": players, "deals": [value(*x) for x in games]} | document))
    totals = {one.name: one.total for one in result.players if one.name not in absent}
    return IncomingEvening(date=day(date), totals=totals, result=result, sheet=sheet)


class Importer(Circle):
    def plan(self, *evenings, **said):
        return self.store.imports.plan(self.token, Upload(evenings=evenings, **said))

    def read(self, *evenings, key=None, shown=None, **said):
        """Returns the import's id."""
        upload = Upload(files=["alt.csv"], evenings=evenings, **said)
        return self.store.imports.store(self.token, upload, key, shown)[1]

    def answering(self, answer, *evenings):
        (difference,) = self.plan(*evenings).matches.differences
        assert answer in difference.possible
        return self.read(*evenings, answers={difference.field: answer})

    def saying(self, evenings, **meant):
        """For each name: `MEMBER`, `GUEST`, or another name."""
        plan = self.plan(*evenings)
        ids = {one.name: one.id for one in plan.naming.persons.values()}
        return {plan.naming.of(name).field: ids.get(who, who) for name, who in meant.items()}

    def take_back(self, import_id, **more):
        self.store.imports.take_back(self.token, import_id, **more)

    def totals(self):
        return {name: (total, count) for _, name, total, count in self.table() if count}

    def everyone(self):
        group = self.open()
        return {one.name: one.guest for one in (*group.roster, *group.merged)}


@pytest.fixture
def circle(store):
    return Importer(store, THREE, stake_cents=1, list_fee_cents=100)


def test_totals_are_typed_evenings_and_deals_are_finished_lists_without_money(circle):
    games = dealt(APRIL, ["LENA", "tom", "Kai"], (0, 48), (1, -20), rules={"stake_cents": 2})
    circle.read(typed(MARCH, lena=100, Mia=0), games)
    assert circle.totals() == {"Lena": (148, 2), "Mia": (0, 1), "Kai": (0, 1), "Tom": (-40, 1)}
    (kept,) = circle.open().lists
    assert (kept.finished, kept.adopted, kept.date, kept.played) == (True, False, day(APRIL), 2)
    assert circle.store.open(kept.edit_token).result.list.players == ("Lena", "Tom", "Kai")
    assert circle.balances() == {}
    (record,) = circle.store.imports.earlier(circle.token)
    assert (record.files, record.dates) == (("alt.csv",), [day(MARCH), day(APRIL)])


def test_a_list_counts_by_the_groups_scoring_and_is_known_under_another(circle):
    games = dealt(MARCH, THREE, (0, 48), (1, -20))
    circle.read(games)
    circle.change(settings.change_terms, {"scoring": "seeger_fabian"})
    assert circle.totals() == {"Lena": (138, 1), "Mia": (40, 1), "Tom": (-90, 1)}
    assert circle.plan(games).matches.skipped
    assert circle.read(games) is None


def test_a_placeholder_is_nobody_until_his_seat_gets_a_name(circle):
    circle.read(dealt(MARCH, ["Spieler 1", "Lena", "Tom"], (1, 48), (2, -20), absent=["Spieler 1"]))
    assert circle.everyone() == dict.fromkeys(THREE, False)
    assert circle.totals() == {"Lena": (48, 1), "Tom": (-40, 1)}
    circle.store.change_head(circle.open().lists[0].edit_token, {"players": ["Mia", "Lena", "Tom"]})
    assert circle.totals() == {"Lena": (48, 1), "Mia": (0, 1), "Tom": (-40, 1)}


def test_only_what_was_appended_is_added(circle):
    first = [typed(MARCH, Lena=10, Tom=5), dealt("2026-03-12", THREE, (0, 48))]
    circle.read(*first)
    assert circle.read(*first) is None
    circle.read(*first, typed(APRIL, Lena=1), typed(MARCH, Lena=7, Tom=3))
    assert circle.totals() == {"Lena": (66, 3), "Tom": (8, 2), "Mia": (0, 1)}


def test_the_sum_of_a_dates_lists_without_their_guests_is_nothing_new(circle):
    circle.play(MARCH, ["Lena", "Tom", "Kai"], (0, 48), (2, 30))
    circle.play(MARCH, THREE, (0, 18), (1, -20))
    circle.type_in(MARCH, Mia=5)
    matches = circle.plan(typed(MARCH, Lena=66, Tom=-40, Mia=5)).matches
    assert (len(matches.skipped), matches.differences, matches.additions) == (1, [], [])


def test_tables_whose_sum_the_group_has_are_nothing_new(circle):
    circle.type_in(MARCH, Lena=66, Tom=-40, Mia=0)
    series = [dealt(MARCH, THREE, (0, 48)), dealt(MARCH, THREE, (0, 18), (1, -20), sheet=1)]
    assert circle.read(*series) is None


def test_a_second_table_counts_and_is_pointed_out_if_someone_sat_at_both(circle):
    circle.type_in(MARCH, Lena=10, Tom=5, Mia=1)
    apart, moved = typed(MARCH, Kai=3, Udo=4), typed(MARCH, Lena=7, Ida=8, Paul=9)
    matches = circle.plan(apart, moved).matches
    assert [one.source.totals for one in matches.new] == [apart.totals]
    assert [one.answer for one in matches.differences] == ["add"]
    circle.read(apart, moved)
    assert circle.totals()["Lena"] == (17, 1)
    assert circle.read(apart, moved) is None


def test_a_misspelt_name_does_not_make_a_second_table(circle):
    circle.type_in(MARCH, Lena=10, Tom=5, Mia=1)
    assert circle.read(typed(MARCH, Lenna=11, Tom=6, Mia=2)) is None


@pytest.mark.parametrize(
    ("again", "asked", "total"),
    [
        (typed(MARCH, 1, Lena=10, Tom=5), [], 10),
        (typed(MARCH, 0, Lena=10, Tom=5), ["keep"], 10),
        (typed(MARCH, 1, Lena=11, Tom=5), ["keep"], 10),
        (typed(MARCH, 1, Lena=30, Tom=8), ["add"], 40),
        (typed(MARCH, 0, Lena=30, Tom=5), [], 40),
    ],
)
def test_one_date_twice_in_one_upload(circle, again, asked, total):
    both = [typed(MARCH, Lena=10, Tom=5), again]
    assert [one.answer for one in circle.plan(*both).matches.differences] == asked
    circle.read(*both)
    assert circle.totals()["Lena"] == (total, 1)
    assert circle.read(*both) is None


def test_a_sheet_that_sums_up_the_others_is_skipped(circle):
    series = [dealt(MARCH, THREE, (0, 48), sheet=1), dealt(MARCH, THREE, (0, 18), (1, 20), sheet=2)]
    circle.read(typed(MARCH, Lena=66, Tom=20, Mia=0), *series)
    assert (circle.totals()["Lena"], len(circle.open().lists)) == ((66, 1), 2)


def test_the_sum_of_a_year_is_compared_with_all_its_evenings(circle):
    year = replace(typed("2026-12-31", Lena=30, Tom=5), whole_year=True)
    evenings = [typed(MARCH, Lena=10, Tom=5), typed(APRIL, Lena=20)]
    import_id = circle.read(year)
    assert circle.read(*evenings) is None
    circle.take_back(import_id)
    circle.read(*evenings)
    assert circle.plan(year).matches.skipped
    circle.type_in("2026-05-07", Lena=1)
    assert circle.read(year, replacing=True) is None


def test_a_forgotten_player_is_added_alone(circle):
    circle.play(MARCH, THREE, (0, 48))
    row = typed(MARCH, Lena=48, Tom=0, Mia=0, Udo=30)
    assert circle.plan(row).matches.differences[0].possible == ["keep", "complete"]
    circle.read(row)
    assert circle.totals() == {"Lena": (48, 1), "Udo": (30, 1), "Tom": (0, 1), "Mia": (0, 1)}
    assert not circle.plan(row).matches.differences


@pytest.mark.parametrize(("answer", "total"), [("keep", 10), ("replace", 30), ("add", 40)])
def test_other_numbers_are_asked_about(circle, answer, total):
    circle.type_in(MARCH, Lena=10, Tom=5)
    row = typed(MARCH, Lena=30, Tom=8)
    assert circle.read(row) is None
    import_id = circle.answering(answer, row)
    assert circle.totals()["Lena"] == (total, 1)
    if answer != "keep":
        assert not circle.plan(row).matches.differences
        circle.take_back(import_id)
    assert circle.totals() == {"Lena": (10, 1), "Tom": (5, 1)}


def test_deals_entered_here_are_never_replaced(circle):
    circle.play(MARCH, THREE, (0, 48))
    circle.read(dealt(APRIL, THREE, (0, 18)))
    imported = circle.open().lists[1]
    deal = circle.store.open(imported.edit_token).result.list.deals[0]
    circle.store.correct_deal(
        imported.edit_token, deal.id, ValueDeal(declarer=0, value=20, won=True)
    )
    assert (
        circle.read(dealt(MARCH, THREE, (0, 24)), dealt(APRIL, THREE, (0, 18)), replacing=True)
        is None
    )
    assert circle.totals()["Lena"] == (68, 2)


def test_a_replaced_list_comes_back_under_the_present_names(circle):
    circle.read(dealt(MARCH, ["Lena", "Tom", "Spieler 3"], (0, 48), absent=["Spieler 3"]))
    longer = circle.answering("replace", dealt(MARCH, THREE, (0, 48), (2, 30)))
    assert circle.totals() == {"Lena": (48, 1), "Mia": (30, 1), "Tom": (0, 1)}
    circle.change(members.change_member, circle.id_of("Lena"), name="Helena")
    circle.take_back(longer)
    assert circle.totals() == {"Helena": (48, 1), "Tom": (0, 1)}
    assert set(circle.everyone()) == {"Helena", "Tom", "Mia"}


def test_an_evening_whose_date_was_corrected_is_not_added_again(circle):
    row = typed(MARCH, Lena=10, Tom=5)
    circle.read(row)
    moved = EveningTotals(date=day(APRIL), totals=row.totals)
    circle.change(results.change_result, circle.open().results[0].id, moved)
    assert circle.read(row) is None
    assert circle.plan(typed("2026-05-07", Lena=10, Tom=5)).on_another_date


def test_renamed_and_merged_members_are_known_again(circle):
    rows = [typed(MARCH, Lena=10, Kai=5), dealt(APRIL, ["Lena", "Tom", "Cay"], (2, 48))]
    circle.read(*rows)
    circle.change(members.change_member, circle.id_of("Lena"), name="Helena")
    circle.change(members.merge_member, circle.id_of("Cay"), "Kai")
    assert not circle.plan(*rows).matches.differences
    circle.read(*rows, dealt("2026-05-07", ["Lena", "Tom", "Cay"], (0, 18)))
    assert circle.totals() == {"Kai": (53, 3), "Helena": (28, 3), "Tom": (0, 2)}


@pytest.mark.parametrize(
    ("member", "written"),
    [("Jürgen", "Juergen"), ("Anke", "Anke M."), ("Hans Meier", "Meier, Hans"), ("Cem", "Cen")],
)
def test_a_near_miss_is_asked_about_once(store, member, written):
    circle = Importer(store, [member])
    rows = [typed(MARCH, **{written: 10})]
    assert [one.name for one in circle.plan(*rows).naming.of(written).similar] == [member]
    import_id = circle.read(*rows, answers=circle.saying(rows, **{written: member}))
    assert circle.totals() == {member: (10, 1)}
    assert not circle.plan(*rows).naming.of(written).answer
    circle.take_back(import_id)
    assert circle.everyone() == {member: False}


def test_of_two_spellings_in_a_file_the_rarer_is_asked_about(circle):
    rows = [
        typed(MARCH, Juergen=1, Jan=2, Jana=3),
        typed(APRIL, Jürgen=5),
        typed("2026-05-07", Jürgen=7),
    ]
    names = circle.plan(*rows).naming.names.values()
    assert {x.written: x.similar[0].name for x in names if x.similar} == {"Juergen": "Jürgen"}
    circle.read(*rows, answers=circle.saying(rows, Juergen="Jürgen", Jana=GUEST))
    assert circle.totals() == {"Jürgen": (13, 3), "Jan": (2, 1)}
    assert circle.read(*rows) is None


def test_a_name_with_a_members_very_results_is_taken_for_a_near_miss(circle):
    circle.type_in(MARCH, Lena=10, Tom=5)
    plan = circle.plan(typed(MARCH, Lena=10, Chef=5))
    assert [one.name for one in plan.naming.of("Chef").similar] == ["Tom"]
    assert not plan.changes_anything


@pytest.mark.parametrize(
    ("meant", "words"),
    [
        ({"Kai": "Lena"}, "zwei Personen"),
        ({"Kai": "Mia", "Udo": "Mia"}, "zwei Personen"),
        ({"Kai": "Ida", "Ida": "Kai"}, "Schreibweisen"),
        ({"Kai": "niemand"}, "nicht mehr"),
        ({"Ole": "Tom"}, "zwei Personen"),
    ],
)
def test_answers_that_cannot_hold_are_refused(circle, meant, words):
    circle.type_in("2026-01-08", Ole=1, Tom=2)
    rows = [typed(MARCH, Lena=1, Kai=2, Udo=3), typed(APRIL, Ida=4, Ole=5)]
    before = circle.open().stamp
    with pytest.raises(RuleError, match=words):
        circle.read(*rows, answers=circle.saying(rows, **meant))
    assert circle.open().stamp == before


def test_guests_stay_guests_unless_the_user_says_otherwise(circle):
    circle.play("2026-01-08", ["Lena", "Ole", "Kai"], (1, 18))
    rows = [typed(MARCH, Ole=1, Kai=2, Udo=3, Ida=4)]
    import_id = circle.read(*rows, guests={"udo"}, answers=circle.saying(rows, Ole=MEMBER))
    assert circle.totals() == {"Ole": (19, 2), "Ida": (4, 1), "Lena": (0, 1)}
    circle.take_back(import_id)
    assert circle.everyone() == dict.fromkeys(THREE, False) | {"Ole": True, "Kai": True}


def test_taking_back_spares_whom_something_else_refers_to(circle):
    import_id = circle.read(typed(MARCH, Ida=1, Kai=2, Udo=3, Ole=4), dealt(APRIL, THREE, (0, 18)))
    link = circle.open().lists[0].edit_token
    circle.play("2026-05-07", ["Lena", "Tom", "Ida"], (2, 18))
    circle.book("deposit", 100, "Kai")
    circle.type_in("2026-05-14", Udo=5)
    circle.take_back(import_id, key="once")
    circle.take_back(import_id, key="once")
    assert set(circle.everyone()) == {*THREE, "Ida", "Kai", "Udo"}
    with pytest.raises(NoList):
        circle.store.open(link)
    with pytest.raises(NotInGroup):
        circle.take_back(import_id)


def test_taking_back_tells_of_changes_and_spares_a_list_that_has_left(circle):
    import_id = circle.read(typed(MARCH, Lena=1), dealt(APRIL, THREE, (0, 18)))
    (kept,), (result,) = circle.open().lists, circle.open().results
    circle.change(members.change_member, circle.id_of("Lena"), name="Helena")
    assert not circle.store.imports.reversal(circle.token, import_id).changed
    circle.change(adopting.release_list, kept.id)
    circle.change(
        results.change_result, result.id, EveningTotals(date=day(MARCH), totals={"Tom": 2})
    )
    with pytest.raises(Conflict):
        circle.take_back(import_id, shown="")
    circle.take_back(import_id, shown=circle.store.imports.reversal(circle.token, import_id).digest)
    assert (circle.totals(), circle.store.open(kept.edit_token).result.played) == ({}, 1)


@pytest.mark.parametrize("seed", range(max(3, draws(20))))
def test_imports_can_be_taken_back_in_any_order(circle, seed):
    rng, ids = Random(seed), []
    circle.type_in(MARCH, Lena=1, Tom=2, Mia=3)
    circle.play(APRIL, THREE, (0, 48))
    before = circle.totals(), circle.everyone()
    for _ in range(4):
        rows = []
        for date in rng.sample([MARCH, APRIL, "2026-05-07"], 2):
            names = rng.sample([*THREE, "Kai", "Udo"], 3)
            games = dealt(date, names, (0, rng.choice([18, 20, 24, 30])), (1, 23))
            rows.append(rng.choice([games, typed(date, **games.totals)]))
        ids += filter(None, [circle.read(*rows, replacing=True)])
    for import_id in rng.sample(ids, len(ids)):
        circle.take_back(import_id)
    assert (circle.totals(), circle.everyone()) == before


def test_a_repeated_import_is_stored_once_and_not_after_it_was_taken_back(circle):
    row = typed(MARCH, Lena=1)
    shown = circle.plan(row).digest
    import_id = circle.read(row, key="once", shown=shown)
    assert circle.read(row, key="once", shown=shown) == import_id
    circle.take_back(import_id)
    with pytest.raises(Conflict):
        circle.read(row, key="once")
    assert circle.totals() == {}


def test_only_what_was_shown_is_stored(circle):
    rows = [typed(MARCH, Lena=1), typed(APRIL, Lena=2)]
    shown = circle.plan(*rows).digest
    circle.type_in(MARCH, Lena=5)
    with pytest.raises(Conflict):
        circle.read(*rows, shown=shown)
    assert circle.totals() == {"Lena": (5, 1)}


def test_a_write_that_comes_between_planning_and_storing_is_seen(circle, monkeypatch):
    prepare = storing.prepare

    def overtaken(*arguments):
        monkeypatch.setattr(storing, "prepare", prepare)
        circle.type_in(MARCH, Lena=1)
        return prepare(*arguments)

    monkeypatch.setattr(storing, "prepare", overtaken)
    circle.read(typed(MARCH, Lena=1), typed(APRIL, Lena=2))
    assert circle.totals() == {"Lena": (3, 2)}


def test_a_deal_that_is_saved_just_before_its_list_would_be_replaced_is_kept(circle, monkeypatch):
    circle.read(dealt(MARCH, THREE, (0, 48)))
    link, prepare = circle.open().lists[0].edit_token, storing.prepare

    def overtaken(*arguments):
        prepared, (deal,) = prepare(*arguments), circle.store.open(link).result.list.deals
        circle.store.correct_deal(link, deal.id, ValueDeal(declarer=0, value=20, won=True))
        return prepared

    monkeypatch.setattr(storing, "prepare", overtaken)
    assert circle.read(dealt(MARCH, THREE, (0, 24)), replacing=True) is None
    assert circle.totals()["Lena"] == (20, 1)


def test_many_results_of_guests_on_one_date_are_not_compared_each_with_each(circle, monkeypatch):
    rows = [typed(MARCH, Kai=n, Udo=-n) for n in range(200)]
    circle.read(*rows, guests={"Kai", "Udo"})
    compared, covers = [], Matcher._covers
    monkeypatch.setattr(Matcher, "_covers", lambda *them: compared.append(1) or covers(*them))
    assert len(circle.plan(*reversed(rows)).matches.skipped) == len(rows)
    assert len(compared) == len(rows)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([typed("1899-12-31", Lena=1)], "Jahr"),
        ([typed(MARCH, Lena=1_000_001)], "Punkte von Lena"),
        ([typed(MARCH, **{"x" * 41: 1})], "40 Zeichen"),
        ([typed(MARCH, Lena=1, LENA=2)], "doppelt"),
        ([typed(MARCH, **{f"Nr. {n}": 1 for n in range(201)})], "200"),
        ([typed(MARCH, **{f"{n}": 1}) for n in range(998)], "höchstens 1000"),
        ([typed(MARCH, Lena=1)] * 10_001, "höchstens 10000"),
    ],
)
def test_the_groups_limits_hold(circle, rows, words):
    before = circle.open().stamp
    with pytest.raises(RuleError, match=words):
        circle.read(typed(APRIL, Lena=1), *rows)
    assert circle.open().stamp == before


def test_what_the_group_has_counts_toward_its_lists(circle, monkeypatch):
    monkeypatch.setattr(planning, "MAX_LISTS", 2)
    circle.type_in("2026-01-08", Lena=1)
    with pytest.raises(RuleError, match="höchstens 2"):
        circle.read(typed(MARCH, Lena=1), typed(APRIL, Lena=2))


def test_a_reader_neither_imports_nor_sees_the_imports(circle):
    reader = circle.open().view_token
    with pytest.raises(ReadOnly):
        circle.store.imports.store(reader, Upload(evenings=[typed(MARCH, Lena=1)]))
    with pytest.raises(ReadOnly):
        circle.store.imports.earlier(reader)


def test_imports_move_with_the_groups_file_and_go_with_the_group(circle):
    circle.type_in(APRIL, Lena=1, Tom=2)
    circle.read(dealt(MARCH, ["Kai", "Tom", "Spieler 3"], (0, 48), absent=["Spieler 3"]))
    rows = dealt(MARCH, ["Kai", "Tom", "Spieler 3"], (0, 24), absent=["Spieler 3"])
    circle.read(rows, typed(APRIL, Lena=5, Tom=2), replacing=True)
    database, totals, everyone = circle.store.database, circle.totals(), circle.everyone()
    file = export_group(database, circle.token)
    assert circle.open().lists[0].id.encode() not in file
    old, circle.token = circle.token, store_group(database, checked_group(read_group_file(file)))
    circle.store.groups.delete(old)
    assert (circle.totals(), circle.everyone()) == (totals, everyone)
    first, second = circle.store.imports.earlier(circle.token)
    circle.take_back(second.id, shown="")
    assert circle.totals() == {"Kai": (48, 1), "Tom": (2, 2), "Lena": (1, 1)}
    circle.take_back(first.id, shown="")
    assert (circle.totals(), set(circle.everyone())) == ({"Tom": (2, 1), "Lena": (1, 1)}, {*THREE})

    damaged = json.loads(file)
    damaged["imports"][1]["added"][1]["replaced"][0]["totals"] = {}
    with pytest.raises(RuleError, match="beschädigt"):
        checked_group(read_group_file(json.dumps(damaged).encode()))
