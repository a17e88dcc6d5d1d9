// Keeps what is typed into a form over Back, a reload and a detour, until it is saved or discarded.
//
// A draft holds the fields twice: as the form opened, and as typed. So only what the user changed
// comes back, and a field that was changed elsewhere meanwhile keeps its new value.

import { t } from "../common/language.js";
import { loadedByBack } from "./back.js";
import { recall, remember } from "./device.js";
import { readForm } from "./forms.js";

/**
 * @typedef {Record<string, string>} Values By `idOf`.
 * @typedef {{base: Values, typed: Values, until: number, sentFrom?: string}} Draft
 *
 * @typedef {object} Options
 * @property {() => void} [filled] Called when the fields were changed from here.
 * @property {boolean} [whole] The form comes back as a whole, with the hidden `revision` that it
 *   was typed on. For a form whose server asks before it replaces a newer state. Fields marked
 *   `data-apart` are no part of the whole.
 * @property {number} [minutes] How long a draft lasts after the last change.
 */

const WEEK_MINUTES = 7 * 24 * 60;
const FIELDS = "input[name]:not([type=hidden], [type=file], [name=consent]), select, textarea";

/** @returns {Record<string, Draft>} */
function drafts() {
  /** @type {Record<string, Draft>} */
  const all = JSON.parse(recall("typed") ?? "{}");
  return Object.fromEntries(Object.entries(all).filter(([, { until }]) => until > Date.now()));
}

/** @type {(key: string, draft: Draft | undefined) => void} */
const store = (key, draft) => remember("typed", JSON.stringify({ ...drafts(), [key]: draft }));

/** For the page that a successful post leads to: drops the drafts of the page that sent it. */
export function dropSent() {
  if (!document.referrer || loadedByBack()) return;
  for (const [key, { sentFrom }] of Object.entries(drafts())) {
    if (sentFrom === new URL(document.referrer).pathname) store(key, undefined);
  }
}

/** Boxes of one name are ticked one by one. @param {HTMLInputElement} field */
const idOf = ({ type, name, value }) => (type === "checkbox" ? `${name}=${value}` : name);

/** @param {HTMLFormElement} form */
const keyOf = (form) => [location.pathname, form.getAttribute("id"), form.dataset.draft].join(" ");

/** What the form would post as the server wrote it. @param {HTMLFormElement} form */
function asServed(form) {
  const copy = /** @type {HTMLFormElement} */ (form.cloneNode(true));
  copy.reset();
  return readForm(copy);
}

/** A field and what was typed into it, in words. @type {(field: HTMLInputElement, value: string) => string} */
const told = (field, value) => {
  const label = field.getAttribute("aria-label") ?? field.labels?.[0]?.firstChild?.textContent;
  if (field.type === "radio") {
    return field.closest("fieldset")?.querySelector("legend")?.textContent ?? "";
  }
  const written = value && !field.matches("select");
  const name = `${label?.trim()}`;
  return written ? t`${name} (getippt war „${value}“)` : name;
};

export class TypedWork {
  #form;
  #options;
  #key = "";
  /** @type {Values} What the fields hold if nothing is typed. */
  #base = {};
  /** @type {Values} Typed into fields that are gone for now, such as a list's last rows. */
  #spare = {};
  /** The fields when they were last kept, as JSON. */
  #last = "";
  /** @type {HTMLElement | undefined} */
  #notice;

  /**
   * A form that the server sent back with what was posted must be marked `data-posted`.
   * @param {HTMLFormElement} form
   * @param {Options} [options]
   */
  constructor(form, options = {}) {
    this.#form = form;
    this.#options = options;
    // At the window, so that the form's own listeners have filled in their fields by then.
    for (const name of ["input", "change", "click"]) {
      addEventListener(name, (event) => event.composedPath().includes(form) && this.keep());
    }
    addEventListener("submit", ({ target, defaultPrevented }) => {
      if (target === form && !defaultPrevented) this.sending();
    });
  }

