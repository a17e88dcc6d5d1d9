/**
 * The lists on this device. An edit shows in memory at once, and is then run again on what is
 * stored, inside one transaction, so that two tabs never overwrite each other. Edits that storage
 * did not take stay in memory and go with the next write.
 */

/** @import {Database} from "./database.js" */
/** @import {Edit, Entry} from "./types.js" */
import { browserDatabase } from "./database.js";
import { randomId } from "./ids.js";
import { viewOf } from "./outbox.js";
import { waitingIn } from "./status.js";

/**
 * @typedef {object} Slot
 * @property {Entry} entry With all edits.
 * @property {Entry} base What the edits start from if storage has nothing.
 * @property {Entry} [saved]
 * @property {Edit[]} edits
 * @property {Promise<void>} [writing]
 * @property {Promise<void>} [queued]
 */

/** @type {(entry: Entry, edits: Edit[]) => Entry} */
const edited = (entry, edits) => edits.reduce((next, edit) => edit(next), entry);

export class Shelf {
  /** False while storage is blocked, full or hanging. */
  durable = true;
  /** @type {Map<string, Slot>} */
  #slots = new Map();
  #database;

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
  }

  /** Every entry, newest first. */
  async entries() {
    const stored = await this.#database.all().catch(() => {
      this.durable = false;
      return [];
    });
    const entries = new Map(stored.map((entry) => [entry.id, entry]));
    for (const [id, slot] of this.#slots) if (slot.edits.length) entries.set(id, slot.entry);
    return [...entries.values()]
      .filter((entry) => entry.format === 1)
      .sort((a, b) => b.usedAt - a.usedAt);
  }

  /** @param {string} id */
  async find(id) {
    /** @type {Entry | undefined} */
    let found;
    await this.#change(id, (stored) => {
      found = stored;
      return undefined;
    });
    return this.peek(id)?.entry ?? (found?.format === 1 ? found : undefined);
  }

  async lists() {
    return (await this.entries()).map((entry) => ({
      id: entry.id,
      list: entry.outbox.length ? viewOf(entry).list : entry.confirmed.list,
      links: entry.confirmed.links,
      deviceOnly: entry.deviceOnly,
      waiting: waitingIn(entry),
      usedAt: entry.usedAt,
    }));
  }

  /** @param {string} id */
  async forget(id) {
    const slot = this.#slots.get(id);
    this.#slots.delete(id);
    await (slot?.queued ?? slot?.writing);
    await this.#change(id, () => null);
  }

  /**
   * Takes a list into memory. A stored entry of the same id prevails at the next `save`.
   * @param {Entry} entry
   */
  hold(entry) {
    const slot = this.#slots.get(entry.id) ?? { entry, base: entry, edits: [] };
    this.#slots.set(entry.id, slot);
    return slot.entry;
  }

  /** @param {string} id */
  peek(id) {
    return this.#slots.get(id);
  }

  /**
   * @param {string} id
   * @param {Edit} edit
   */
  edit(id, edit) {
    const slot = this.#slots.get(id);
    if (!slot) return;
    slot.entry = edit(slot.entry);
    slot.edits.push(edit);
  }

  /**
   * Writes the list's edits and reads those of other tabs. Never rejects.
   * @param {string} id
   */
  async save(id) {
    const slot = this.#slots.get(id);
    if (!slot) return;
    slot.queued ??= Promise.resolve(slot.writing).then(() => {
      slot.queued = undefined;
      slot.writing = this.#write(id, slot);
      return slot.writing;
    });
    await slot.queued;
  }

  /**
   * @param {string} id
   * @param {Slot} slot
   */
  async #write(id, slot) {
    const edits = [...slot.edits];
    /** @type {Entry | undefined} */
    let saved;
    const written = await this.#change(id, (stored) => {
      saved = stored;
      if (stored && stored.format !== 1) throw new Error("Written by a later release");
      if (!edits.length) return;
      // The copy in memory is preferred, since its deals have been scored already.
      const base = stored && stored.serial !== slot.base.serial ? stored : slot.base;
      saved = { ...edited(base, edits), serial: randomId() };
      return saved;
    });
    if (!written) return;
    if (edits.length) this.durable = true;
    slot.edits.splice(0, edits.length);
    if (saved && (edits.length || saved.serial !== slot.saved?.serial)) {
      slot.base = saved;
      slot.entry = edited(saved, slot.edits);
    }
    slot.saved = saved;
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
