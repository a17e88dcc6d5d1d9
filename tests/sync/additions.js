// Points rows, and the rules that a list leaves out while they have their default.

import { deepEqual, equal } from "node:assert/strict";
import { enter, kinds, row, table } from "./table.js";

const penalty = (...points) => ({ kind: "points", points, extra: true });
const punish = (keeper, ...points) => keeper.add(penalty(...points), row(keeper, -1).id);
const totals = (keeper) => keeper.result.players.map(({ total }) => total);

export default {
  async "one penalty entered on two phones counts once"() {
    const { A, B, server, apart } = await table(18);
    await apart(() => [A, B].map((keeper) => punish(keeper, 0, -45)));
    deepEqual([server().deals.length, totals(B), kinds(B)], [2, [18, -45, 0], []]);
  },

  async "a penalty and another phone's deal can both stay"() {
    const { A, B, server, apart, choose } = await table(18);
    await apart(() => {
      enter(A, 20);
      punish(B, 0, -45);
    });
    await choose(B, "both");
    deepEqual([server().deals.length, totals(A), A.result.next.dealer], [3, [38, -45, 0], 2]);
  },

  async "a points row corrected to a game keeps none of its numbers"() {
    const { A, server, clock } = await table(18);
    punish(A, 0, -45);
    A.correct({ kind: "passed" }, row(A, -1));
    await clock.pass(1000);
    deepEqual([server().deals[1].kind, totals(A), A.result.played], ["passed", [18, 0, 0], 2]);
  },

  async "a fee is turned on, off and back on by an undo"() {
    const { A, B, server, clock } = await table(18);
    A.settings({ rules: { list_fee_cents: 200, stake_mode: "pairs" } });
    await clock.pass(5000);
    deepEqual(B.changes.at(-1).before, { rules: { list_fee_cents: 0 } });
    B.settings({ rules: { list_fee_cents: 0 } });
    equal("list_fee_cents" in B.result.list.rules, false);
    await clock.pass(5000);
    deepEqual(["list_fee_cents" in server().rules, B.status.waiting], [false, 0]);
    B.undo(B.undoable.id);
    await clock.pass(5000);
    deepEqual([server().rules.list_fee_cents, A.result.kitty_cents, kinds(B)], [200, 600, []]);
  },

  async "two phones set different fees without a conflict"() {
    const { A, B, server, apart } = await table(18);
    await apart(() => {
      A.settings({ rules: { list_fee_cents: 200 } });
      B.settings({ rules: { rank_fee_cents: [0, 50] } });
    });
    deepEqual([server().rules.rank_fee_cents, B.result.kitty_cents, kinds(B)], [[0, 50], 700, []]);
  },
};