  /** Lets `dropSent` find the draft. A script that posts the form itself calls it before. */
  sending() {
    this.keep();
    const draft = drafts()[this.#key];
    if (draft) store(this.#key, { ...draft, sentFrom: location.pathname });
  }

  /**
   * Brings back the draft of this key, and keeps all further typing under it.
   * @param {string} [key] Without it: the page's address, the form's id and its `data-draft`.
   * @param {URLSearchParams} [untouched] The form with nothing typed, if a script has filled it.
   */
  open(key = keyOf(this.#form), untouched = asServed(this.#form)) {
    const draft = drafts()[key];
    const posted = "posted" in this.#form.dataset;
    const opened = this.#values(untouched);
    this.#key = key;
    this.#base = { ...opened, ...(posted && draft?.base) };
    const lacking = Object.entries((this.#options.whole && draft?.typed) || {});
    this.#spare = Object.fromEntries(lacking.filter(([id, value]) => value && !(id in opened)));
    this.#last = "";
    this.#notice?.remove();
    if (draft) this.#restore(draft, opened, posted || Boolean(this.#options.whole));
    this.keep();
  }

  /** Call it after a script has changed the fields other than in answer to a tap or a key. */
  keep() {
    const [base, typed] = [this.#base, { ...this.#spare, ...this.#values() }];
    // A tap in an untouched form must not drop the draft of another tab.
    if (!this.#key || JSON.stringify(typed) === this.#last) return;
    this.#last = JSON.stringify(typed);
    const until = Date.now() + (this.#options.minutes ?? WEEK_MINUTES) * 60_000;
    const changed = Object.keys(typed).some((id) => typed[id] !== (base[id] ?? ""));
    store(this.#key, changed ? { base, typed, until } : undefined);
  }

  /**
   * Some of what is typed has been saved by other means.
   * @param {URLSearchParams} untouched The form as it will open from now on.
   */
  rebase(untouched) {
    this.#base = this.#values(untouched);
    this.#last = "";
    this.keep();
  }

  /** What is typed has been saved, or given up. */
  drop() {
    this.#base = this.#values();
    this.#last = JSON.stringify(this.#base);
    this.#notice?.remove();
    store(this.#key, undefined);
  }

  /**
   * @param {Draft} draft
   * @param {Values} opened
   * @param {boolean} whole
   */
  #restore({ base, typed }, opened, whole) {
    const shown = this.#values();
    /** @type {Values} */
    const back = {};
    /** @type {Set<string>} */
    const overtaken = new Set();
    for (const field of this.#fields()) {
      const id = idOf(field);
      const early = shown[id] !== opened[id];
      if (early || !(id in typed) || typed[id] === opened[id]) continue;
      if ((whole && !("apart" in field.dataset)) || base[id] === opened[id]) back[id] = typed[id];
      else if (typed[id] !== base[id]) overtaken.add(told(field, typed[id]));
    }
    const seen = this.#fields().filter((field) => field.type !== "hidden" && idOf(field) in back);
    if (seen.length) this.#fill(back);
    for (const field of seen) {
      for (let at = field.closest("details"); at; at = at.parentElement?.closest("details") ?? null)
        at.open = true;
    }
    const restored = seen.length + Object.keys(this.#spare).length > 0;
    if (restored || overtaken.size) this.#tell(restored, [...overtaken]);
  }

  /**
   * @param {boolean} restored
   * @param {string[]} overtaken
   */
  #tell(restored, overtaken) {
    /** @type {(tag: string, className: string, textContent?: string) => HTMLElement} */
    const make = (tag, className, textContent = "") =>
      Object.assign(document.createElement(tag), { className, textContent });
    const notice = make("div", `notice restored${overtaken.length ? " warning" : ""}`);
    notice.setAttribute("role", "status");
    if (overtaken.length) {
      const fields = overtaken.join(", ");
      const words = t`Inzwischen an anderer Stelle geändert: ${fields}. Dort steht jetzt der neue Stand.`;
      notice.append(make("p", "", words));
    }
    if (restored) {
      const sentences = [
        t`Die letzte Eingabe wurde aufbewahrt.`,
        Object.keys(this.#spare).length && t`Für einen Teil ist hier kein Feld mehr.`,
        this.#form.method === "post" && t`Gespeichert ist sie noch nicht.`,
      ];
      const kept = make("p", "", sentences.filter(Boolean).join(" "));
      const button = make("button", "link", t`Eingabe verwerfen`);
      button.setAttribute("type", "button");
      /** @type {Values | null} */
      let discarded = null;
      button.addEventListener("click", () => {
        const wanted = discarded ?? this.#base;
        this.#spare = {};
        discarded = discarded ? null : this.#values();
        button.textContent = discarded ? t`Verworfen. Zurückholen` : t`Eingabe verwerfen`;
        // Struck out rather than removed, so that the button stays under the finger.
        kept.style.textDecoration = discarded ? "line-through" : "";
        this.#fill(wanted);
      });
      notice.append(kept, button);
    }
    const heading = this.#form.querySelector(":scope > :is(h1, h2, header)");
    if (heading) heading.after(notice);
    else this.#form.prepend(notice);
    this.#notice = notice;
  }

  #fields() {
    const selector = this.#options.whole ? `${FIELDS}, [name=revision]` : FIELDS;
    return /** @type {HTMLInputElement[]} */ ([...this.#form.querySelectorAll(selector)]);
  }

  /** @returns {Values} */
  #values(posted = readForm(this.#form)) {
    return Object.fromEntries(
      this.#fields().map((field) => {
        const values = posted.getAll(field.name);
        if (field.type !== "checkbox") return [idOf(field), values[0] ?? ""];
        return [idOf(field), values.includes(field.value) ? field.value : ""];
      }),
    );
  }

  /** @param {Values} values */
  #fill(values) {
    for (const field of this.#fields()) {
      const value = values[idOf(field)];
      if (value === undefined) continue;
      if (field.matches("[type=checkbox], [type=radio]")) field.checked = field.value === value;
      else field.value = value;
      // The choice that was made is no longer offered.
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
    }
    this.#options.filled?.();
  }
}
