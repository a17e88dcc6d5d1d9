import assert, { deepEqual, equal } from "node:assert/strict";
import { RuleError } from "../../static/js/rules/errors.js";
import { deal, enter, row, shown, table, values } from "./table.js";
import { hanging, Phone, PLAYERS } from "./world.js";

export default {
  async "a deal shows before anything is stored or sent"() {
    const { a, A } = await table();
    a.network = a.disk = hanging;
    const heard = [];
    A.subscribe(() => heard.push(A.result.players[0].total));
    enter(A, 18);
    deepEqual(heard, [18]);
    deepEqual(A.status, { waiting: 1, stored: false, offline: false, troubles: [] });
    equal(A.changes.at(-1).pending, true);
  },

  async "a change against the rules throws and changes nothing"() {
    const { A } = await table(18);
    assert.throws(() => A.add(deal(18, { declarer: 7 }), row(A, 0).id), RuleError);
    assert.throws(() => A.correct(deal(19), row(A, 0)), RuleError);
    assert.throws(() => A.settings({ players: ["Tom", "Tom", "Mia"] }), RuleError);
    assert.throws(() => A.undo("unknown"), RuleError);
    deepEqual([shown(A), A.status.waiting], [[18], 0]);
  },

  async "a full list takes no more deals"() {
    const { A } = await table(...Array(1000).fill(18));
    assert.throws(() => enter(A, 20), /höchstens 1000/);
    equal(A.status.waiting, 0);
  },

  async "a deal is sent with its id and its place at the table"() {
    const { a, A, clock } = await table(18);
    enter(A, 20);
    await clock.pass(0);
    const { id, table: seats, dealer, bock, ramsch_slot } = JSON.parse(a.requests.at(-1).body);
    deepEqual([id, seats, dealer, bock, ramsch_slot], [row(A, 1).id, [0, 1, 2], 1, false, false]);
  },

  async "a correction keeps the row's place and the fields of a later release"() {
    const { clock } = await table();
    const deals = [deal(18, { dealer: 2, note: "alt", trumpf: { neu: 1 } })];
    const keeper = await new Phone(clock).create({ players: PLAYERS, deals }, { deviceOnly: true });
    keeper.correct({ kind: "passed" }, row(keeper, 0));
    const { kind, dealer, note, value, trumpf } = row(keeper, 0);
    deepEqual([kind, dealer, note, value, trumpf], ["passed", 2, undefined, undefined, { neu: 1 }]);
  },

  async "a double tap saves once"() {
    const { A, clock, server } = await table();
    A.add(deal(18), null);
    A.add(deal(18), null);
    deepEqual(shown(A), [18]);
    await clock.pass(0);
    deepEqual(values(server()), [18]);
  },

  async "saving what is there already is no change"() {
    const { A } = await table(18);
    A.correct(deal(18), row(A, 0));
    A.settings({ title: " ", players: PLAYERS, rules: { kontra: false } });
    deepEqual([A.status.waiting, A.changes], [0, []]);
  },

  async "every kind of change made offline arrives, and undoing walks back through them"() {
    const { B, server, apart, state } = await table(18, 20);
    await apart(() => {
      enter(B, 22);
      B.insert(deal(24), row(B, 1).id);
      B.correct(deal(27), row(B, 0));
      B.remove(row(B, 2));
      B.settings({ players: [...PLAYERS, "Uwe"], table: [3, 0, 1, 2], rules: { kontra: true } });
    });
    deepEqual(
      [values(server()), server().table],
      [
        [27, 24, 22],
        [3, 0, 1, 2],
      ],
    );
    await apart(() => {
      while (B.undoable) B.undo(B.undoable.id);
      deepEqual(B.result.list, state.list);
    });
    deepEqual([server(), B.changes.length, B.status.troubles], [state.list, 10, []]);
  },

  async "a change can be undone before it is sent, and the undo undone"() {
    const { B, server, apart } = await table();
    await apart(() => {
      enter(B, 18);
      const added = B.undoable.id;
      B.undo(added);
      equal(B.undoable, null);
      B.undo(B.changes.at(-1).id);
      equal(B.undoable.id, added);
    });
    deepEqual(values(server()), [18]);
  },

  async "an older part of the log can restore a change older than the last fifty"() {
    const { A, clock, server } = await table(18, 20);
    A.remove(row(A, 0));
    enter(A, ...Array(50).fill(24));
    await clock.pass(0);
    const { changes: log } = await A.logPart(`before=${A.changes[0].id}`);
    deepEqual([A.changes.length, log.length], [50, 1]);
    A.undo(log[0].id);
    await clock.pass(0);
    deepEqual(values(server()).slice(0, 3), [18, 20, 24]);
  },
};
