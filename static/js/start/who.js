// "Wer ist da?": known names as keys, tapped in the order of the seats. The keys only write to the
// form's five name fields, which are what is checked, kept as a draft and sent.

import { pgettext, t } from "../common/language.js";
import { refuse } from "../rules/errors.js";
import { checkNewNames, cleanText, listed } from "../rules/words.js";
import { ifReadable, showRefusal } from "../settings/fields.js";
import { bind, find } from "../ui/bind.js";
import { showError } from "../ui/forms.js";
import { distinct } from "./last-list.js";

const SEATS = 5;
const FULL = t`Am Tisch sitzen höchstens fünf. Bitte erst jemanden abwählen.`;

export class Who {
  #form;
  /** @type {HTMLInputElement[]} */
  #fields;
  /** @type {HTMLInputElement} */
  #guest;
  /** @type {HTMLInputElement | null} Only a group's form has one. */
  #search;
  #full;
  /** False while the names are typed. */
  #asking = false;
  /** @type {string[]} The keys. */
  #names = [];
  /** @type {string[]} Those who were guests before. */
  #guests = [];
  /** @type {string[]} Those who sit at another table. */
  #playing = [];
  /** @type {string[]} Who plays if nobody is tapped. */
  #usual = [];

  /**
   * @param {HTMLFormElement} form
   * @param {string} [full] What a sixth player is told.
   */
  constructor(form, full = FULL) {
    this.#form = form;
    this.#full = full;
    this.#search = form.querySelector("#search");
    this.#fields = [...find(form, ".names").querySelectorAll("input")];
    this.#guest = find(form, "[name=guest]");
    find(form, ".who").addEventListener("click", (event) => {
      const button = /** @type {Element} */ (event.target).closest("button");
      if (!button) return;
      event.preventDefault();
      this.#act(button.name, button.value);
    });
    this.#search?.addEventListener("keydown", (event) => {
      if (event.key === "Enter") event.preventDefault();
    });
    this.#guest.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      find(form, "[name=seat_guest]").click();
    });
  }

  /** @param {import("./last-list.js").Offer | null} offer Null to have the names typed. */
  offer(offer) {
    this.#asking = !!offer;
    this.#names = offer?.names ?? [];
    this.#usual = offer?.table ?? [];
    bind(this.#form, { asking: !!offer, typing: !offer, guest: false });
    this.show();
  }

  /**
   * A group's keys, of which some must be tapped.
   * @param {{names: string[], guests: string[], playing: string[]}} people
   */
  offerKeys({ names, guests, playing }) {
    this.#asking = true;
    [this.#names, this.#guests, this.#playing] = [names, guests, playing];
  }

  /** Brings the keys in line with the fields. */
  show() {
    if (!this.#asking) return;
    const seated = this.#seated();
    this.#names = distinct([...this.#names, ...seated]);
    const sought = this.#search?.value.trim().toLowerCase() ?? "";
    const keys = this.#names.map((name) => {
      const seat = seated.findIndex((other) => other.toLowerCase() === name.toLowerCase()) + 1;
      const aside =
        seat === 1
          ? t`gibt`
          : !seat && this.#playing.includes(name)
            ? pgettext("at another table", t`spielt`)
            : "";
      const unfound = !name.toLowerCase().includes(sought);
      return { name, seat: seat || "", pressed: `${seat > 0}`, aside, unfound };
    });
    bind(this.#form, {
      keys,
      earlier: this.#guests.filter((name) => !this.#names.includes(name)).map((name) => ({ name })),
      order: seated.map((name, index) => `${index + 1}.\u00a0${name}`).join(", "),
      table: tableWords(seated.length, this.#usual),
    });
    if (this.#guest.value) bind(this.#form, { guest: true });
  }

  /** Completes the fields before the list starts, or refuses. */
  settle() {
    if (!this.#asking) return;
    if (this.#guest.value.trim()) this.#seatGuest();
    const seated = this.#seated();
    if ((seated.length || this.#usual.length) < 3) {
      refuse("who", t`Wer ist da: Bitte mindestens drei Spieler antippen.`);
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
      else if (action === "earlier") {
        this.#toggle(name);
        this.#guest.value = "";
        bind(this.#form, { guest: false });
      } else if (action === "seat_guest") {
        this.#seatGuest();
        find(this.#form, "[name=ask_guest]").focus();
      } else if (action === "ask_guest") {
        bind(this.#form, { guest: true });
        // The keyboard would cover the earlier guests.
        if (this.#guests.length) this.#guest.parentElement?.scrollIntoView({ block: "nearest" });
        else this.#guest.focus();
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
    if (others.length === SEATS) refuse("who", this.#full);
    if (this.#search) this.#search.value = "";
    this.#seat(others.length < seated.length ? others : [...seated, name]);
  }

  #seatGuest() {
    const typed = cleanText("guest", t`Gast`, this.#guest.value, 40);
    if (!typed || ifReadable(() => checkNewNames([typed])) === null) {
      refuse("guest", t`Gast: Der Name fehlt.`);
    }
    const seated = this.#seated();
    if (distinct([...seated, typed]).length === seated.length) {
      refuse("guest", t`Gast: „${typed}“ gibt es schon. Bitte etwas ergänzen, etwa den Nachnamen.`);
    }
    if (seated.length === SEATS) refuse("guest", this.#full);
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
  if (!count && names.length > 26) return t`Ohne Auswahl spielen alle wie zuletzt.`;
  if (!count) return t`Ohne Auswahl spielen ${names}.`;
  const words = [t`Es fehlen noch zwei.`, t`Es fehlt noch einer.`, t`Zu dritt.`, t`Zu viert.`];
  return words[count - 1] ?? t`Zu fünft.`;
}
