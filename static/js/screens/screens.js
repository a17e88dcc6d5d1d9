// Shows the screen that the address names, with no request once the page has them all.

import { t } from "../common/language.js";
import { Draft } from "../pad/draft.js";
import { bind, find } from "../ui/bind.js";
import { showDeck } from "../ui/deck.js";
import { WIDE } from "../ui/screen-size.js";
import { steadily } from "../ui/taps.js";
import { screenUrl } from "../views/addresses.js";
import * as entry from "./entry.js";

/** @import { Shelf } from "../sync/shelf.js" */
/** @import { Keeper } from "../sync/keeper.js" */

/**
 * @typedef {object} App
 * @property {Keeper} keeper The open list; `switchTo` replaces it.
 * @property {Shelf} shelf
 * @property {string} createUrl
 * @property {(query: string, replace?: boolean) => void} go Shows the screen of a `screenUrl`.
 * @property {() => void} refresh Updates the screen, also if the list has not changed.
 * @property {(keeper: Keeper, query: string, unasked?: boolean) => void} switchTo Unless it
 *   happens `unasked`, Back leads to the list before.
 *
 * @typedef {object} Screen What a screen's script returns from `mount(root, app)`.
 * @property {(query: URLSearchParams) => void} [enter] The user has come to it.
 * @property {() => void} update After `enter`, and soon after the list changes while it shows.
 * @property {() => boolean} [idle] Whether a reload would interrupt nothing. Missing means no.
 *
 * @typedef {Record<string, {mount: (root: HTMLElement, app: App) => Screen}>} Scripts
 */

const NEEDS_NETWORK = t`Diese Ansicht braucht einmal Netz. Eintragen geht auch ohne.`;

const asked = () => new URLSearchParams(location.search).get("ansicht") ?? "";

export class Screens {
  #app;
  #main = find(document, "main");
  /** @type {Map<string, {root: HTMLElement, screen: Screen}>} By the query's `ansicht`. */
  #mounted = new Map();
  /** @type {{root: HTMLElement, screen: Screen}[]} */
  #shown = [];
  /** What `#wanted` was when the screen was entered. */
  #entered = "";
  /** @type {Promise<boolean> | undefined} */
  #loading;
  #behind = false;
  /** Whether the user himself has made one of the changes that are yet to be shown. */
  #expected = false;
  #troubles = find(document, "#troubles");

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#mount(document, { entry });
    // The other screens come with the first touch, since the network may be gone when needed.
    for (const name of ["pointerdown", "keydown"]) {
      addEventListener(name, () => {
        this.#catchUp();
        this.#load();
      });
    }
    WIDE.addEventListener("change", () => this.enter(this.#shown));
  }

  /** Whether nothing is half-entered. */
  get idle() {
    return this.#shown.every(({ screen }) => screen.idle?.());
  }

  /**
   * The `ansicht` to show. A finished list shows its result in place of the keys, unless a row is
   * being changed or a deal is half-entered.
   */
  get #wanted() {
    const { keeper } = this.#app;
    if (asked() || !keeper.result.finished) return asked();
    const draft = Draft.open(keeper, new URLSearchParams(location.search));
    return draft?.task === "add" && draft.untouched ? "ergebnis" : "";
  }

  /**
   * @param {{screen: Screen}[]} staying Screens that are not entered again, since turning the phone
   *   must not empty their forms.
   */
  async enter(staying = []) {
    const loaded = this.#mounted.has(this.#wanted) || (await this.#load());
    const missing = loaded || !asked() ? "" : NEEDS_NETWORK;
    bind(find(document, "#missing"), { missing });
    this.#entered = this.#wanted;
    const name = this.#mounted.has(this.#entered) ? this.#entered : "";
    const names = !name && WIDE.matches ? ["", "liste"] : [name];
    // Not awaited: the pad shows at once, and the whole list joins it when it has come.
    if (names[1] && !this.#mounted.has(names[1])) this.#load();
    const [before] = this.#shown;
    this.#shown = names.flatMap((shown) => this.#mounted.get(shown) ?? []);
    const roots = this.#shown.map(({ root }) => root);
    for (const root of this.#main.querySelectorAll(":scope > section")) {
      if (root !== roots[0]) root.remove();
    }
    this.#main.append(...roots.filter((root) => !root.isConnected));
    (roots[0].querySelector("[data-notices]") ?? this.#main).append(this.#troubles);
    const over = name === "ergebnis" && this.#app.keeper.result.finished;
    const tab = over ? "" : roots[0].dataset.tab;
    for (const link of document.querySelectorAll("[data-to]")) {
      if (link.getAttribute("data-to") === tab) link.setAttribute("aria-current", "page");
      else link.removeAttribute("aria-current");
    }
    if (before && before.root !== roots[0]) {
      roots[0].focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    for (const { root, screen } of this.#shown.filter((shown) => !staying.includes(shown))) {
      showDeck(root);
      screen.enter?.(new URLSearchParams(location.search));
    }
    this.#behind = this.#expected = true;
    this.#catchUp();
  }

  /**
   * Updates the screens a frame later, so that a long list does not hold up the scoreboard.
   * @param {boolean} [expected] Whether the change is the user's own.
   */
  update(expected = false) {
    this.#behind = true;
    this.#expected ||= expected;
    requestAnimationFrame(() => setTimeout(() => this.#catchUp()));
  }

  #catchUp() {
    if (!this.#behind) return;
    const expected = this.#expected;
    this.#behind = this.#expected = false;
    const swap = this.#wanted !== this.#entered && this.#mounted.has(this.#wanted);
    const show = () => {
      if (swap) this.enter();
      else for (const { screen } of this.#shown) screen.update();
    };
    // The result comes as a surprise also to him who has saved the last deal.
    if (expected && !swap) show();
    else steadily(this.#main, show);
  }

  /**
   * @param {Document} page
   * @param {Scripts} scripts
   */
  #mount(page, scripts) {
    for (const element of page.querySelectorAll("main > [data-screen]")) {
      const name = element.getAttribute("data-screen") ?? "";
      const root =
        element instanceof HTMLTemplateElement
          ? document.importNode(find(element.content, "section"), true)
          : /** @type {HTMLElement} */ (element);
      const script = scripts[root.dataset.script ?? ""];
      if (script && !this.#mounted.has(name)) {
        this.#mounted.set(name, { root, screen: script.mount(root, this.#app) });
      }
    }
  }

  #load() {
    this.#loading ??= Promise.all([import("./later.js"), barePage(), this.#loadStyles()]).then(
      ([scripts, page]) => {
        this.#mount(document, scripts.SCRIPTS);
        this.#mount(page, scripts.SCRIPTS);
        delete this.#main.dataset.styles;
        if (this.#shown[0]?.root.dataset.screen === "") {
          steadily(this.#main, () => this.enter(this.#shown));
        }
        return true;
      },
      () => {
        this.#loading = undefined;
        return false;
      },
    );
    return this.#loading;
  }

  #loadStyles() {
    const link = { rel: "stylesheet", href: this.#main.dataset.styles };
    return new Promise((onload, onerror) => {
      document.head.append(
        Object.assign(document.createElement("link"), link, { onload, onerror }),
      );
    });
  }
}

/** The page without a list, which has every screen's markup. */
async function barePage() {
  const { home } = document.documentElement.dataset;
  if (!document.getElementById("state")) return document;
  const response = await fetch(`${home}geraet${screenUrl()}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  find(page, "[data-screen]");
  return page;
}
