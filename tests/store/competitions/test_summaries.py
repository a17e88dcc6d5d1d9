"""Stored summaries equal fresh scoring, and are there when a reader comes."""

import datetime
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import MetaData, delete, event, insert, select, update

from app.documents.competition import SeriesPlan
from app.resources import PACKAGE
from app.rules import PassedDeal, RamschDeal, RuleError, Totals, ValueDeal, score
from app.rules.competition import Terms
from app.rules.moves import Move
from app.rules.standings import lines
from app.rules.statistics import record_of
from app.store import Store, StoreError, backups, migrations, schema, summary_cache
from app.store.competitions import overview
from app.store.competitions.table_lists import TableLists
from tests.store.samples import herz

NAMES = list("ABCDEFGH")
BY_HAND = SeriesPlan(seating="hand", tables=(tuple("ABC"), tuple("DEFG")))


@pytest.fixture
def token(store):
    token = store.competitions.create(Terms(title="Verein", rounds=2), NAMES).edit_token
    for table in store.competitions.add_series(token, BY_HAND).tables:
        store.add_deal(table.edit_token, herz(declarer=1))
    return token


@pytest.fixture
def scored(monkeypatch):
    """The titles of the lists that a reader of a competition had to score."""
    titles = []
    monkeypatch.setattr(overview, "score", lambda one: titles.append(one.title) or score(one))
    return titles


def check(store, token):
    """As a process that has just started reads them, and as this one does."""
    stored = overview.Overview(store.database).open(token)
    assert store.competitions.open(token) == stored
    for series in stored.series:
        for table in series.tables:
            result = score(store.open(table.view_token).result.list)
            ids, summary = [player.id for player in table.players], table.summary
            assert summary.lines == lines(result, ids, closed=series.closed)
            assert summary.seated == store.open(table.view_token).competition.seated(result)
            assert (summary.played, summary.length) == (result.played, result.list.length)
            assert summary.finished == result.finished
            assert summary.paper == (result.list.totals is not None)
            assert summary.started == (summary.paper or bool(result.rows))
            for index, player in enumerate(ids):
                assert summary.record(player) == record_of([(result, index)])


def forget(store):
    with store.database.writing() as connection:
        connection.execute(delete(schema.summaries))


