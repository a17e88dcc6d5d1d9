// Help with bidding, answered at each tap. The view is that of app/web/site/pages/bidding.py.

import { followLastList, forAddress } from "./aids/rules.js";
import { pgettext, t } from "./common/language.js";
import { readAgreed } from "./forms/aid_rules.js";
import { RuleError } from "./rules/errors.js";
import { biddingHelp, DEALT, IN_SKAT, WITH_SKAT } from "./rules/hand.js";
import { fromAddress, keepInAddress } from "./ui/addressed.js";
import { bind, find } from "./ui/bind.js";
import { fillForm, readForm, showError } from "./ui/forms.js";

/** @import { HandGame } from "./rules/hand.js" */
/** @import { View } from "./ui/bind.js" */

/** @type {HTMLFormElement} */
const form = find(document, "form.bidding");
/** @type {HTMLAnchorElement} */
const clear = find(form, "[data-clear]");
const skatStep = find(form, "#skat");

/** @param {number} cards */
function count(cards) {
  if (!cards) return t`Buben und hohe Trümpfe antippen, ohne den Skat.`;
  if (cards <= DEALT) return t`${cards} von ${DEALT} Karten ohne den Skat.`;
  return t`${cards} von ${WITH_SKAT} Karten mit dem Skat.`;
}

/** @param {HandGame} game */
function gameView(game) {
  return {
    spitzen: game.ohne ? t`ohne ${game.spitzen}` : t`mit ${game.spitzen}`,
    value: game.value,
    more: game.with_hand
      ? t`Hand oder Schneider ${game.with_hand}, beides ${game.with_both}.`
      : t`Mit Schneider ${game.with_schneider}.`,
    safe: game.skat_risks.length ? pgettext("bid", t`sicher ${game.skat_risks[0].value}`) : "",
    warning: game.warning,
    advice: game.advice,
  };
}

/** @param {URLSearchParams} typed */
function answers(typed) {
  const [cards, skat] = [typed.getAll("cards"), typed.getAll("skat")];
  const bid = Number(typed.get("bid")) || null;
  const { rules } = readAgreed(typed);
  const found = biddingHelp(cards, bid, rules, typed.has("hand"), skat, typed.has("single_loss"));
  const nulls = found.null_games.map(({ label, value }) => `${label} ${value}`).join(", ");
  /** @type {View} */
  const view = {
    answered: cards.length + skat.length > 0,
    nulls: nulls || t`Reicht nicht für ${bid}.`,
    loss: bid ? found.cheapest_loss.text : "",
  };
  for (const game of found.games) {
    for (const [key, words] of Object.entries(gameView(game))) view[`${game.game}_${key}`] = words;
  }
  return view;
}

/** Rules out what the cards tapped so far make impossible. @param {URLSearchParams} typed */
function ruleOut(typed) {
  const [cards, skat] = [typed.getAll("cards"), typed.getAll("skat")];
  for (const box of form.querySelectorAll("input")) {
    // Hand is unticked once a card of the Skat is tapped: he has picked it up.
    if (box.name === "hand" && skat.length) box.checked = false;
    const out = {
      hand: skat.length > 0,
      cards: skat.includes(box.value),
      skat: cards.includes(box.value) || skat.length >= IN_SKAT,
    }[box.name];
    box.disabled = !!out && !box.checked;
  }
}

function show() {
  ruleOut(readForm(form));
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

function changed() {
  show();
  keepInAddress(forAddress(readForm(form)));
}

form.addEventListener("change", changed);
form.addEventListener("submit", (event) => event.preventDefault());

// The next hand is played at the same table, so the house rules stay.
clear.addEventListener("click", (event) => {
  event.preventDefault();
  const typed = readForm(form);
  for (const name of ["cards", "skat", "bid", "hand"]) typed.delete(name);
  fillForm(form, typed);
  skatStep.removeAttribute("open");
  changed();
});

// Fills the form from the address, since a page from the offline cache is empty, unless cards have
// been tapped already. A refusal by the server stays until the first tap.
if (!form.querySelector("[data-error]:not([hidden])")) {
  if (!readForm(form).has("cards")) fillForm(form, fromAddress());
  if (readForm(form).has("skat")) skatStep.setAttribute("open", "");
  show();
}
followLastList(form, changed);
