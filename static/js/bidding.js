// Help with bidding, answered at each tap. The view is that of app/web/pages/bidding.py.

import { biddingHelp, DEALT, WITH_SKAT } from "./rules/hand.js";
import { RuleError } from "./rules/words.js";
import { bind, find } from "./ui/bind.js";
import { recall } from "./ui/device.js";
import { fillForm, readForm, showError } from "./ui/forms.js";

/** @import {HandGame} from "./rules/hand.js" */
/** @import {View} from "./ui/bind.js" */

/** @type {HTMLFormElement} */
const form = find(document, "form.bidding");
/** @type {HTMLAnchorElement} */
const clear = find(form, "[data-clear]");

/** @param {number} cards */
function count(cards) {
  if (!cards) return "Buben und hohe Trümpfe antippen.";
  if (cards <= DEALT) return `${cards} von ${DEALT} Karten ohne den Skat.`;
  return `${cards} von ${WITH_SKAT} Karten mit dem Skat.`;
}

/** @param {HandGame} game */
function gameView(game) {
  return {
    spitzen: `${game.ohne ? "ohne" : "mit"} ${game.spitzen}`,
    value: game.value,
    more: game.with_hand
      ? `Hand oder Schneider ${game.with_hand}, beides ${game.with_both}.`
      : `Mit Schneider ${game.with_schneider}.`,
    safe: game.skat_risks.length ? `sicher ${game.skat_risks[0].value}` : "",
    warning: game.warning,
    advice: game.advice,
  };
}

/** @param {URLSearchParams} typed */
function answers(typed) {
  const cards = typed.getAll("cards");
  const bid = Number(typed.get("bid")) || null;
  const rules = {
    jacks_only: typed.has("jacks_only"),
    grand_base: typed.has("old_grand") ? 20 : 24,
  };
  const found = biddingHelp(cards, bid, rules, typed.has("hand"));
  const nulls = found.null_games.map(({ label, value }) => `${label} ${value}`).join(", ");
  /** @type {View} */
  const view = {
    answered: cards.length > 0,
    nulls: nulls || `Reicht nicht für ${bid}.`,
    loss: bid ? found.cheapest_loss.text : "",
  };
  for (const game of found.games) {
    for (const [key, words] of Object.entries(gameView(game))) view[`${game.game}_${key}`] = words;
  }
  return view;
}

function show() {
  const typed = readForm(form);
  bind(form, { count: count(typed.getAll("cards").length) });
  try {
    bind(form, answers(typed));
    showError(form);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    bind(form, { answered: false });
    showError(form, error.field, error.message);
  }
}

// The address keeps the cards over a reload and the Back button.
function changed() {
  show();
  history.replaceState(null, "", `?${readForm(form)}`);
}

form.addEventListener("change", changed);
form.addEventListener("submit", (event) => event.preventDefault());

// The next hand is played at the same table, so the house rules stay.
clear.addEventListener("click", (event) => {
  event.preventDefault();
  const typed = readForm(form);
  for (const name of ["cards", "bid", "hand"]) typed.delete(name);
  fillForm(form, typed);
  changed();
});

/** Ticks the house rules that the device remembers from its last list. */
function takeRemembered() {
  const remembered = new URLSearchParams(recall("rules") ?? "");
  const typed = readForm(form);
  if (remembered.has("jacks_only")) typed.set("jacks_only", "y");
  if (remembered.has("grand_base")) typed.set("old_grand", "y");
  fillForm(form, typed);
  if (typed.has("jacks_only") || typed.has("old_grand")) {
    find(form, "details").setAttribute("open", "");
  }
}

// A page from the offline cache is empty whatever its address says, and a slow one may have been
// tapped already. A refusal by the server stays until the first tap.
if (!form.querySelector("[data-error]:not([hidden])")) {
  if (location.search && !readForm(form).has("cards")) {
    fillForm(form, new URLSearchParams(location.search));
  }
  // An address that this form wrote always has `bid`, and says which rules hold.
  if (!new URLSearchParams(location.search).has("bid")) takeRemembered();
  show();
}