class Club:
    """Every kind of write, each on a table picked at random. Many are refused."""

    def __init__(self, store, token, seed):
        self.store, self.all, self.token = store, store.competitions, token
        self.rng = self.all.rng = Random(seed)
        self.done = Counter()

    def write(self, kind):
        stored = self.all.open(self.token)
        self.series = self.rng.choice(stored.series)
        self.table = self.rng.choice(self.series.tables)
        self.player = self.rng.choice(stored.roster)
        self.at = (self.token, self.series.number, self.table.number)
        self.link = self.table.organiser_token
        with suppress(RuleError, StoreError, IndexError):
            getattr(self, f"write_{kind}")()
            self.done[kind] += 1

    def deal(self):
        player, won = self.rng.randrange(3), self.rng.random() < 0.6
        game = self.rng.choice(["karo", "kreuz", "grand"])
        return self.rng.choice(
            [
                herz(declarer=player, won=won, game=game, spitzen=self.rng.randint(1, 4)),
                ValueDeal(declarer=player, value=48, won=won),
                RamschDeal(players=(player,), augen=70),
                PassedDeal(),
            ]
        )

    def row(self):
        return self.rng.choice(self.store.open(self.link).result.list.deals).id

    def write_deal(self):
        self.store.add_deal(self.table.edit_token, self.deal())

    def write_insertion(self):
        self.store.add_deal(self.link, self.deal(), before=self.row())

    def write_correction(self):
        self.store.correct_deal(self.link, self.row(), self.deal())

    def write_deletion(self):
        self.store.delete_deal(self.link, self.row())

    def write_recount(self):
        self.store.recount(self.link, self.row())

    def write_undo(self):
        self.store.undo(self.link, self.store.open(self.link).changes[-1].id)

    def write_length(self):
        self.store.change_head(self.link, {"length": self.rng.randint(1, 9)})

    def write_list_link(self):
        self.store.replace_link(self.link, self.rng.choice(["edit", "view"]))

    def write_competition_link(self):
        self.token = self.all.replace_link(self.token, self.rng.choice(["edit", "view"]))

    def write_title(self):
        self.all.change_terms(self.token, {"title": f"Verein {self.rng.random()}"})

    def write_rounds(self):
        self.all.change_terms(self.token, {"rounds": self.rng.randint(1, 3)})

    def write_scoring(self):
        scoring = self.rng.choice(["plain", "seeger_fabian", "bierlachs"])
        self.all.change_terms(self.token, {"scoring": scoring})

    def write_rules(self):
        self.all.change_terms(self.token, {"rules": {"grand_base": self.rng.choice([20, 24])}})

    def write_name(self):
        self.all.change_player(self.token, self.player.id, name=f"Name {self.rng.random()}")

    def write_guest(self):
        self.all.change_player(self.token, self.player.id, guest=not self.player.guest)

    def write_series(self):
        self.all.add_series(self.token, SeriesPlan())

    def write_reseating(self):
        number = self.all.add_series(self.token, SeriesPlan()).number
        self.all.reseat_series(self.token, number, SeriesPlan())

    def write_no_series(self):
        series = self.rng.choice(self.all.open(self.token).series[1:])
        self.all.delete_series(self.token, series.number, force=True)

    def write_closing(self):
        self.all.change_series(*self.at[:2], closed=not self.series.closed)

    def write_date(self):
        self.all.change_series(*self.at[:2], date=datetime.date(2026, 1, self.rng.randint(1, 9)))

    def write_seats(self):
        leaves = self.rng.choice([None, *self.table.summary.seated])
        joins = self.rng.choice([None, f"Gast {self.rng.random()}"])
        if joins:
            self.all.add_players(self.token, [joins], guest=True)
        self.all.change_seats(*self.at, leaves=leaves, joins=joins, played=self.rng.random() < 0.5)

    def write_move(self):
        joins = f"Gast {self.rng.random()}"
        self.all.add_players(self.token, [joins], guest=True)
        leaves = self.rng.choice([None, *self.table.summary.seated])
        move = Move(after=self.rng.randint(1, 4), leaves=leaves, joins=joins)
        self.all.set_moves(*self.at, [move])

    def write_no_move(self):
        move = self.rng.choice(self.store.stamp(self.link).place.moves)
        self.all.set_moves(*self.at, [], instead_of=move)

    def write_totals_taken_back(self):
        self.write_totals()
        self.write_undo()

    def write_totals(self):
        won = [self.rng.randint(0, 1) for _ in self.table.players]
        totals = [Totals(game_points=48 * games, won=games, lost=0) for games in won]
        self.all.set_totals(*self.at, totals, length=6, revision=self.table.revision)

    def write_rows(self):
        rows = [self.deal() for _ in range(self.rng.randint(1, 3))]
        self.all.set_rows(*self.at, rows, revision=self.table.revision)


KINDS = [name.removeprefix("write_") for name in vars(Club) if name.startswith("write_")]
# After these, the lists that have rows wait for a reader.
RESCORING = {"scoring", "rules"}


def played(store, token, seed):
    club = Club(store, token, seed)
    for kind in club.rng.sample([*KINDS, *["deal"] * 20], len(KINDS) + 20):
        club.write(kind)
    return club.token


@pytest.mark.parametrize("seed", range(2))
def test_every_write_leaves_summaries_that_equal_fresh_scoring(store, token, scored, seed):
    club = Club(store, token, seed)
    for _ in range(300):
        wanted = [kind for kind in KINDS if club.done[kind] < 2]
        if not wanted:
            break
        kind = club.rng.choice([*wanted, "deal", "deal"])
        scored.clear()
        club.write(kind)
        check(store, club.token)
        assert kind in RESCORING or scored == [], kind
    assert wanted == []


def test_writes_that_nobody_reads_between_carry_no_stale_summary_over(store, token):
    player = store.competitions.open(token).roster[0]
    store.competitions.change_terms(token, {"scoring": "plain"})
    store.competitions.change_player(token, player.id, name="Anna")
    store.competitions.change_terms(token, {"scoring": "seeger_fabian", "rounds": 3})
    store.competitions.change_series(token, 1, closed=True)
    check(store, store.competitions.replace_link(token, "edit"))


@pytest.mark.parametrize("save", ["save", "save_heads", "neither"])
def test_a_new_kind_of_write_leaves_no_stale_summary(store, token, save):
    competition = store.competitions.open(token).stamp.id
    with store.database.writing() as connection:
        lists = TableLists(connection, competition)
        locked = lists.lock_table(1, 1)
        change = (locked, locked.head, replace(locked.place, players=locked.place.players[::-1]))
        if save == "save":
            lists.save(*change)
        elif save == "save_heads":
            lists.save_heads([change])
        else:
            connection.execute(delete(schema.deals).where(schema.deals.c.list_id == locked.id))
    check(store, token)


