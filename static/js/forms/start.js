// What a new list begins with. The twin of app/web/lists/forms/start.py.

import { t } from "../common/language.js";
import { refuse } from "../rules/errors.js";
import { checkedHead, usualLength } from "../rules/lists.js";
import { checkNewNames } from "../rules/words.js";
import { readDate, readName, readTitle } from "../settings/fields.js";
import { readRules } from "./house_rules.js";
import { readNumber } from "./numbers.js";

/**
 * @param {URLSearchParams | string} fields
 * @param {string} today
 */
export function skatListOf(fields, today) {
  const typed = new URLSearchParams(fields);
  const { scoring, rules } = readRules(typed);
  const players = [1, 2, 3, 4, 5].map((seat) => readName(typed, seat));
  while (players.length > 3 && !players.at(-1)) players.pop();
  const title = readTitle(typed);
  const date = readDate(typed) ?? today;
  let length = readNumber(typed, "length", t`Anzahl der Spiele`);
  if (!typed.get("open_end")) length ??= usualLength(scoring, players.length);
  else if (length !== null) {
    refuse("length", t`Anzahl der Spiele: Bei offenem Ende bitte leer lassen.`);
  }
  const head = checkedHead({ title, date, players, scoring, length, rules });
  checkNewNames(players);
  return head;
}
