import { deepEqual, equal } from "node:assert/strict";
import { deal, enter, kinds, row, shown, table, values } from "./table.js";
import { Clock, CREATE_URL, offline, online, Phone, PLAYERS } from "./world.js";

const full = () => Promise.reject(new Error("QuotaExceededError"));

async function alone() {
  const clock = new Clock();
  const phone = new Phone(clock);
  return { clock, phone, keeper: await phone.create({ players: PLAYERS }, { deviceOnly: true }) };
}

export default {
  async "a device-only list keeps its own log and makes no request"() {
    const { clock, phone, keeper } = await alone();
    enter(keeper, 18, 20);
    keeper.correct(deal(22), row(keeper, 0));
    await keeper.stored();
    const again = await phone.reload(keeper);
    again.undo(again.undoable.id);
    await clock.pass(60_000);
    const log = again.changes.map(({ kind, row, pending }) => [kind, row, pending]);
    deepEqual(await again.logPart("limit=50"), {});
    deepEqual(log.at(-1), ["correct", 1, undefined]);
    deepEqual([shown(again), log.length], [[18, 20], 4]);
    deepEqual(again.status, { waiting: 0, stored: true, offline: false, troubles: [] });
    await again.destroy();
    deepEqual([phone.requests, phone.stored.size], [[], 0]);
  },

  async "a device-only list can be shared"() {
    const { server } = await table();
    const { keeper } = await alone();
    enter(keeper, 18);
    await keeper.share(CREATE_URL);
    deepEqual([keeper.deviceOnly, values(server(keeper.links))], [false, [18]]);
  },

  async "an old copy of the page takes nothing back"() {
    const { a, A, clock, state } = await table();
    enter(A, 18);
    await clock.pass(0);
    a.network = offline;
    enter(A, 20);
    await A.stored();
    const again = await a.reload(A, { state });
    deepEqual([shown(again), kinds(again)], [[18, 20], []]);
  },

  async "a list is found by its writing link, and an unknown one is not"() {
    const { a, A, state } = await table(18);
    equal((await a.open({ edit: `${state.links.edit}#liste` })).id, A.id);
    equal(await a.open({ edit: state.links.view }), null);
    equal(await a.open({ id: "unknown" }), null);
  },

  async "the shelf lists the last used first, with what waits"() {
    const { a, A, clock } = await table(18);
    await clock.pass(1);
    const other = await a.create({ players: PLAYERS }, { deviceOnly: true });
    await clock.pass(1);
    a.network = offline;
    enter(A, 20);
    const lists = await A.tab.shelf.lists();
    deepEqual(
      lists.map(({ id, list, deviceOnly, waiting }) => [id, values(list), deviceOnly, waiting]),
      [
        [A.id, [18, 20], false, 1],
        [other.id, [], true, 0],
      ],
    );
  },

  async "two tabs see each other's changes and send each once"() {
    const { b, B, clock, server, apart } = await table(18);
    const other = await b.open({ id: B.id });
    await apart(async () => {
      enter(B, 20);
      other.correct(deal(22), row(other, 0));
      await clock.pass(1000);
      deepEqual(
        [shown(B), shown(other)],
        [
          [22, 20],
          [22, 20],
        ],
      );
    });
    await clock.pass(15_000);
    deepEqual([values(server()), B.changes.length], [[22, 20], 2]);
  },

  async "two tabs of a device-only list are asked about different entries"() {
    const { clock, phone, keeper } = await alone();
    const other = await phone.open({ id: keeper.id });
    enter(keeper, 18);
    enter(other, 20);
    await clock.pass(2000);
    await other.resolve(other.status.troubles[0].id, "both");
    await clock.pass(2000);
    deepEqual(shown(keeper), [18, 20]);
  },

  async "with storage full a list says so and goes on online"() {
    const { a, A, clock, server } = await table();
    a.disk = full;
    a.network = offline;
    enter(A, 18);
    await A.stored();
    deepEqual([A.status.stored, A.tab.shelf.durable], [false, false]);
    a.network = online;
    await clock.pass(5000);
    deepEqual([values(server()), A.status.stored], [[18], true]);
  },

  async "what storage did not take is written once it works again"() {
    const { clock, phone, keeper } = await alone();
    phone.disk = full;
    enter(keeper, 18, 20);
    await clock.pass(0);
    equal(keeper.status.stored, false);
    phone.disk = () => {};
    await clock.pass(2000);
    deepEqual([keeper.status.stored, keeper.tab.shelf.durable], [true, true]);
    deepEqual(shown(await phone.reload(keeper)), [18, 20]);
  },

  async "a copy of a later format is left as it is"() {
    const { a, A, clock, server } = await table();
    const later = JSON.stringify({ format: 2, id: A.id });
    a.stored.set(A.id, later);
    enter(A, 18);
    await clock.pass(0);
    deepEqual([a.stored.get(A.id), values(server())], [later, [18]]);
  },
};
