// "Wer ist da?": known names as keys, tapped in the order of the seats. The keys only write to the
// form's five name fields, which are what is checked, kept as a draft and sent.

import { refuse } from "../rules/errors.js";
import { checkNewNames, cleanText, listed } from "../rules/words.js";
import { ifReadable, showRefusal } from "../settings/fields.js";
import { bind, find } from "../ui/bind.js";
import { showError } from "../ui/forms.js";
import { distinct } from "./last-list.js";

const SEATS = 5;
const FULL = "Am Tisch sitzen höchstens fünf. Bitte erst jemanden abwählen.";

export class Who {
  #form;
  /** @type {HTMLInputElement[]} */
  #fields;
  /** @type {HTMLInputElement} */
  #guest;
  /** @type {string[]} The keys. None while the names are typed. */
  #names = [];
  /** @type {string[]} Who plays if nobody is tapped. */
  #usual = [];

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#form = form;
    this.#fields = [...find(form, ".names").querySelectorAll("input")];
    this.#guest = find(form, "[name=guest]");
    find(form, ".who").addEventListener("click", ({ target }) => {
      const button = /** @type {Element} */ (target).closest("button");
      if (button) this.#act(button.name, button.value);
    });
    this.#guest.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      find(form, "[name=seat_guest]").click();
    });
  }

  /** @param {import("./last-list.js").Offer | null} offer Null to have the names typed. */
  offer(offer) {
    this.#names = offer?.names ?? [];
    this.#usual = offer?.table ?? [];
    bind(this.#form, { asking: !!offer, typing: !offer, guest: false });
    this.show();
  }

  /** Brings the keys in line with the fields. */
  show() {
    if (!this.#names.length) return;
    const seated = this.#seated();
    this.#names = distinct([...this.#names, ...seated]);
    const keys = this.#names.map((name) => {
      const seat = seated.findIndex((other) => other.toLowerCase() === name.toLowerCase()) + 1;
      return { name, seat: seat || "", pressed: `${seat > 0}`, deals: seat === 1 };
    });
    bind(this.#form, { keys, table: tableWords(seated.length, this.#usual) });
    if (this.#guest.value) bind(this.#form, { guest: true });
  }

  /** Completes the fields before the list starts, or refuses. */
  settle() {
    if (!this.#names.length) return;
    if (this.#guest.value.trim()) this.#seatGuest();
    const seated = this.#seated();
    if (seated.length && seated.length < 3) {
      refuse("who", "Wer ist da: Bitte mindestens drei Spieler antippen.");
    }
    this.#seat(seated.length ? seated : this.#usual);
  }

  /** Shows the fields in place of the keys. */
  type() {
    this.offer(null);
    for (const field of this.#fields) {
      if (field.value) field.closest("details")?.setAttribute("open", "");
    }
  }

  /**
   * @param {string} action The button's name.
   * @param {string} name The player on a key.
   */
  #act(action, name) {
    showError(this.#form);
    try {
      if (action === "key") this.#toggle(name);
      else if (action === "seat_guest") {
        this.#seatGuest();
        find(this.#form, "[name=ask_guest]").focus();
      } else if (action === "ask_guest") {
        bind(this.#form, { guest: true });
        this.#guest.focus();
      } else {
        this.type();
        (this.#fields.find(({ value }) => !value) ?? this.#fields[0]).focus();
      }
    } catch (error) {
      showRefusal(this.#form, error);
    }
  }

  /** @param {string} name */
  #toggle(name) {
    const seated = this.#seated();
    const others = seated.filter((other) => other.toLowerCase() !== name.toLowerCase());
    if (others.length === SEATS) refuse("who", FULL);
    this.#seat(others.length < seated.length ? others : [...seated, name]);
  }

  #seatGuest() {
    const typed = cleanText("guest", "Gast", this.#guest.value, 40);
    if (!typed || ifReadable(() => checkNewNames([typed])) === null) {
      refuse("guest", "Gast: Der Name fehlt.");
    }
    const seated = this.#seated();
    if (distinct([...seated, typed]).length === seated.length) {
      refuse("guest", `Gast: „${typed}“ gibt es schon. Bitte etwas ergänzen, etwa den Nachnamen.`);
    }
    if (seated.length === SEATS) refuse("guest", FULL);
    const known = this.#names.find((name) => name.toLowerCase() === typed.toLowerCase());
    this.#guest.value = "";
    bind(this.#form, { guest: false });
    this.#seat([...seated, known ?? typed]);
  }

  #seated() {
    return distinct(this.#fields.map(({ value }) => value.trim()));
  }

  /** @param {string[]} names */
  #seat(names) {
    for (const [seat, field] of this.#fields.entries()) field.value = names[seat] ?? "";
    this.#form.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/** @type {(count: number, usual: string[]) => string} */
function tableWords(count, usual) {
  const names = listed(usual);
  if (!count) return `Ohne Auswahl spielen ${names.length > 26 ? "alle wie zuletzt" : names}.`;
  const words = ["Es fehlen noch zwei.", "Es fehlt noch einer.", "Zu dritt.", "Zu viert."];
  return words[count - 1] ?? "Zu fünft.";
}
