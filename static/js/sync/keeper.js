/** One list as the screens see it: changed at once, then stored, then sent. See docs/sync.md. */

/** @import {Shelf} from "./shelf.js" */
/** @import {Act, Change, Choice, Deal, Edit, Copy, Json, List, Pending} from "./types.js" */
/** @import {World} from "./types.js" */
import { t } from "../common/language.js";
import { RuleError } from "../rules/errors.js";
import { bare, newCopy, reopened, unsentState } from "./copy.js";
import { Courier } from "./courier.js";
import { randomId } from "./ids.js";
import { heardOf, isNew, newsIn } from "./news.js";
import { enqueued, scored, undoableOf, viewOf } from "./outbox.js";
import { Pace } from "./pace.js";
import { indexAfter, indexOf } from "./plan.js";
import {
  addition,
  correction,
  headChange,
  record,
  reversal,
  withDeleted,
  withDoubles,
  withUnseen,
  writtenBy,
} from "./records.js";
import { recountFields } from "./recounts.js";
import { isStored, troublesOf, waitingIn } from "./status.js";
import { NO_CONNECTION } from "./wire.js";

const BROWSER = /** @type {World} */ (globalThis);

const OVERTAKEN = t`Das lässt sich nicht mehr zurücknehmen: Es wurde inzwischen wieder geändert. Bitte erst die spätere Änderung zurücknehmen, oder es direkt ändern.`;

const unloaded = () => Promise.reject(new Error(NO_CONNECTION));
const loadChoices = () => import("./choices.js").catch(unloaded);
const loadLinks = () => import("./links.js").catch(unloaded);

export class Keeper {
  #shelf;
  #world;
  #courier;
  #pace;
  #copy;
  #view;
  #shown = "";
  /** @type {Change[]} */
  #older = [];
  /** @type {Set<(act?: Act) => void>} */
  #listeners = new Set();

