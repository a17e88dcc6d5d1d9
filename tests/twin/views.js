// The browser's views of a list document, for test_views.py.

import { completed, dealOf } from "../../static/js/forms/deal.js";
import { fieldsOf } from "../../static/js/forms/deal_fields.js";
import { placeAfter, placeOf } from "../../static/js/forms/row_place.js";
import { score } from "../../static/js/rules/result.js";
import { counted } from "../../static/js/rules/rows.js";
import { logView } from "../../static/js/views/changes.js";
import { entryView } from "../../static/js/views/last_rows.js";
import { menuView } from "../../static/js/views/menu.js";
import { padView } from "../../static/js/views/pad.js";
import { scoreboardView } from "../../static/js/views/scoreboard.js";
import { tableView } from "../../static/js/views/whole_list.js";

export function screens(list, index, change) {
  const result = score(list);
  const back = index % 2 ? "liste" : "";
  const entries = ["add", "correct", "insert"].map((task) =>
    entryView(result, task, index, change, back),
  );
  entries.push(menuView(result, index % 3 === 0));
  return [scoreboardView(result), tableView(result), ...entries];
}

export function pad(list, index, fields) {
  const result = score(list);
  const place = placeAfter(result, index);
  return padView(result.list, place, completed(new URLSearchParams(fields), place));
}

export function saved(list, index, fields, action) {
  const result = score(list);
  const { rules } = result.list;
  const place = placeAfter(result, index);
  const deal = dealOf(completed(new URLSearchParams(fields), place), rules, place, action);
  return counted(deal, rules)[1].text;
}

/** Every row opened for correction and saved as it is. */
export function resaved(list) {
  const result = score(list);
  const deals = result.list.deals.map((deal, index) => {
    const place = placeOf(result, index);
    const action = { true: "won", false: "lost" }[deal.won] ?? deal.kind;
    const typed = completed(fieldsOf(deal), place);
    return { ...dealOf(typed, result.list.rules, place, action), id: deal.id };
  });
  return score({ ...result.list, deals }).list;
}

export function log(list, changes, organiser) {
  return logView(score(list), changes, [], organiser).changes.map(({ when: _, ...item }) => item);
}

export const wholeList = (list, linked) => tableView(score(list), linked);
