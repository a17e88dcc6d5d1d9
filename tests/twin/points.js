// The browser's form for a points row, for test_additions.py.

import { pointsDeal, pointsFields } from "../../static/js/forms/points.js";
import { score } from "../../static/js/rules/result.js";
import { pointsView } from "../../static/js/views/points.js";

export function shown(list, task, index) {
  const result = score(list);
  const saved = task === "correct" ? result.list.deals[index] : null;
  return [pointsView(result, task, index, "liste"), Object.fromEntries(pointsFields(saved))];
}

export function saved(list, task, index, fields) {
  const result = score(list);
  const old = task === "correct" ? result.list.deals[index] : null;
  const deal = pointsDeal(new URLSearchParams(fields), result, index, old);
  return score({ ...list, deals: [deal] }).list.deals[0];
}