  /**
   * @param {Shelf} shelf
   * @param {{state?: any, etag?: string, id?: string, edit?: string}} where The ETag is the state's.
   * @param {World} [world]
   * @returns {Promise<Keeper | null>} Null if the device doesn't know the list.
   */
  static async open(shelf, { state, etag, id = state?.id, edit }, world = BROWSER) {
    // Storage that has just failed is not waited for, if the page came with the list's state.
    const known = id
      ? (shelf.durable || !state) && (await shelf.find(id))
      : edit &&
        (await shelf.copies()).find((it) => it.confirmed.links?.edit === edit.split(/[?#]/)[0]);
    /** @type {Copy} */
    const copy = known || (state && newCopy(state.id, bare(state)));
    if (!copy) return null;
    const keeper = new Keeper(shelf, copy, world);
    const time = world.Date.now();
    // For a list that is new on this device, the times in its log say which changes are news.
    const news = known
      ? []
      : copy.confirmed.changes.filter(({ at }) => isNew(Date.parse(at), time));
    keeper.#use((now) =>
      state ? reopened({ ...now, heard: heardOf(now, news, time) }, bare(state), time) : now,
    );
    const { confirmed, outbox } = keeper.#copy;
    if (etag && confirmed.list === state.list && !outbox.length) keeper.#courier.heard(etag);
    return keeper;
  }

  /**
   * @param {Shelf} shelf
   * @param {Json} list
   * @param {{deviceOnly?: boolean, createUrl?: string, follows?: string}} options `follows` is the
   *   id of the list whose successor this is.
   * @param {World} [world]
   */
  static async create(
    shelf,
    list,
    { deviceOnly = false, createUrl = "", follows },
    world = BROWSER,
  ) {
    const deals = (list.deals ?? []).map((/** @type {Json} */ deal) => ({
      ...deal,
      id: deal.id ?? randomId(),
    }));
    const checked = /** @type {List} */ (scored({ ...list, deals }).list);
    const copy = { ...newCopy(randomId(), unsentState(checked)), deviceOnly };
    if (!deviceOnly) copy.creation = { key: randomId(), url: createUrl, follows };
    if (follows) {
      const next = { id: copy.id, at: world.Date.now() };
      shelf.edit(follows, (now) => ({ ...now, next }));
      shelf.save(follows);
    }
    const keeper = new Keeper(shelf, copy, world);
    keeper.#change((now) => now);
    if (shelf.durable) await keeper.stored();
    return keeper;
  }

  /**
   * One round for each list that has something waiting.
   * @param {Shelf} shelf
   * @param {World} [world]
   * @param {string} [except] The id of a list that has a keeper already.
   * @returns {Promise<Keeper[]>} The lists that still have something waiting.
   */
  static async flushAll(shelf, world = BROWSER, except = "") {
    const due = (await shelf.copies()).filter(
      (copy) => copy.id !== except && !copy.deviceOnly && waitingIn(copy),
    );
    const rounds = due.map(async (copy) => {
      const keeper = new Keeper(shelf, copy, world);
      await keeper.sync();
      return keeper;
    });
    return (await Promise.allSettled(rounds)).flatMap((round) =>
      "value" in round && round.value.status.waiting ? round.value : [],
    );
  }

  /**
   * @param {Shelf} shelf
   * @param {Copy} copy
   * @param {World} world
   */
  constructor(shelf, copy, world) {
    this.#copy = shelf.load(copy);
    this.#shelf = shelf;
    this.#world = world;
    this.#view = viewOf(this.#copy);
    this.#courier = new Courier(world, {
      copy: () => shelf.peek(this.id)?.copy,
      edit: (edit) => this.#edit(edit),
      save: async () => {
        const saving = this.stored();
        if (shelf.durable) await saving;
      },
      renew: async () => {
        const { id } = this;
        this.#copy = { ...this.#copy, id: randomId() };
        shelf.load(this.#copy);
        this.#use((now) => now);
        await this.stored();
        if (shelf.durable) await shelf.forget(id);
      },
      sent: async (id) => {
        const other = await shelf.find(id);
        if (other?.creation) await new Keeper(shelf, other, world).sync();
        return shelf.peek(id)?.copy ?? other;
      },
    });
    this.#pace = new Pace(world, () => this.sync(), this.#courier.listen);
  }

  get id() {
    return this.#copy.id;
  }

  get result() {
    return this.#view.result;
  }

  get links() {
    return this.#copy.confirmed.links;
  }

  get competition() {
    return this.#copy.confirmed.competition;
  }

  get deviceOnly() {
    return this.#copy.deviceOnly;
  }

  get changes() {
    return this.#view.changes;
  }

  get undoable() {
    return undoableOf(this.changes);
  }

  /** What other devices have changed in the last half minute, oldest first. */
  get news() {
    return newsIn(this.#copy, this.#world.Date.now());
  }

  get missteps() {
    return this.#copy.missteps ?? [];
  }

  forgetMissteps() {
    if (this.missteps.length) this.#edit(({ missteps, ...now }) => now);
  }

  /** Whether this device has entered or changed that row, or seen it go. @param {string} id */
  hasHandled(id) {
    return id in this.#copy.behind;
  }

  /** The successor that this device has begun, and when. */
  get next() {
    return this.#copy.next;
  }

  /** The writing link of a list that another device began in place of this one. */
  get rival() {
    return this.#copy.rival;
  }

  get status() {
    return {
      waiting: waitingIn(this.#copy),
      stored: isStored(this.#copy, this.#shelf.peek(this.id)?.saved),
      offline: !this.deviceOnly && this.#courier.failures > 0,
      troubles: troublesOf(this.#copy, this.#view),
    };
  }

  /** Whether `status.offline` is the server's fault. */
  get outage() {
    return this.#courier.outage;
  }

  /** @param {(act?: Act) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  start() {
    this.#pace.start();
  }

  stop() {
    this.#pace.stop();
  }

  /** One round with the server, now. Resolves also if there is no network: see `status`. */
  async sync() {
    try {
      await this.#courier.round();
      this.#show();
    } finally {
      this.#pace.next(this.deviceOnly ? 0 : this.#courier.failures, this.result.finished);
    }
  }

  /**
   * @param {Json} deal
   * @param {string | null} follows The last deal that the user saw when he began this one.
   */
  add(deal, follows) {
    const { list, trails } = this.#view;
    const adding = addition(list, indexAfter(list, follows, trails), deal);
    this.#enqueue(withDoubles(adding, writtenBy(this.news)));
  }

  /**
   * @param {Json} deal
   * @param {string} beforeId
   */
  insert(deal, beforeId) {
    const { list } = this.#view;
    const index = this.#place(beforeId);
    const ahead = list.deals.slice(index).map(({ id }) => id);
    const table = deal.table ?? list.deals[Math.max(index - 1, 0)]?.table;
    const adding = addition(list, index, { ...deal, table }, { ahead });
    this.#enqueue(withDoubles(adding, writtenBy(this.news)));
  }

  /**
   * @param {Json} deal
   * @param {any} seen The deal as it was when the user opened it.
   */
  correct(deal, seen) {
    const { list, trails } = this.#view;
    const index = indexOf(list, seen.id, trails);
    this.#enqueue(correction(list, index, deal, seen, this.#above(seen)));
  }

  /** @param {any} seen */
  remove(seen) {
    this.#enqueue(withDeleted(record(seen, null, this.#above(seen)), this.news));
  }

  /**
   * @param {Json} patch
   * @param {Json} [seenHead] The list as it was when the user opened its settings.
   */
  settings(patch, seenHead = this.result.list) {
    this.#enqueue(headChange(this.#view.list, patch, seenHead));
  }

  /** @param {import("../rules/recount.js").Shift[]} shifts What `recount` gave for `result`. */
  recount(shifts) {
    const fields = recountFields(this.#view.list, shifts);
    if (fields) this.#enqueue(record(fields.before, fields.after, fields.follows, fields));
  }

  /** @param {string} changeId One of `changes` or of a `logPart`. */
  undo(changeId) {
    const log = this.#log();
    const change = log.find(({ id }) => id === changeId);
    if (!change) throw new RuleError(null, t`Diese Änderung ist nicht mehr gespeichert.`);
    const undoing = reversal(change, this.#view.list, log);
    // An undo that meets a later change is refused at once, since the user has seen that change.
    const { changes, troubles } = viewOf(enqueued(this.#copy, undoing));
    const stopped = change.recount
      ? changes.at(-1)?.id !== undoing.id
      : change.kind !== "delete" &&
        troubles.some(({ id, kind }) => id === undoing.id && kind === "conflict");
    if (stopped) throw new RuleError(null, OVERTAKEN);
    this.#enqueue(undoing);
  }

  /**
   * @param {string} id
   * @param {Choice} choice One of the trouble's `choices`.
   */
  async resolve(id, choice) {
    const trouble = this.status.troubles.find((open) => open.id === id);
    // Another tab or phone may have settled it since it was shown.
    if (!trouble?.choices.includes(choice)) return;
    const edit = (await loadChoices()).chosen(this.#copy, trouble, choice);
    if (edit) this.#change(edit, {});
    await (edit ? this.stored() : this.#forget());
  }

  /** Resolves when storage has answered; `status.stored` says whether it took everything. */
  async stored() {
    await this.#shelf.save(this.id);
    this.#show();
  }

  /**
   * Fetches a part of the server's log, whose changes can then be undone. Empty without a network.
   * @param {string} query As the API takes it.
   * @returns {Promise<{changes?: Change[], earlier?: boolean, undone?: string[]}>}
   */
  async logPart(query) {
    const part = await this.#courier.logPart(query);
    const known = new Map([...this.#older, ...(part.changes ?? [])].map((c) => [c.revision, c]));
    this.#older = [...known.values()].sort((a, b) => a.revision - b.revision);
    return part;
  }

  /**
   * Without a network `links` stays null, and the list goes when it can.
   * @param {string} createUrl
   */
  async share(createUrl) {
    this.#use((await loadChoices()).sharedAt(createUrl));
    await this.sync();
    await this.stored();
  }

  /** @param {"edit" | "view"} replace */
  async replaceLink(replace) {
    await (await loadLinks()).replaceLink(this.#courier, replace);
  }

  async destroy() {
    if (!this.deviceOnly) await (await loadLinks()).deleteList(this.#courier);
    await this.#forget();
  }

  #log() {
    return [...new Map([...this.#older, ...this.changes].map((c) => [c.id, c])).values()];
  }

  #forget() {
    this.stop();
    return this.#shelf.forget(this.id);
  }

  /**
   * The index that a deal has, or would have if it were still there.
   * @param {string} id
   */
  #place(id) {
    const { list, trails } = this.#view;
    const index = indexOf(list, id, trails);
    return index < 0 ? indexAfter(list, id, trails) : index;
  }

  /** @param {Deal} deal */
  #above({ id }) {
    return this.#view.list.deals[this.#place(id) - 1]?.id ?? null;
  }

  /** @param {Pending | null} pending Null if nothing was changed. */
  #enqueue(pending) {
    if (!pending) return;
    const { troubles } = viewOf(enqueued(this.#copy, pending));
    const refusal = troubles.find(({ id, message }) => id === pending.id && message);
    if (refusal) throw new RuleError(null, String(refusal.message));
    const seen = this.#copy.confirmed.list;
    /** @type {Edit} */
    const edit = (now) => enqueued(now, withUnseen(pending, seen, now.confirmed.list));
    this.#change(edit, { record: pending });
  }

  /** @type {(edit: Edit, act?: Act) => void} */
  #change(edit, act) {
    this.#use(edit, act);
    if (this.#pace.phase !== "stopped") this.sync();
  }

  /** @type {(edit: Edit, act?: Act) => void} */
  #use(edit, act) {
    const usedAt = this.#world.Date.now();
    this.#edit((now) => ({ ...edit(now), usedAt }), act);
  }

  /** @type {(edit: Edit, act?: Act) => void} */
  #edit(edit, act) {
    this.#shelf.edit(this.id, edit);
    this.stored();
    this.#show(act);
  }

  /**
   * Works out the view from the shelf's copy, and tells the listeners if there is anything new.
   * @param {Act} [act]
   */
  #show(act) {
    const copy = this.#shelf.peek(this.id)?.copy ?? this.#copy;
    const facts = (/** @type {Copy} */ { confirmed, outbox }) =>
      JSON.stringify([confirmed.revision, confirmed.changes.at(-1), confirmed.links, outbox]);
    const changed = copy !== this.#copy && facts(copy) !== facts(this.#copy);
    this.#copy = copy;
    if (changed) this.#view = viewOf(copy);
    const { troubles, ...signs } = this.status;
    const causes = [this.outage, copy.deviceOnly, copy.rival, this.#shelf.durable];
    const shown = JSON.stringify([signs, troubles.length, causes]);
    if (!changed && shown === this.#shown) return;
    this.#shown = shown;
    for (const listener of this.#listeners) listener(act);
  }
}
