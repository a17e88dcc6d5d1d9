// What the behaviour tests share.

import { api } from "./bridge.js";
import { Clock, CREATE_URL, offline, online, Phone, PLAYERS } from "./world.js";

/** Deals are told apart by their value. */
export const deal = (value, more) => ({ kind: "value", declarer: 0, value, won: true, ...more });
export const values = ({ deals }) => deals.map(({ value }) => value);
export const shown = (keeper) => values(keeper.result.list);
export const row = (keeper, index) => keeper.result.list.deals.at(index);
export const kinds = (keeper) => keeper.status.troubles.map(({ kind }) => kind);

export function enter(keeper, ...entered) {
  for (const value of entered) keeper.add(deal(value), row(keeper, -1)?.id ?? null);
}

/** A list on the server, open on the phones `a` and `b` in the keepers `A` and `B`. */
export async function table(...entered) {
  const clock = new Clock();
  const state = api("POST", CREATE_URL, { players: PLAYERS, deals: entered.map((v) => deal(v)) });
  const [a, b] = [new Phone(clock), new Phone(clock)];
  const [A, B] = [await a.open({ state }), await b.open({ state })];
  await clock.pass(0);
  const server = (links = state.links) => api("GET", links.api).list;
  /** Lets `work` happen while b has no network, then brings b back. */
  const apart = async (work) => {
    b.network = offline;
    await work();
    await clock.pass(100);
    b.network = online;
    await clock.pass(5000);
  };
  const choose = async (keeper, choice) => {
    await keeper.resolve(keeper.status.troubles[0].id, choice);
    await clock.pass(20_000);
  };
  return { clock, state, a, b, A, B, server, apart, choose };
}
