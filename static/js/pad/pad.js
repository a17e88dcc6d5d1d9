// The entry form on the screen: it shows what is typed, and answers every tap at once.

import { completed } from "../forms/deal.js";
import { bind } from "../ui/bind.js";
import { fillForm, readForm, showError } from "../ui/forms.js";
import { padView } from "../views/pad.js";
import { ruledOut, settle } from "./settling.js";

/** @import { Head } from "../views/pad.js" */
/** @import { RowPlace } from "../forms/row_place.js" */
/** @import { Typed } from "../forms/deal.js" */

/** @param {Typed} typed */
const withoutValue = (typed) =>
  new URLSearchParams([...typed].filter(([name]) => name !== "value"));

export class Pad {
  #form;
  #typed = new URLSearchParams();
  /** @type {{head: Head, place: RowPlace} | undefined} */
  #row;

  /**
   * @param {HTMLFormElement} form
   * @param {(typed: Typed) => void} onInput
   */
  constructor(form, onInput) {
    this.#form = form;
    form.addEventListener("input", ({ target }) => {
      const field = /** @type {HTMLInputElement} */ (target);
      if (!this.#row) return;
      const typed = readForm(form);
      settle(typed, this.#typed, field.name, this.#row.head.rules);
      showError(form);
      onInput(typed);
    });
    form.addEventListener("click", ({ target }) => {
      const tapped = /** @type {HTMLInputElement} */ (target);
      const chosen = tapped.type === "radio" && tapped.name !== "dealer";
      this.closePanels(chosen ? null : tapped);
    });
    form.addEventListener("keydown", (event) => {
      const field = event.target;
      if (event.key === "Escape") this.closePanels();
      if (event.key !== "Enter" || !(field instanceof HTMLInputElement)) return;
      // Augen decide a deal, so Enter saves it. In any other field it only ends the typing.
      event.preventDefault();
      const save = /** @type {HTMLElement | null} */ (form.querySelector("button[value=augen]"));
      if (save && field.name.endsWith("augen")) return save.click();
      this.closePanels();
      if (field.type === "text") field.blur();
    });
  }

  /** What the form holds, with the row's defaults. */
  get typed() {
    return this.#typed;
  }

  /** @param {Element | null} [except] an element whose panel stays open */
  closePanels(except = null) {
    for (const panel of this.#form.querySelectorAll("details[name]")) {
      if (!panel.contains(except)) panel.removeAttribute("open");
    }
  }

  /**
   * @param {Head} head
   * @param {RowPlace} place
   * @param {Typed} typed
   */
  show(head, place, typed) {
    this.#row = { head, place };
    const whole = completed(typed, place);
    const { seats } = padView(head, place, whole);
    const inPlay = seats.filter((seat) => !seat.out).map((seat) => `${seat.value}`);
    for (const name of ["declarer", "losers"]) {
      const chosen = whole.getAll(name).filter((player) => inPlay.includes(player));
      whole.delete(name);
      for (const player of chosen) whole.append(name, player);
    }
    const view = padView(head, place, whole);
    this.#typed = whole;
    // A number below the lowest game value is still being typed, and is not called wrong yet.
    const begun = whole.get("game") === "value" && Number(whole.get("value")) < 18;
    bind(this.#form, begun ? padView(head, place, withoutValue(whole)) : view);
    fillForm(this.#form, whole);
    const off = ruledOut(whole);
    for (const field of this.#form.querySelectorAll("input:not(.seats *)")) {
      const { name } = /** @type {HTMLInputElement} */ (field);
      field.toggleAttribute("disabled", off.includes(name) && !whole.get(name));
    }
    this.#form.querySelector("[value=won]")?.toggleAttribute("disabled", view.cannot_win);
  }
}
