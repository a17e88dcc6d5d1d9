// A half-entered deal, and the row that it is meant for. It outlives a reload.

import { completed } from "../forms/deal.js";
import { fieldsOf } from "../forms/deal_fields.js";
import { placeAfter, placeOf } from "../forms/row_place.js";
import { recall, remember } from "../ui/device.js";

/** @import { Deal } from "../rules/types.js" */
/** @import { Keeper } from "../sync/keeper.js" */
/** @import { RowPlace } from "../forms/row_place.js" */
/** @import { Typed } from "../forms/deal.js" */

export class Draft {
  #keeper;
  #key;
  /** @type {Typed | null} Null until the first tap. */
  #typed = null;
  /** @type {RowPlace | undefined} */
  #place;

  /**
   * Null if the query names a row that is not there.
   * @param {Keeper} keeper
   * @param {URLSearchParams} query
   */
  static open(keeper, query) {
    const named = query.get("spiel") ?? query.get("vor");
    if (named === null) return new Draft(keeper, "add", {});
    const deal = keeper.result.list.deals.find(({ id }) => id === named);
    return deal ? new Draft(keeper, query.has("spiel") ? "correct" : "insert", deal) : null;
  }

  /**
   * @param {Keeper} keeper
   * @param {"add" | "correct" | "insert"} task
   * @param {Deal} seen
   */
  constructor(keeper, task, seen) {
    this.#keeper = keeper;
    this.#key = `draft.${keeper.id}.${task}`;
    this.task = task;
    /** The row to correct or to insert before, as the user saw it; for a new deal, the last one. */
    this.seen = seen;
    const kept = JSON.parse(recall(this.#key) ?? "null");
    if (kept && (task === "add" || kept.seen.id === seen.id)) {
      this.seen = kept.seen;
      this.#typed = new URLSearchParams(kept.typed);
    }
  }

  get untouched() {
    return !this.#typed;
  }

  /** The draft in the list as it is now. `index` is −1 if its row has been deleted. */
  now() {
    const { result } = this.#keeper;
    const { deals } = result.list;
    let index = deals.findLastIndex(({ id }) => id === this.seen.id);
    if (this.task === "add") {
      // From its first tap a new deal keeps its row, also if another phone fills that.
      if (!this.#typed || (index < 0 && this.seen.id)) {
        index = deals.length - 1;
        this.seen = { id: deals[index]?.id };
      }
      // It moves on past rows that the user has entered himself, which are no conflict.
      while (this.#keeper.hasHandled(String(deals[index + 1]?.id))) {
        this.seen = { id: deals[++index].id };
      }
      index += 1;
    }
    if (index >= 0) {
      this.#place =
        this.task === "correct"
          ? placeOf(result, index)
          : placeAfter(result, index, this.task === "insert");
    }
    const fresh = this.task === "correct" ? fieldsOf(this.seen) : new URLSearchParams();
    const place = /** @type {RowPlace} */ (this.#place);
    return { index, place, typed: this.#typed ?? fresh, follows: this.seen.id ?? null };
  }

  /** @param {Typed} typed */
  keep(typed) {
    // Choices that equal the row's defaults are not kept, so that they follow if those change.
    const { place } = this.now();
    for (const name of ["kind", "slot", "dealer"]) {
      const chosen = typed.get(name);
      typed.delete(name);
      if (chosen && completed(typed, place).get(name) !== chosen) typed.set(name, chosen);
    }
    this.#typed = typed;
    remember(this.#key, JSON.stringify({ seen: this.seen, typed: `${typed}` }));
  }

  /** Makes what is typed the deal after the last row, whichever that is now. */
  moveOn() {
    const typed = this.#typed;
    this.clear();
    if (typed) this.keep(typed);
  }

  clear() {
    this.#typed = null;
    remember(this.#key, null);
  }
}
