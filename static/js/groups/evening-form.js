// The form of `Abend starten`. app/web/groups/views/starting.py fills the same slots.

import { t } from "../common/language.js";
import { readRules, ruleFields } from "../forms/house_rules.js";
import { skatListOf } from "../forms/start.js";
import { refuse } from "../rules/errors.js";
import { SCORING_NAMES } from "../rules/lists.js";
import { dealsWords } from "../rules/plurals.js";
import { checkDate, ifReadable, withdrawRefusals } from "../settings/fields.js";
import { inBrief, showAgreed, watchPresets } from "../settings/presets.js";
import { attempt, create } from "../start/creating.js";
import { Who } from "../start/who.js";
import { bind, find } from "../ui/bind.js";
import { inDeck } from "../ui/deck.js";
import { fillForm, readForm } from "../ui/forms.js";
import { eveningDay } from "../ui/today.js";
import { TypedWork } from "../ui/typed.js";
import { joining } from "./belonging.js";

/** @import { Known } from "./known.js" */

const MANY = 12;
const DRAFT_MINUTES = 180;

export class EveningForm {
  #form;
  #shelved;
  #who;
  #draft;
  #known;

  /**
   * @param {HTMLFormElement} form
   * @param {Promise<import("../sync/shelf.js").Shelf>} shelved
   * @param {Known} known
   */
  constructor(form, shelved, known) {
    this.#form = form;
    this.#shelved = shelved;
    this.#known = known;
    this.#who = new Who(form, form.dataset.full);
    this.#draft = new TypedWork(form, { minutes: DRAFT_MINUTES, filled: () => this.#show() });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      attempt(form, () => this.#start());
    });
    form.addEventListener("input", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      // A length and an open end exclude each other.
      if (name === "length") this.#field("open_end").checked = !value;
      if (name === "open_end") this.#field("length").value = "";
      this.#show();
    });
    watchPresets(form, () => this.#show());
    withdrawRefusals(form);
  }

  /**
   * Shows the usual form, with what was typed and not started on top.
   * @param {boolean} [keepingFields] For a form that the server has filled.
   */
  open(keepingFields = false) {
    if (!keepingFields) fillForm(this.#form, this.#usual());
    this.#draft.open(`evening ${this.#known.id}`, this.#usual());
    this.#show();
  }

  /**
   * Takes in the group as it is now. Who is tapped stays so, also under a new name.
   * @param {Known} known
   * @param {ReturnType<typeof import("./tonight.js").tonightOf>} tonight
   */
  offer(known, tonight) {
    const [before, usual, typed] = [this.#known, this.#usual(), readForm(this.#form)];
    this.#known = known;
    if (before.fields !== known.fields || before.title !== known.title) {
      const untouched = this.#isUsual(typed, usual);
      const kept = [...typed].filter(([name]) => !untouched || /^(name\d|guest)$/.test(name));
      fillForm(this.#form, new URLSearchParams([...kept, ...(untouched ? this.#usual() : [])]));
      this.#draft.rebase(this.#usual());
    }
    for (const field of find(this.#form, ".names").querySelectorAll("input")) {
      const id = before.members.find(([name]) => name === field.value)?.[1];
      field.value = known.members.find((member) => member[1] === id)?.[0] ?? field.value;
    }
    const count = tonight.length;
    const running =
      count === 1 ? t`Heute läuft schon eine Liste` : t`Heute laufen schon ${count} Listen`;
    const news = find(this.#form, ".tonight > summary").textContent !== running;
    const many = known.members.length > MANY;
    bind(this.#form, { tonight, running, many, ...(news && { few_tables: count < 3 }) });
    this.#who.offerKeys({
      names: known.members.map(([name]) => name),
      guests: known.guests.map(([name]) => name),
      playing: tonight.flatMap(({ names }) => names),
    });
    this.#show();
  }

  /** @type {(name: string) => HTMLInputElement} */
  #field(name) {
    return find(this.#form, `[name=${name}]`);
  }

  #usual() {
    const { fields, title } = this.#known;
    return new URLSearchParams([
      ...new URLSearchParams(fields),
      ["title", title],
      ["open_end", "y"],
    ]);
  }

  /** @type {(typed: URLSearchParams, usual: URLSearchParams) => boolean} */
  #isUsual(typed, usual) {
    /** @param {URLSearchParams} fields */
    const said = (fields) =>
      JSON.stringify([
        ifReadable(() => `${ruleFields(readRules(fields))}`),
        ...["title", "date", "length", "open_end"].map((name) => fields.get(name) ?? ""),
      ]);
    return said(typed) === said(usual);
  }

  #show() {
    this.#who.show();
    showAgreed(this.#form, 3);
    const typed = readForm(this.#form);
    const anyTable = new URLSearchParams(typed);
    for (const seat of "12345") anyTable.set(`name${seat}`, seat < "4" ? seat : "");
    const list = ifReadable(() => skatListOf(anyTable, eveningDay()));
    // While a field cannot be read, the old words stay, so that it does not move.
    if (!list) return;
    const toLimit = list.scoring === "bierlachs";
    const limit = list.rules.bierlachs_limit;
    const length = typed.get("length") ? dealsWords(Number(list.length)) : t`12 Runden`;
    const words = [
      list.scoring !== "plain" &&
        (toLimit ? t`Bierlachs bis ${limit}` : SCORING_NAMES[list.scoring]),
      inBrief(list).replaceAll(" · ", ", "),
      list.length ? length : !toLimit && t`offenes Ende`,
    ];
    const rules = words.filter(Boolean).join(", ");
    const usual = this.#isUsual(typed, this.#usual())
      ? t`Wie immer: ${rules}.`
      : t`Heute: ${rules}.`;
    bind(this.#form, { usual: inDeck(usual) });
  }

  async #start() {
    this.#who.settle();
    checkDate(this.#form);
    const known = this.#known;
    if (known.gone) {
      refuse("", t`Dieser Link der Runde gilt nicht mehr. Bitte ihren neuen Link öffnen.`);
    }
    const list = skatListOf(readForm(this.#form), eveningDay());
    const joins = joining(list.players, { view: known.view, known });
    const address = await create(this.#shelved, list, false, joins);
    this.#draft.drop();
    return address;
  }
}
