// The browser's recount of a list document, for test_recount.py.

import { nearestOutOfStep, putOutOfStep, recount } from "../../static/js/rules/recount.js";
import { score } from "../../static/js/rules/result.js";
import { recountView } from "../../static/js/views/recount.js";

const pair = (misstep) => [misstep?.deal ?? "", misstep?.what ?? []];

export function recounted(list, start, what) {
  const result = score(list);
  return [recount(result, start, what), recountView(result, list.deals[start].id, what, "liste")];
}

export function missteps(old, list, chosen, index) {
  const result = score(list);
  const caused = putOutOfStep(score(old), result, (id) => id !== chosen);
  return [pair(caused), pair(nearestOutOfStep(result, index))];
}
