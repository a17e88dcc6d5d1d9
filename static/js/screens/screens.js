// Shows the screen that the address names. All of them are in the page, so no request is needed.

import { find } from "../ui/bind.js";
import { showDeck } from "../ui/deck.js";
import * as entry from "./entry.js";

/**
 * @typedef {object} App
 * @property {import("../sync/keeper.js").Keeper} keeper The open list; `switchTo` replaces it.
 * @property {import("../sync/shelf.js").Shelf} shelf
 * @property {string} createUrl
 * @property {(query: string, replace?: boolean) => void} go Shows the screen of a `screenUrl`.
 * @property {(keeper: App["keeper"], query: string) => void} switchTo
 *
 * @typedef {object} Screen What a screen's script returns from `mount(root, app)`.
 * @property {(query: URLSearchParams) => void} [enter] The user has come to it.
 * @property {() => void} update After `enter`, and whenever the list changes while it shows.
 *
 * @typedef {{mount: (root: HTMLElement, app: App) => Screen}} Script
 * @typedef {{root: HTMLElement, screen?: Screen}} Held
 */

const WIDE = matchMedia("screen and (min-width: 48rem)");

export class Screens {
  #app;
  #main = find(document, "main");
  /** @type {Map<string, Held>} */
  #held = new Map();
  /** @type {Held[]} */
  #shown = [];

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    for (const element of this.#main.querySelectorAll(":scope > [data-screen]")) {
      const copy =
        element instanceof HTMLTemplateElement && document.importNode(element.content, true);
      const root = copy ? find(copy, "section") : /** @type {HTMLElement} */ (element);
      showDeck(root);
      /** @type {Held} */
      const held = { root };
      this.#held.set(root.dataset.screen ?? "", held);
      if (root.dataset.script === "entry") held.screen = entry.mount(root, app);
    }
    // Fetched now, since the network may be gone by the time that they are needed.
    const load = () => this.#held.forEach((held) => void this.#load(held));
    addEventListener("online", load);
    setTimeout(load);
    WIDE.addEventListener("change", () => this.enter());
  }

  enter() {
    const query = new URLSearchParams(location.search);
    const asked = query.get("ansicht") ?? "";
    const name = this.#held.has(asked) ? asked : "";
    const names = !name && WIDE.matches ? ["", "liste"] : [name];
    const before = this.#shown;
    this.#shown = names.flatMap((shown) => this.#held.get(shown) ?? []);
    for (const held of this.#held.values()) {
      if (!this.#shown.includes(held)) held.root.remove();
    }
    for (const held of [...this.#shown].reverse()) {
      if (!held.root.isConnected) find(this.#main, "#troubles").after(held.root);
    }
    const [first, second] = this.#shown;
    if (second && first.root.nextElementSibling !== second.root) first.root.after(second.root);
    for (const link of document.querySelectorAll("[data-to]")) {
      link.toggleAttribute("hidden", link.getAttribute("data-to") === name);
    }
    if (before.length && before[0] !== first) {
      first.root.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    for (const held of this.#shown) {
      if (!held.screen) this.#load(held);
      held.screen?.enter?.(query);
    }
    this.update();
  }

  update() {
    for (const { screen } of this.#shown) screen?.update();
  }

  /** @param {Held} held */
  async #load(held) {
    /** @type {Script | null} */
    const script = held.screen
      ? null
      : await import(`./${held.root.dataset.script}.js`).catch(() => null);
    if (!script || held.screen) return;
    held.screen = script.mount(held.root, this.#app);
    if (!this.#shown.includes(held)) return;
    held.screen.enter?.(new URLSearchParams(location.search));
    held.screen.update();
  }
}
