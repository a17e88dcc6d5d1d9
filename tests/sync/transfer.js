// A transfer brings lists to a phone that may have them already.

import { deepEqual, equal } from "node:assert/strict";
import { checkedParcel, lightened, packed } from "../../static/js/transfer/parcel.js";
import { unpackLists } from "../../static/js/transfer/unpacking.js";
import { deal, enter, kinds, row, shown, table, values } from "./table.js";
import { CREATE_URL, offline, online, Phone, PLAYERS } from "./world.js";

const HOME = CREATE_URL.replace("api/v1/lists", "");

const parcelOf = (phone) => packed([...phone.stored.values()].map(JSON.parse), HOME);

/** Unpacks the parcel on the phone, and returns what became of each list. */
async function unpack(parcel, phone) {
  const read = (id) => (phone.stored.has(id) ? JSON.parse(phone.stored.get(id)) : undefined);
  const database = {
    all: async () => [...phone.stored.keys()].map(read),
    async change(id, rewrite) {
      await phone.disk();
      const copy = rewrite(read(id));
      if (copy) phone.stored.set(id, JSON.stringify(copy));
    },
  };
  const checked = checkedParcel(JSON.parse(JSON.stringify(parcel)), HOME, "Datei");
  const items = await unpackLists(checked, database, (await phone.tab()).world);
  return items.map(({ fate }) => fate);
}

const held = async (phone) =>
  (await (await phone.tab()).shelf.lists()).map(({ list }) => `${values(list)}`).sort();

/** A device-only list of [18] on the phone `a`, which has also been taken to `b`. */
async function onBoth() {
  const { clock, server } = await table();
  const [a, b] = [new Phone(clock), new Phone(clock)];
  const A = await a.create({ players: PLAYERS }, { deviceOnly: true });
  enter(A, 18);
  await A.stored();
  deepEqual(await unpack(parcelOf(a), b), ["new"]);
  return { clock, server, a, b, A, B: await b.open({ id: A.id }) };
}

export default {
  async "a list that the server lacks is created once, whichever phone sends it"() {
    const { clock, server } = await table();
    const [a, b] = [new Phone(clock), new Phone(clock)];
    a.network = offline;
    const A = await a.create({ players: PLAYERS });
    enter(A, 18);
    await A.stored();
    const parcel = parcelOf(a);
    await unpack(parcel, b);
    const B = await b.open({ id: A.id });
    await clock.pass(1000);
    enter(B, 20);
    await clock.pass(1000);
    a.network = online;
    await clock.pass(20_000);
    deepEqual([A.links, values(server(B.links)), kinds(A)], [B.links, [18, 20], []]);
    deepEqual(await unpack(parcel, b), ["known"]);
  },

  async "what waits on both phones is kept, and a conflict is asked about once"() {
    const { a, b, A, B, clock, server, choose } = await table(18);
    a.network = b.network = offline;
    A.settings({ title: "Alt" });
    enter(A, 20);
    enter(B, 22);
    await clock.pass(100);
    deepEqual(await unpack(parcelOf(a), b), ["joined"]);
    b.network = online;
    await clock.pass(20_000);
    deepEqual([server().title, kinds(B)], ["Alt", ["conflict"]]);
    await choose(B, "theirs");
    deepEqual([await unpack(parcelOf(a), b), values(server())], [["known"], [18, 22]]);
  },

  async "a later state comes along, and what waits here stays"() {
    const { a, b, A, B, clock } = await table(18);
    b.network = offline;
    B.correct(deal(22), row(B, 0));
    enter(A, 20);
    await clock.pass(100);
    deepEqual([await unpack(parcelOf(a), b), await held(b)], [["joined"], ["22,20"]]);
  },

  async "a link carries only the address of a list that the server has"() {
    const { a, A, clock } = await table(18);
    const [parcel, b, c] = [lightened(parcelOf(a)), new Phone(clock), new Phone(clock)];
    deepEqual(parcel.copies, []);
    deepEqual([await unpack(parcel, b), await held(b)], [["new"], ["18"]]);
    await A.destroy();
    deepEqual([await unpack(parcel, c), await held(c)], [["gone"], []]);
  },

  async "a link mends a list whose writing link was replaced"() {
    const { a, b, A, B, clock, server } = await table(18);
    b.network = offline;
    await A.replaceLink("edit");
    enter(B, 20);
    b.network = online;
    await clock.pass(20_000);
    deepEqual(kinds(B), ["lost"]);
    deepEqual(await unpack(lightened(parcelOf(a)), b), ["joined"]);
    await clock.pass(20_000);
    deepEqual([kinds(B), values(server(A.links))], [[], [18, 20]]);
  },

  async "of two device-only copies, the one that has gone on counts"() {
    const { a, b, A } = await onBoth();
    const earlier = parcelOf(b);
    enter(A, 20);
    await A.stored();
    deepEqual([await unpack(earlier, a), await held(a)], [["known"], ["18,20"]]);
    deepEqual([await unpack(parcelOf(a), b), await held(b)], [["joined"], ["18,20"]]);
  },

  async "device-only copies that went different ways both stay, once each"() {
    const { a, b, A, B } = await onBoth();
    enter(B, 22);
    await B.stored();
    for (const [value, fate, second] of [
      [20, "both", "18,20"],
      [24, "joined", "18,20,24"],
    ]) {
      enter(A, value);
      await A.stored();
      deepEqual([await unpack(parcelOf(a), b), await unpack(parcelOf(a), b)], [[fate], ["known"]]);
      deepEqual(await held(b), [second, "18,22"]);
    }
  },

  async "a list that was shared since takes the place of its device-only copy"() {
    const { a, b, B } = await onBoth();
    await B.share(CREATE_URL);
    B.correct(deal(22), row(B, 0));
    await B.stored();
    deepEqual([await unpack(parcelOf(a), b), shown(B)], [["known"], [22]]);
    deepEqual([await unpack(parcelOf(b), a), await held(a)], [["both"], ["18", "22"]]);
  },

  async "a parcel's links lead to our own server only"() {
    const { a } = await table(18);
    const elsewhere = JSON.stringify(parcelOf(a)).replaceAll(HOME, "https://verein.test/skat/");
    deepEqual(checkedParcel(JSON.parse(elsewhere), HOME, "Datei").copies, parcelOf(a).copies);
  },

  async "full storage is reported for each list"() {
    const { a, clock } = await table(18);
    const b = new Phone(clock);
    b.disk = () => Promise.reject(new Error("QuotaExceededError"));
    deepEqual(await unpack(parcelOf(a), b), ["unstored"]);
    equal(b.stored.size, 0);
  },
};
