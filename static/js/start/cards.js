// The cards of this device's lists, groups and competitions: the list to go on with, the others in rows,
// and all of them once more in the fold where they are sent and removed. A card that is removed
// keeps its place and offers the way back, so that no other card slides under the finger.

import { t } from "../common/language.js";
import { bind, find } from "../ui/bind.js";
import { steadily } from "../ui/taps.js";

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {"running" | "finished" | "group" | "competition"} kind
 * @property {string} title
 * @property {string} about
 * @property {string} url
 * @property {string} mark One line on where it is stored.
 * @property {boolean} marked Whether that is worth saying at first sight.
 * @property {string | null} mail The address that sends its link, if it has one.
 * @property {string} loss What is lost if it is removed.
 * @property {string} [date]
 * @property {string} [day] A list's date, unless that is today.
 * @property {string} [progress]
 * @property {{name: string, total: string, leads: boolean}[]} [totals]
 * @property {string | null} [start] A group's `Abend starten`.
 * @property {string | null} [tonight] The address of the list that a group is playing.
 * @property {string} [tonight_words]
 *
 * @typedef {object} Source
 * @property {() => Promise<Card[]>} read The last used first.
 * @property {(id: string) => Promise<() => unknown>} remove Returns what brings it back.
 */

const WAY_BACK = t`„Zurückholen“ geht nur, solange diese Seite offen bleibt.`;
const FIRST_ROWS = 5;

/** @type {(card: Card, removed: boolean) => Card & Record<string, unknown>} */
const cardView = (card, removed) => ({
  ...card,
  removed,
  href: removed ? null : card.url,
  evening: !!(card.start || card.tonight),
  mark: removed ? t`entfernt` : card.mark,
  detail: removed ? t`entfernt` : [card.date, card.mark].filter(Boolean).join(" · "),
  sending: t`Link an mich senden: ${card.title}`,
  action: removed ? t`Zurückholen` : t`Entfernen`,
  acting: removed ? t`Zurückholen: ${card.title}` : t`Entfernen: ${card.title}`,
});

export class Cards {
  /** @type {string | undefined} The id of the list to go on with. */
  current;
  #root;
  #sources;
  /** @type {HTMLDetailsElement} */
  #fold;
  /** @type {Card[]} */
  #cards = [];
  /** @type {Map<string, () => unknown>} */
  #waysBack = new Map();
  #rows = FIRST_ROWS;

  /**
   * @param {HTMLElement} root
   * @param {Source[]} sources
   */
  constructor(root, sources) {
    this.#root = root;
    this.#sources = sources;
    this.#fold = find(root, "#managing");
    this.#fold.addEventListener("toggle", () => this.#show());
    this.#fold.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.#toggle(target.value);
    });
    find(root, "#all-lists").addEventListener("click", () => {
      this.#rows = Number.POSITIVE_INFINITY;
      this.#show();
      find(root, `#earlier li:nth-of-type(${FIRST_ROWS + 1}) a`).focus();
    });
  }

  /**
   * Reads all cards anew.
   * @returns {Promise<() => boolean>} Shows them in their present order, and says if there are any.
   */
  async read() {
    const cards = await this.#fresh();
    return () => {
      for (const { id } of cards) this.#waysBack.delete(id);
      this.#cards.forEach((card, index) => {
        if (this.#waysBack.has(card.id)) cards.splice(index, 0, card);
      });
      this.#cards = cards;
      this.current = cards.find(({ kind }) => kind === "running")?.id;
      this.#show();
      return cards.length > 0;
    };
  }

  /** Updates a list only in what has one line whatever it says, so that no card moves. */
  async refresh() {
    const fresh = new Map((await this.#fresh()).map((card) => [card.id, card]));
    this.#cards = this.#cards.map((card) => {
      if (card.kind === "group") return fresh.get(card.id) ?? card;
      const { about, mark, mail, progress, totals } = fresh.get(card.id) ?? card;
      return {
        ...card,
        mark,
        mail,
        progress,
        totals,
        ...(card.kind === "competition" && { about }),
      };
    });
    if (this.#cards.some(({ kind }) => kind === "group")) steadily(this.#root, () => this.#show());
    else this.#show();
  }

  async #fresh() {
    return (await Promise.all(this.#sources.map((source) => source.read()))).flat();
  }

  /** @param {string} id */
  async #toggle(id) {
    const bringBack = this.#waysBack.get(id);
    if (bringBack) {
      await bringBack();
      this.#waysBack.delete(id);
      return this.refresh();
    }
    for (const source of this.#sources) {
      // Read anew: another tab may have entered a deal since.
      const card = (await source.read()).find((other) => other.id === id);
      if (!card) continue;
      const question = t`„${card.title}“ von diesem Gerät entfernen?`;
      if (!confirm(`${question} ${card.loss} ${WAY_BACK}`)) return;
      this.#waysBack.set(id, await source.remove(id));
      return this.#show();
    }
    (await this.read())();
  }

  #show() {
    const all = this.#cards.map((card) => cardView(card, this.#waysBack.has(card.id)));
    const lists = all.filter(({ kind }) => kind === "running" || kind === "finished");
    const earlier = lists.filter(({ id }) => id !== this.current);
    const groups = all.filter(({ kind }) => kind === "group");
    // The one main action: to play on, else to start a group's evening, else a new list.
    const main = this.current ?? groups.find(({ start }) => start)?.id;
    bind(this.#root, {
      current: all.filter(({ id }) => id === this.current),
      groups: groups.map((card) => ({
        ...card,
        start_classes: card.id === main ? "button primary" : "button",
      })),
      new_classes: main ? "button" : "button primary",
      competitions: all.filter(({ kind }) => kind === "competition"),
      earlier: earlier.slice(0, this.#rows),
      all_lists: earlier.length > this.#rows ? t`Alle ${earlier.length} Listen zeigen` : "",
      managed: this.#fold.open ? all : [],
    });
  }
}
