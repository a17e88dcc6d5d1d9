// The browser's layout of a list's sheet, for test_sheet.py.

import { score } from "../../static/js/rules/result.js";
import { layOut } from "../../static/js/sheets/layout.js";

/** `widths` has each character's regular and bold width. */
export function sheets(widths, lists) {
  const font = (character, bold) => widths[character][Number(bold)];
  return lists.map(([list, club]) => layOut(font, score(list), club));
}