def test_an_upgrade_scores_each_list_once_for_all_readers(store, token, scored, tmp_path):
    token = played(store, token, 1)
    with closing(Store(f"sqlite:///{tmp_path}/old")) as old:
        with old.database.writing() as target, store.database.reading() as source:
            migrations.upgrade(target, "002")
            released = MetaData()
            released.reflect(target)
            for name in ("competitions", "lists", "deals", "changes"):
                table = schema.metadata.tables[name]
                columns = [table.c[column.name] for column in released.tables[name].c]
                rows = source.execute(select(*columns)).mappings()
                target.execute(insert(table), [dict(row) for row in rows])
        (tmp_path / "before").mkdir()
        old.migrate(tmp_path / "before")
        expected = store.competitions.open(token).series
        scored.clear()
        with ThreadPoolExecutor(8) as threads:
            assert all(
                one.series == expected for one in threads.map(old.competitions.open, [token] * 8)
            )
        check(old, token)
    assert len(scored) == len(set(scored)) == sum(len(series.tables) for series in expected)

    store.competitions.delete(token)
    backups.restore(store.database, *(tmp_path / "before").iterdir(), tmp_path)
    check(store, token)


def test_a_restore_brings_its_own_summaries(store, token, scored, tmp_path):
    table = store.competitions.open(token).series[0].table(1)
    backups.write(store.database, tmp_path / "backup")
    store.add_deal(table.edit_token, herz(won=False))
    check(store, token)
    store.competitions.delete(token)
    backups.restore(store.database, tmp_path / "backup", tmp_path)
    # The same revision as before the restore, with another deal.
    store.add_deal(table.edit_token, herz(won=True))
    check(store, token)
    assert scored == []
    check(store, played(store, token, 2))


def test_summaries_of_other_code_are_not_used(store, token, scored):
    with store.database.writing() as connection:
        connection.execute(update(schema.summaries).values(code="older", body="{}"))
    check(store, token)
    assert len(scored) == 2


@pytest.mark.parametrize(
    "file", ["rules/value.py", "documents/from_json.py", "store/lists/stored.py"]
)
def test_the_code_version_follows_the_code(tmp_path, file):
    copy = shutil.copytree(PACKAGE, tmp_path / "app", ignore=shutil.ignore_patterns("*.pyc", "web"))
    assert summary_cache.code_version(copy) == summary_cache.CODE
    (copy / file).write_bytes((copy / file).read_bytes() + b"\n")
    assert summary_cache.code_version(copy) != summary_cache.CODE


def test_many_lists_are_read_in_several_transactions(store, token, scored, monkeypatch):
    monkeypatch.setattr(overview, "_SUMMARIES_AT_ONCE", 3)
    monkeypatch.setattr(overview, "_SCORED_AT_ONCE", 2)
    for _ in range(3):
        store.competitions.add_series(token, BY_HAND)
    check(store, token)
    forget(store)
    check(store, token)
    check(store, token)
    assert len(scored) == len(set(scored)) == 8


def test_a_save_while_a_reader_scores_keeps_its_own_summary(
    store, token, other_process, monkeypatch
):
    table = store.competitions.open(token).series[0].table(1)
    forget(store)

    def score_beside_a_save(skat_list):
        other_process.add_deal(table.edit_token, herz())
        return score(skat_list)

    monkeypatch.setattr(overview, "score", score_beside_a_save)
    assert other_process.competitions.open(token).series[0].table(1).summary.played == 1
    monkeypatch.setattr(overview, "score", None)
    check(store, token)


def test_reading_goes_on_when_nothing_can_be_written(store, token, other_process, scored):
    expected = store.competitions.open(token)
    forget(store)
    engine = other_process.database.engine
    refusing = {
        "sqlite": "PRAGMA query_only = ON",
        "postgresql": "SET default_transaction_read_only = on",
    }

    @event.listens_for(engine, "connect")
    def refuse_writes(connection, _record):
        connection.execute(refusing[engine.name])
        connection.commit()

    assert other_process.competitions.open(token) == expected
    assert other_process.competitions.open(token) == expected
    assert len(scored) == 2
    with store.database.connected() as connection:
        assert connection.execute(select(schema.summaries)).all() == []


def test_a_players_lists_come_scored(store, token):
    stored = store.competitions.open(token)
    [played_list] = store.competitions.lists_of(token, stored.roster[1].id)
    assert played_list.table == stored.series[0].table(1)
    assert played_list.result.players[played_list.player].total == 80
