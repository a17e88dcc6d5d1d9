// Seating a series: counts who is ticked, or who has been given which table.

import { ngettext, t } from "./common/language.js";
import { stepOnEnter } from "./organiser/stepping.js";
import { listed } from "./rules/words.js";
import { find } from "./ui/bind.js";
import { TypedWork } from "./ui/typed.js";

const MOST_TABLES_TOLD = 3;

/** @type {HTMLFormElement} */
const form = find(document, "#presence, #by-hand");
/** @type {(selector: string) => HTMLInputElement[]} */
const inputs = (selector) => [...form.querySelectorAll("input")].filter((i) => i.matches(selector));
const boxes = inputs("[type=checkbox][name=present]");
const tableFields = inputs("[inputmode][name^=table-]");
const seatFields = inputs("[inputmode][name^=seat-]");

function presence() {
  const present = boxes.filter((box) => box.checked).length;
  const threes = (4 - (present % 4)) % 4;
  const fours = (present - 3 * threes) / 4;
  const usual = [
    fours && ngettext(t`${fours} Vierertisch`, t`${fours} Vierertische`, fours),
    threes && ngettext(t`${threes} Dreiertisch`, t`${threes} Dreiertische`, threes),
  ];
  const tables = present === 5 ? t`1 Fünfertisch` : usual.filter(Boolean).join(", ");
  if (present < 3) return t`${present} anwesend: zu wenige für einen Tisch`;
  return t`${present} anwesend: ${tables}`;
}

function placing() {
  /** @type {Map<number, number>} */
  const sizes = new Map();
  const numbers = tableFields.map((field) => Number(field.value)).filter(Boolean);
  for (const table of numbers.sort((a, b) => a - b)) sizes.set(table, (sizes.get(table) ?? 0) + 1);
  const odd = [...sizes].filter(([, size]) => size < 3 || size > 5);
  const told = odd.slice(0, MOST_TABLES_TOLD).map(([table, size]) => t`Tisch ${table} hat ${size}`);
  const placed = t`${numbers.length} von ${tableFields.length} haben einen Tisch.`;
  return odd.length ? `${placed} ${listed(told)}.` : placed;
}

function show() {
  find(form, "#count").textContent = form.id === "presence" ? presence() : placing();
}

for (const button of form.querySelectorAll("button[name=tick]")) {
  button.addEventListener("click", () => {
    for (const box of boxes) box.checked = Boolean(button.getAttribute("value"));
    show();
  });
}
stepOnEnter(form, (field) => {
  const row = Math.max(tableFields.indexOf(field), seatFields.indexOf(field));
  return row < 0 ? null : (tableFields[row + 1] ?? find(form, ".primary"));
});
// With the series' number in the address, Back finds out that it has been seated meanwhile.
history.replaceState(null, "", form.action);
form.addEventListener("input", show);
addEventListener("pageshow", show);
new TypedWork(form, { filled: show }).open();
show();
