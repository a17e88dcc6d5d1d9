// The cards of this device's lists and competitions. One that is removed keeps its place and offers
// the way back, so that no other card slides under the finger.

import { bind } from "../ui/bind.js";

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} title
 * @property {string} about
 * @property {string} url
 * @property {string} mark One line on where it is stored.
 * @property {string | null} mail The address that sends its link, if it has one.
 * @property {string} loss What is lost if it is removed.
 *
 * @typedef {object} Source
 * @property {() => Promise<Card[]>} read
 * @property {(id: string) => Promise<() => unknown>} remove Returns what brings it back.
 */

const WAY_BACK = "„Zurückholen“ geht nur, solange diese Seite offen bleibt.";

/** @type {(card: Card, removed: boolean) => object} */
const cardView = (card, removed) => ({
  ...card,
  removed,
  url: removed ? null : card.url,
  mark: removed ? "entfernt" : card.mark,
  sending: `Link an mich senden: ${card.title}`,
  action: removed ? "Zurückholen" : "Entfernen",
  acting: `${removed ? "Zurückholen" : "Entfernen"}: ${card.title}`,
});

export class Cards {
  #section;
  #source;
  /** @type {Card[]} */
  #cards = [];
  /** @type {Map<string, () => unknown>} */
  #waysBack = new Map();

  /**
   * @param {HTMLElement} section
   * @param {Source} source
   */
  constructor(section, source) {
    this.#section = section;
    this.#source = source;
    section.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.#toggle(target.value);
    });
    // The cards are reordered only when the user comes back, before he can aim at one.
    addEventListener("pageshow", ({ persisted }) => persisted && this.arrange());
    document.addEventListener("visibilitychange", () => document.hidden || this.arrange());
  }

  /** Shows all cards anew, in their present order. */
  async arrange() {
    const cards = await this.#source.read();
    for (const { id } of cards) this.#waysBack.delete(id);
    this.#cards.forEach((card, index) => {
      if (this.#waysBack.has(card.id)) cards.splice(index, 0, card);
    });
    this.#cards = cards;
    this.#show();
  }

  /** Updates only each card's mark and e-mail address, so that no card moves. */
  async refresh() {
    const fresh = new Map((await this.#source.read()).map((card) => [card.id, card]));
    this.#cards = this.#cards.map((card) => {
      const { mark, mail } = fresh.get(card.id) ?? card;
      return { ...card, mark, mail };
    });
    this.#show();
  }

  /** @param {string} id */
  async #toggle(id) {
    const bringBack = this.#waysBack.get(id);
    if (bringBack) {
      await bringBack();
      this.#waysBack.delete(id);
      return this.refresh();
    }
    // Read anew: another tab may have entered a deal since.
    const card = (await this.#source.read()).find((other) => other.id === id);
    if (!card) return this.arrange();
    if (!confirm(`„${card.title}“ von diesem Gerät entfernen? ${card.loss} ${WAY_BACK}`)) return;
    this.#waysBack.set(id, await this.#source.remove(id));
    this.#show();
  }

  #show() {
    const cards = this.#cards.map((card) => cardView(card, this.#waysBack.has(card.id)));
    bind(this.#section, { cards });
  }
}
