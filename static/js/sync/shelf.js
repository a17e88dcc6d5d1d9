/**
 * The lists on this device. An edit shows in memory at once, and is then run again on what is
 * stored, inside one transaction, so that two tabs never overwrite each other. Edits that storage
 * did not take stay in memory and go with the next write.
 */

/** @import {Database} from "./database.js" */
/** @import {Edit, Copy} from "./types.js" */
import { browserDatabase } from "./database.js";
import { randomId } from "./ids.js";
import { viewOf } from "./outbox.js";
import { waitingIn } from "./status.js";

/**
 * @typedef {object} Loaded
 * @property {Copy} copy With all edits.
 * @property {Copy} base What the edits start from if storage has nothing.
 * @property {Copy} [saved]
 * @property {Edit[]} edits
 * @property {Promise<void>} [writing]
 * @property {Promise<void>} [queued]
 */

/** @type {(copy: Copy, edits: Edit[]) => Copy} */
const edited = (copy, edits) => edits.reduce((next, edit) => edit(next), copy);

export class Shelf {
  /** False while storage is blocked, full or hanging. */
  durable = true;
  /** @type {Map<string, Loaded>} */
  #loaded = new Map();
  #database;

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
  }

  /** Every copy, newest first. */
  async copies() {
    const stored = await this.#database.all().catch(() => {
      this.durable = false;
      return [];
    });
    const copies = new Map(stored.map((copy) => [copy.id, copy]));
    for (const [id, loaded] of this.#loaded) if (loaded.edits.length) copies.set(id, loaded.copy);
    return [...copies.values()]
      .filter((copy) => copy.format === 1)
      .sort((a, b) => b.usedAt - a.usedAt);
  }

  /** @param {string} id */
  async find(id) {
    /** @type {Copy | undefined} */
    let found;
    await this.#change(id, (stored) => {
      found = stored;
      return undefined;
    });
    return this.peek(id)?.copy ?? (found?.format === 1 ? found : undefined);
  }

  async lists() {
    return (await this.copies()).map((copy) => ({
      id: copy.id,
      list: copy.outbox.length ? viewOf(copy).list : copy.confirmed.list,
      links: copy.confirmed.links,
      deviceOnly: copy.deviceOnly,
      waiting: waitingIn(copy),
      usedAt: copy.usedAt,
    }));
  }

  /** @param {string} id */
  async forget(id) {
    const loaded = this.#loaded.get(id);
    this.#loaded.delete(id);
    await (loaded?.queued ?? loaded?.writing);
    await this.#change(id, () => null);
  }

  /**
   * Takes a list into memory. A stored copy of the same id prevails at the next `save`.
   * @param {Copy} copy
   */
  load(copy) {
    const loaded = this.#loaded.get(copy.id) ?? { copy, base: copy, edits: [] };
    this.#loaded.set(copy.id, loaded);
    return loaded.copy;
  }

  /** @param {string} id */
  peek(id) {
    return this.#loaded.get(id);
  }

  /**
   * @param {string} id
   * @param {Edit} edit
   */
  edit(id, edit) {
    const loaded = this.#loaded.get(id);
    if (!loaded) return;
    loaded.copy = edit(loaded.copy);
    loaded.edits.push(edit);
  }

  /**
   * Writes the list's edits and reads those of other tabs. Never rejects.
   * @param {string} id
   */
  async save(id) {
    const loaded = this.#loaded.get(id);
    if (!loaded) return;
    loaded.queued ??= Promise.resolve(loaded.writing).then(() => {
      loaded.queued = undefined;
      loaded.writing = this.#write(id, loaded);
      return loaded.writing;
    });
    await loaded.queued;
  }

  /**
   * @param {string} id
   * @param {Loaded} loaded
   */
  async #write(id, loaded) {
    const edits = [...loaded.edits];
    /** @type {Copy | undefined} */
    let saved;
    const written = await this.#change(id, (stored) => {
      saved = stored;
      if (stored && stored.format !== 1) throw new Error("Written by a later release");
      if (!edits.length) return;
      // If no other tab has written, the copy in memory is used, since its deals have been scored
      // already.
      const base = stored && stored.serial !== loaded.base.serial ? stored : loaded.base;
      saved = { ...edited(base, edits), serial: randomId() };
      return saved;
    });
    if (!written) return;
    if (edits.length) this.durable = true;
    loaded.edits.splice(0, edits.length);
    if (saved && (edits.length || saved.serial !== loaded.saved?.serial)) {
      loaded.base = saved;
      loaded.copy = edited(saved, loaded.edits);
    }
    loaded.saved = saved;
  }

  /** @type {(...task: Parameters<Database["change"]>) => Promise<boolean>} */
  async #change(id, rewrite) {
    try {
      await this.#database.change(id, rewrite);
      return true;
    } catch {
      this.durable = false;
      return false;
    }
  }
}

/** @param {Database} [database] */
export async function openShelf(database = browserDatabase()) {
  const shelf = new Shelf(database);
  // Finds out whether storage works.
  await shelf.find("");
  return shelf;
}
