// Three phones keep one list over a bad network. Each deal carries a number of its own in its
// note, so that one that is missing or doubled shows.

import assert from "node:assert/strict";
import { RuleError } from "../../static/js/rules/errors.js";
import { api } from "./bridge.js";
import {
  Clock,
  CREATE_URL,
  Gateway,
  hanging,
  loginPage,
  offline,
  Phone,
  PLAYERS,
  refusing,
} from "./world.js";

const STEPS = 9;

function generator(seed) {
  let state = Math.imul(seed + 1, 2654435761) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export class Evening {
  clock = new Clock();
  gateway = new Gateway(this.clock);
  rough = true;
  /** The notes of all deals that were shown as saved, and of those that a user gave up. */
  entered = new Set();
  givenUp = new Set();
  /** For a value or title that a correction wrote: whether a user has knowingly replaced it. */
  written = new Map();
  counter = 0;

  constructor(seed, tally) {
    this.random = generator(seed);
    this.count = (what) => {
      tally[what] = (tally[what] ?? 0) + 1;
    };
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  async network(seat, request, signal) {
    const { clock, random } = this;
    const deliver = () => this.gateway.network(request, signal);
    if (!this.rough) return deliver();
    if (seat.away) return offline();
    const fates = ["dropped", "hanging", "login", "busy", "unanswered", "repeated", "late"];
    const fate = random() < 0.4 ? this.pick(fates) : "delivered";
    this.count(fate);
    if (fate === "dropped") return offline();
    if (fate === "hanging") return hanging();
    if (fate === "login") return loginPage();
    if (fate === "busy") return refusing(this.pick([429, 503]), "unavailable")();
    await clock.sleep(random() * (fate === "late" ? 25_000 : 300));
    if (fate === "repeated") clock.after(random() * 20_000, deliver);
    const reply = await deliver();
    await clock.sleep(random() * 300);
    return fate === "unanswered" ? offline() : reply;
  }

  async seat(state) {
    const seat = { phone: new Phone(this.clock), away: this.random() < 0.3, words: {} };
    seat.phone.network = (request, signal) => this.network(seat, request, signal);
    seat.tabs = [await seat.phone.open({ state })];
    if (this.random() < 0.2) seat.tabs.push(await seat.phone.open({ state }));
    // Slow storage lets the transactions of two tabs interleave with everything else.
    seat.phone.disk = () => this.rough && !seat.loading && this.clock.sleep(this.random() * 50);
    for (const keeper of seat.tabs) keeper.tab.world.document.hidden = this.random() < 0.7;
    return seat;
  }

  deal() {
    const note = `deal ${++this.counter}`;
    this.entered.add(note);
    return { kind: "value", declarer: this.pick([0, 1, 2]), value: this.value(), won: true, note };
  }

  /** A game value of its own for each of the first twenty numbers. */
  value() {
    return 12 * (2 + (this.counter % 20));
  }

  /** The user saw `side` and chose to do away with it. */
  replace(side, next) {
    if (side?.note && side.note !== next?.note) this.givenUp.add(side.note);
    const word = side?.title ?? side?.value;
    if (this.written.has(word)) this.written.set(word, true);
  }

  /** A user's later word on a row replaces his earlier ones, even those that a conflict hides. */
  write(seat, row, word) {
    seat.words[row] ??= [];
    for (const earlier of seat.words[row]) this.written.set(earlier, true);
    if (!word) return;
    seat.words[row].push(word);
    this.written.set(word, false);
  }

  async act(seats, state) {
    const seat = this.pick(seats);
    const keeper = this.pick(seat.tabs);
    const { deals } = keeper.result.list;
    const seen = this.pick(deals.slice(-2));
    const rare = ["insert", "remove", "undo", "title", "reload", "walk"];
    const action = this.pick(["add", "add", "add", "both add", "correct", "correct", ...rare]);
    if (action === "add") keeper.add(this.deal(), deals.at(-1)?.id ?? null);
    else if (action === "both add") {
      const deal = this.deal();
      // Only those who see the same list are entering the same row.
      const others = seats.flatMap(({ tabs }) => tabs).filter((other) => other !== keeper);
      const other = others.find(({ result }) => rows(result.list) === rows({ deals }));
      for (const writer of [keeper, other])
        writer?.add(deal, writer.result.list.deals.at(-1)?.id ?? null);
      if (other) this.count("equal entries");
    } else if (action === "title") {
      const title = `title ${++this.counter}`;
      this.replace({ title: keeper.result.list.title });
      this.write(seat, "title", title);
      keeper.settings({ title });
    } else if (action === "walk") seat.away = !seat.away;
    else if (action === "reload") {
      await this.clock.pass(110);
      while (!keeper.status.stored) await this.clock.pass(50);
      seat.loading = true;
      const where = this.pick([{ state }, { id: state.id }]);
      seat.tabs[seat.tabs.indexOf(keeper)] = await seat.phone.reload(keeper, where);
      seat.loading = false;
    } else if (action === "undo" && keeper.undoable) {
      const { id, after, before, recount } = keeper.undoable;
      try {
        keeper.undo(id);
      } catch (error) {
        if (error instanceof RuleError) return;
        throw error;
      }
      if (!recount) {
        this.replace(after, before);
        this.write(seat, after?.note);
      }
    } else if (!seen) return;
    else if (action === "insert") keeper.insert(this.deal(), seen.id);
    else if (action === "remove") {
      this.replace(seen);
      this.write(seat, seen.note);
      keeper.remove(seen);
    } else if (action === "correct") {
      this.counter++;
      const value = this.value();
      this.replace(seen, seen);
      this.write(seat, seen.note, value);
      keeper.correct({ ...seen, value }, seen);
    }
    this.count(action);
  }

  /** Different deals are both kept; between two versions of one, the user chooses at random. */
  answer(keeper) {
    const [trouble] = keeper.status.troubles;
    if (!trouble) return;
    const { id, kind, choices, mine, theirs } = trouble;
    assert.equal(kind, "conflict", JSON.stringify(trouble));
    let choice = this.pick(["mine", "theirs"]);
    if (choices.includes("both") && mine.note !== theirs.note) choice = this.keepBoth(choices);
    // Nobody enters a deal again that he can see further down in the list.
    const listed = keeper.result.list.deals.some(({ note }) => note === mine?.note);
    if (listed && mine.note !== theirs?.note) choice = "theirs";
    if (choice === "mine") this.replace(theirs, mine);
    if (choice === "theirs") this.replace(mine, listed ? mine : theirs);
    this.count(choice);
    keeper.resolve(id, choice);
  }

  keepBoth() {
    return "both";
  }

  /** Keeps a phone's list going while the network is good. */
  attend(keeper) {
    if (keeper.status.waiting) keeper.sync();
  }

  async play() {
    const first = [this.deal(), this.deal()];
    const state = api("POST", CREATE_URL, { players: PLAYERS, deals: first });
    const seats = [await this.seat(state), await this.seat(state), await this.seat(state)];
    const keepers = () => seats.flatMap(({ tabs }) => tabs);
    for (let step = 0; step < STEPS; step++) {
      await this.act(seats, state);
      await this.clock.pass(this.random() ** 3 * 4000);
      if (this.random() < 0.5) this.answer(this.pick(seats).tabs[0]);
    }
    this.rough = false;
    for (const keeper of keepers()) keeper.tab.world.document.hidden = true;
    const end = this.clock.now + 26_000;
    while (keepers().some(({ status }) => status.waiting)) {
      assert.ok(
        this.clock.now < end + 600_000,
        JSON.stringify(keepers().map(({ status }) => status)),
      );
      for (const { tabs } of seats) this.answer(tabs[0]);
      for (const keeper of keepers()) this.attend(keeper);
      await this.clock.pass(5000);
    }
    for (const keeper of keepers()) keeper.stop();
    await this.clock.pass(60_000);
    for (const keeper of keepers()) await keeper.sync();
    this.check(api("GET", state.links.api), keepers());
    return state;
  }

  check({ list, result, changes }, keepers) {
    const story = `\n${changes.map((change) => JSON.stringify(change)).join("\n")}`;
    const totals = ({ players }) => players.map(({ total }) => total);
    for (const keeper of keepers) {
      assert.deepEqual(keeper.status, { waiting: 0, stored: true, offline: false, troubles: [] });
      assert.deepEqual(keeper.result.list, list);
      assert.deepEqual(totals(keeper.result), totals(result));
    }
    const notes = list.deals.map(({ note }) => note);
    assert.equal(new Set(notes).size, notes.length, `Doubled: ${notes}${story}`);
    for (const note of this.entered) {
      assert.ok(notes.includes(note) || this.givenUp.has(note), `Missing: ${note}${story}`);
    }
    const standing = [list.title, ...list.deals.map(({ value }) => value)];
    for (const [word, replaced] of this.written) {
      assert.ok(replaced || standing.includes(word), `Overwritten: ${word}${story}`);
    }
  }
}

const rows = ({ deals }) =>
  JSON.stringify(deals.map(({ note, value, dealer }) => [note, value, dealer]));
