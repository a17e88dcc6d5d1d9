import assert, { deepEqual, equal, notEqual } from "node:assert/strict";
import { api, call } from "./bridge.js";
import { deal, enter, kinds, row, shown, table, values } from "./table.js";
import { forWrites, losingReplies, offline, online } from "./world.js";

async function lost() {
  const all = await table(18);
  await all.apart(async () => {
    await all.A.destroy();
    enter(all.B, 20);
  });
  deepEqual([kinds(all.B), shown(all.B)], [["lost"], [18, 20]]);
  return all;
}

/** The server goes back from [22, 24, 27] to [18, 20, 24], while 30 waits on phone b. */
async function rewound(operator, meanwhile) {
  const all = await table(18, 20, 24);
  const { A, B, clock, apart } = all;
  call({ operator: "backup" });
  A.correct(deal(22), row(A, 0));
  A.remove(row(A, 1));
  enter(A, 27);
  A.settings({ title: "Neu" });
  await clock.pass(2000);
  await apart(() => {
    call({ operator });
    meanwhile?.(all.state.links.api);
    enter(B, 30);
  });
  deepEqual([kinds(B), shown(B)], [["rewound"], [22, 24, 27, 30]]);
  return all;
}

export default {
  async "a lost list can be sent again"() {
    const { B, server, choose } = await lost();
    await choose(B, "send");
    deepEqual([values(server(B.links)), kinds(B)], [[18, 20], []]);
  },

  async "a lost list can stay on the device"() {
    const { b, B, clock, choose } = await lost();
    await choose(B, "keep");
    b.requests = [];
    enter(B, 22);
    await clock.pass(60_000);
    deepEqual([B.deviceOnly, B.links, shown(B), b.requests], [true, null, [18, 20, 22], []]);
  },

  async "a lost list can be given up"() {
    const { a, b, B, choose } = await lost();
    await choose(B, "theirs");
    deepEqual([a.stored.size, b.stored.size], [0, 0]);
  },

  async "the new link heals a list that was lost by its replacement"() {
    const { b, A, B, clock, server, apart } = await table();
    await apart(async () => {
      await A.replaceLink("edit");
      enter(B, 18);
    });
    deepEqual(kinds(B), ["lost"]);
    const again = await b.reload(B, { state: api("GET", A.links.api) });
    await clock.pass(0);
    deepEqual([values(server(A.links)), kinds(again)], [[18], []]);
  },

  async "a phone that was locked out sends its copy as another list"() {
    const { b, A, B, server, apart, choose } = await table(18);
    await apart(async () => {
      await A.replaceLink("edit");
      enter(B, 20);
    });
    await choose(B, "send");
    notEqual(B.id, A.id);
    deepEqual([values(server(A.links)), values(server(B.links))], [[18], [18, 20]]);
    deepEqual([...b.stored.keys()], [B.id]);
  },

  async "a lost reply to replacing the link locks nobody out"() {
    const { a, A, clock, state, server } = await table(18);
    a.network = forWrites(losingReplies);
    await assert.rejects(A.replaceLink("edit"), /Keine Verbindung/);
    const again = await a.reload(A, { state });
    a.network = online;
    await clock.pass(20_000);
    notEqual(again.links.api, state.links.api);
    deepEqual([values(server(again.links)), kinds(again)], [[18], []]);
  },

  async "without a network a shared list is not deleted"() {
    const { a, A } = await table(18);
    a.network = offline;
    await assert.rejects(A.destroy(), /Keine Verbindung/);
    equal(a.stored.size, 1);
  },

  async "two phones bring a restored server up to date, once"() {
    const { A, B, server, choose } = await rewound("restore");
    await choose(B, "send");
    await choose(A, "send");
    deepEqual([values(server()), server().title], [[22, 24, 27, 30], "Neu"]);
    deepEqual([A.result.list, kinds(A), kinds(B)], [server(), [], []]);
  },

  async "the server's older list can be accepted"() {
    const { B, server, choose } = await rewound("copy_back");
    await choose(B, "theirs");
    deepEqual([shown(B), values(server()), kinds(B)], [[18, 20, 24], [18, 20, 24], []]);
  },

  async "a rewind shows even when the revision has caught up"() {
    const { B, choose } = await rewound("copy_back", (url) => {
      for (let length = 10; length < 16; length++) api("PATCH", url, { length });
    });
    await choose(B, "keep");
    deepEqual([B.deviceOnly, shown(B)], [true, [22, 24, 27, 30]]);
  },

  async "a restore that lost nothing is no trouble"() {
    const { A, clock, server } = await table();
    enter(A, 18);
    await clock.pass(0);
    call({ operator: "backup" });
    call({ operator: "restore" });
    enter(A, 20);
    await clock.pass(2000);
    deepEqual([values(server()), kinds(A)], [[18, 20], []]);
  },
};
