// The browser's result of a list document, for test_end.py.

import { score } from "../../static/js/rules/result.js";
import { anotherRound } from "../../static/js/views/another_round.js";
import { endView, resultText } from "../../static/js/views/end.js";

export function end(list, atTable, link) {
  const view = endView(score(list), atTable);
  return [view, resultText(view, link)];
}

export const more = (list, setLength) => anotherRound(score(list), setLength);
