// The start page's form for a new list.

import { t } from "../common/language.js";
import { skatListOf } from "../forms/start.js";
import { dealsWords } from "../rules/plurals.js";
import { checkDate, withdrawRefusals } from "../settings/fields.js";
import { showAgreed, typedRules, watchPresets } from "../settings/presets.js";
import { bind, find } from "../ui/bind.js";
import { recall, remember } from "../ui/device.js";
import { fillForm, readForm } from "../ui/forms.js";
import { inFrame } from "../ui/framed.js";
import { isServerless } from "../ui/home.js";
import { today } from "../ui/today.js";
import { TypedWork } from "../ui/typed.js";
import { attempt, create } from "./creating.js";
import { offerOf } from "./last-list.js";
import { Who } from "./who.js";

/** @import { Shelf } from "../sync/shelf.js" */

// Long enough for a detour, and over before the next evening's list.
const DRAFT_MINUTES = 180;

export class NewList {
  element;
  #shelved;
  #who;
  #draft;
  /** @type {import("./last-list.js").Offer | null} */
  #offer = null;
  /** What the form was last filled from, as JSON. Empty until then. */
  #filledFrom = "";

  /**
   * @param {HTMLFormElement} form
   * @param {Promise<Shelf>} shelved
   */
  constructor(form, shelved) {
    this.element = form;
    this.#shelved = shelved;
    this.#who = new Who(form);
    this.#draft = new TypedWork(form, { minutes: DRAFT_MINUTES, filled: () => this.#show() });
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      this.#changed();
      await attempt(form, () => this.#start());
      if (form.querySelector(".names [aria-invalid]")) this.#who.type();
    });
    form.addEventListener("input", ({ target }) => {
      this.#giveWay(/** @type {HTMLInputElement} */ (target));
      this.#show();
    });
    form.addEventListener("change", () => this.#changed());
    watchPresets(form, () => this.#changed());
    withdrawRefusals(form);
    for (const fold of form.querySelectorAll("details.another")) {
      find(fold, "summary").addEventListener("click", (event) => {
        event.preventDefault();
        fold.setAttribute("open", "");
        find(fold, "input").focus();
      });
    }
    form.querySelector("#where")?.toggleAttribute("disabled", inFrame());
  }

  /**
   * Fills the form from the last list, or on a device with none from the rules last chosen here.
   * Typed work comes back on top of that.
   * @param {import("./lists.js").KnownList[]} lists
   * @returns {boolean} Whether the user had begun to fill it in before this first happened.
   */
  offer(lists) {
    const offer = offerOf(lists);
    const source = JSON.stringify(offer);
    if (source === this.#filledFrom) return false;
    const begun = !this.#filledFrom && this.#begun();
    this.#filledFrom = source;
    this.#offer = begun ? null : offer;
    const untouched = this.#untouched();
    if (!begun) fillForm(this.element, untouched);
    else if (!this.#begun(".scoring, .more")) this.#fillRules(untouched);
    this.#who.offer(this.#offer);
    this.#draft.open(undefined, untouched);
    this.#show();
    return begun;
  }

  /** Whether a field differs from the empty form. @param {string} [within] A selector. */
  #begun(within = "form") {
    const changed = (/** @type {HTMLInputElement} */ input) =>
      input.closest(within) &&
      (input.checked !== input.defaultChecked || input.value !== input.defaultValue);
    const { dataset } = this.element;
    return "posted" in dataset || [...this.element.querySelectorAll("input")].some(changed);
  }

  /** @param {URLSearchParams} untouched */
  #fillRules(untouched) {
    const typed = [...readForm(this.element)].filter(([name]) => /^(name\d|where)$/.test(name));
    fillForm(this.element, new URLSearchParams([...typed, ...untouched]));
  }

  /** The form with nothing typed. What it is offered counts as its own, not as typed work. */
  #untouched() {
    const copy = /** @type {HTMLFormElement} */ (this.element.cloneNode(true));
    copy.reset();
    const served = readForm(copy);
    const offered = this.#offer?.fields ?? recall("rules");
    if (!offered) return served;
    const fields = new URLSearchParams(offered);
    fields.set("once", served.get("once") ?? "");
    if (inFrame()) fields.delete("where");
    return fields;
  }

  /**
   * A length and an open end exclude each other. The one that was only offered gives way to the
   * one that the user chooses.
   * @param {HTMLInputElement} field
   */
  #giveWay({ name }) {
    const offered = new URLSearchParams(this.#offer?.fields);
    /** @type {HTMLInputElement} */
    const length = find(this.element, "[name=length]");
    /** @type {HTMLInputElement} */
    const openEnd = find(this.element, "[name=open_end]");
    if (name === "length" && length.value && offered.has("open_end")) openEnd.checked = false;
    if (name === "open_end" && length.value === offered.get("length")) length.value = "";
  }

  #show() {
    const typed = readForm(this.element);
    const length = Number(typed.get("length"));
    const ending = length > 0 ? dealsWords(length) : typed.get("open_end") ? t`offenes Ende` : "";
    // Who keeps the last list's choice has read the warning then.
    const offered = new URLSearchParams(this.#offer?.fields);
    bind(this.element, { eviction: typed.has("where") && !offered.has("where"), ending });
    this.#who.show();
    return showAgreed(this.element, typed.get("name4") ? 4 : 3);
  }

  #changed() {
    if (!this.#show()) return;
    remember("rules", typedRules(this.element));
    if (!this.#offer && this.#filledFrom) this.#draft.rebase(this.#untouched());
  }

  async #start() {
    this.#who.settle();
    checkDate(this.element);
    const typed = readForm(this.element);
    const list = skatListOf(typed, today());
    const deviceOnly = isServerless() || typed.get("where") === "device";
    const address = await create(this.#shelved, list, deviceOnly);
    this.#draft.drop();
    // So that Back finds the form filled anew, also if the offer is the same.
    this.#filledFrom = "started";
    return address;
  }
}
