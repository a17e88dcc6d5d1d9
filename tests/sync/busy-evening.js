// An evening at which two people also enter the same deal seconds apart, recount, and go on to a
// new list while the old one may still have something to send.

import assert from "node:assert/strict";
import { recount } from "../../static/js/rules/recount.js";
import { keepSending } from "../../static/js/sync/sending.js";
import { successorOf } from "../../static/js/sync/successors.js";
import { api } from "./bridge.js";
import { Evening } from "./evening.js";
import { CREATE_URL, PLAYERS } from "./world.js";

const last = (keeper) => keeper.result.list.deals.at(-1)?.id ?? null;

export class BusyEvening extends Evening {
  /** For each keeper that a user has left: the successor's keeper, and the notes entered there. */
  moved = new Map();
  steps = 0;

  /** Many different deals look alike. */
  deal() {
    return { ...super.deal(), ...(this.random() < 0.5 && { value: 18 }) };
  }

  keepBoth(choices) {
    return choices.includes("end") ? this.pick(["both", "end"]) : "both";
  }

  async act(all, state) {
    const seats = all.filter(({ tabs }) => !this.moved.has(tabs[0]));
    const [keeper, ...others] = [...seats].sort(() => this.random() - 0.5).map((s) => s.tabs[0]);
    const action = this.pick([
      "usual",
      "usual",
      "usual",
      "echo",
      "recount",
      "recount",
      "move on",
      "move on",
    ]);
    this.steps++;
    if (action === "echo" && others.length) {
      const deal = this.deal();
      keeper.add(deal, last(keeper));
      await this.clock.pass(1000 + this.random() * 9000);
      others[0].add(deal, last(others[0]));
    } else if (action === "recount" && keeper) {
      const shifts = recount(keeper.result, 0, ["dealer", "bock"]);
      if (!shifts.length) return;
      keeper.recount(shifts);
    } else if (action === "move on" && keeper && this.steps > 5) await this.moveOn(keeper);
    else return keeper && super.act(seats, state);
    this.count(action);
  }

  async moveOn(keeper) {
    const { shelf, world } = keeper.tab;
    let next;
    successorOf(keeper, { players: PLAYERS }, { shelf, createUrl: CREATE_URL }, world).then(
      (opened) => (next = opened),
    );
    while (!next) await this.clock.pass(50);
    if (keeper.status.waiting) this.count("left unsent");
    keeper.stop();
    next.start();
    keepSending(shelf, Object, () => next.id, world);
    const note = `next ${++this.counter}`;
    next.add({ kind: "value", declarer: 0, value: this.value(), won: true, note }, last(next));
    this.moved.set(keeper, { next, note });
  }

  /** A list that was left is only looked at, for its questions. */
  attend(keeper) {
    if (this.moved.has(keeper)) keeper.stored();
    else super.attend(keeper);
  }

  async play() {
    const state = await super.play();
    const moved = [...this.moved.values()];
    for (let round = 0; moved.some(({ next }) => next.status.waiting); round++) {
      assert.ok(round < 20, JSON.stringify(moved.map(({ next }) => next.status)));
      for (const { next } of moved) next.resolve(next.status.troubles[0]?.id, "both");
      await this.clock.pass(30_000);
    }
    const offered = api("GET", state.links.api).links.next;
    assert.equal(Boolean(offered), moved.length > 0);
    for (const { next, note } of moved) {
      assert.equal(next.rival ?? next.links.edit, offered);
      const { deals } = api("GET", next.links.api).list;
      assert.equal(deals.filter((deal) => deal.note === note).length, 1, note);
      this.count(next.rival ? "second successor" : "successor");
    }
  }
}
