import assert, { deepEqual, equal } from "node:assert/strict";
import { Keeper } from "../../static/js/sync/keeper.js";
import { api, call } from "./bridge.js";
import { deal, enter, kinds, shown, table, values } from "./table.js";
import * as world from "./world.js";

const { forWrites, hanging, loginPage, losingReplies, offline, online, PLAYERS, refusing } = world;
const SETTLED = { waiting: 0, stored: true, offline: false, troubles: [] };

const NO_ANSWERS = {
  "no network": offline,
  "a network that hangs": hanging,
  "a lost reply": losingReplies,
  "a login page": loginPage,
  "foreign JSON": () => ({ status: 200, text: '{"id": "wifi", "changes": []}' }),
  "a proxy's 404": () => ({ status: 404, text: "Not Found" }),
  "a 429": refusing(429, "rate_limit"),
  "a 503": refusing(503, "unavailable"),
};

const survives = (network) => async () => {
  const { a, A, clock, server } = await table();
  a.network = network;
  enter(A, 18, 20);
  await clock.pass(11_000);
  deepEqual([shown(A), A.status.offline, A.status.troubles], [[18, 20], true, []]);
  assert(A.status.waiting && A.status.stored);
  equal(A.outage, [NO_ANSWERS["a 429"], NO_ANSWERS["a 503"]].includes(network));
  a.network = online;
  await clock.pass(25_000);
  deepEqual([values(server()), A.status], [[18, 20], SETTLED]);
};

async function refusedOnce() {
  const all = await table();
  all.a.network = forWrites((request) =>
    request.body.includes('"value":18') ? refusing(422, "invalid")() : call(request),
  );
  enter(all.A, 18, 20);
  await all.clock.pass(5000);
  all.a.network = online;
  return all;
}

export default {
  ...Object.fromEntries(
    Object.entries(NO_ANSWERS).map(([name, network]) => [
      `deals arrive once after ${name}`,
      survives(network),
    ]),
  ),

  async "retries back off, and start at once when the network is back"() {
    const { a, A, clock, server } = await table();
    a.network = offline;
    a.requests = [];
    enter(A, 18);
    await clock.pass(61_000);
    equal(a.requests.length, 8);
    a.network = online;
    A.tab.events.dispatchEvent(new Event("online"));
    await clock.pass(0);
    deepEqual(values(server()), [18]);
  },

  async "another phone's deal shows within two seconds"() {
    const { A, B, clock } = await table();
    enter(A, 18);
    await clock.pass(2000);
    deepEqual(shown(B), [18]);
  },

  async "polls use the ETag, disturb no listener, slow down and stop"() {
    const { a, A, clock } = await table(18);
    const polls = async () => {
      await clock.pass(30_000);
      a.requests = [];
      await clock.pass(60_000);
      assert(a.requests.every(({ headers }) => headers["If-None-Match"]));
      return a.requests.length;
    };
    const unsubscribe = A.subscribe(() => assert.fail("Nothing is new"));
    equal(await polls(), 30);
    unsubscribe();
    A.settings({ length: 1 });
    equal(await polls(), 6);
    A.tab.world.document.hidden = true;
    equal(await polls(), 2);
    A.stop();
    equal(await polls(), 0);
  },

  async "a refused change is kept and shown, across a reload, and lets others pass"() {
    const { a, A, server, choose } = await refusedOnce();
    const again = await a.reload(A);
    const [{ kind, message, mine }] = again.status.troubles;
    deepEqual([kind, message, mine.value], ["refused", "Geht nicht.", 18]);
    deepEqual([shown(again), values(server())], [[20], [20]]);
    await choose(again, "retry");
    deepEqual([values(server()), again.status], [[18, 20], SETTLED]);
  },

  async "a refused change can be discarded"() {
    const { A, server, choose } = await refusedOnce();
    await choose(A, "discard");
    deepEqual([values(server()), A.status], [[20], SETTLED]);
  },

  async "deals for a closed series wait, and go by themselves when it reopens"() {
    const { a, clock, server } = await table();
    const url = world.CREATE_URL.replace("lists", "competitions");
    const series = `${api("POST", url, { title: "Preisskat", players: PLAYERS }).links.api}/series`;
    const [{ links }] = api("POST", series, {}).tables;
    const keeper = await a.open({ state: api("GET", links.api) });
    await clock.pass(0);
    api("PATCH", `${series}/1`, { closed: true });
    enter(keeper, 18, 20);
    await clock.pass(5000);
    const posts = () => a.requests.filter(({ method }) => method === "POST").length;
    const tried = posts();
    await clock.pass(60_000);
    deepEqual([kinds(keeper), shown(keeper), posts()], [["closed"], [18, 20], tried]);
    api("PATCH", `${series}/1`, { closed: false });
    await clock.pass(2000);
    deepEqual([values(server(links)), keeper.status], [[18, 20], SETTLED]);
  },

  async "a list begun offline is created once, with its deals"() {
    const { a, clock, server } = await table();
    a.network = offline;
    const keeper = await a.create({ players: PLAYERS, deals: [deal(18)] });
    enter(keeper, 20);
    deepEqual([keeper.links, keeper.status.waiting], [null, 2]);
    a.network = losingReplies;
    await clock.pass(5000);
    const again = await a.reload(keeper);
    a.network = online;
    await clock.pass(20_000);
    deepEqual([values(server(again.links)), again.status], [[18, 20], SETTLED]);
    equal(api("GET", again.links.api).id, keeper.id);
  },

  async "a refused creation can be tried again"() {
    const { a, clock, server, choose } = await table();
    a.network = refusing(413, "too_large");
    const keeper = await a.create({ players: PLAYERS, deals: [deal(18)] });
    await clock.pass(5000);
    deepEqual(kinds(keeper), ["refused"]);
    a.network = online;
    await choose(keeper, "retry");
    deepEqual(values(server(keeper.links)), [18]);
  },

  async "the start page sends what a closed page left behind"() {
    const { a, A, clock, server } = await table();
    a.network = offline;
    enter(A, 18);
    await clock.pass(0);
    A.tab.closed = true;
    a.network = online;
    const { shelf, world } = await a.tab();
    await Keeper.flushAll(shelf, world);
    deepEqual([values(server()), (await shelf.lists())[0].waiting], [[18], 0]);
  },
};
