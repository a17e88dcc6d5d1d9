// The question before a recount. The twin of app/web/lists/views/recount.py.

import { pgettext, t } from "../common/language.js";
import { countedIn, recount, shifted } from "../rules/recount.js";
import { score } from "../rules/result.js";
import { listed, points } from "../rules/words.js";
import { recountUrl, screenUrl } from "./addresses.js";
import { countedWords, rowNumbers, rowView } from "./rows.js";

/** @import { Shift } from "../rules/recount.js" */
/** @import { Result } from "../rules/types.js" */
/** @typedef {Map<string | undefined, string>} Numbers The rows' numbers, by their deals' ids. */

const ROWS_ABOVE = 4;

/**
 * None if the row `start` is gone.
 * @param {Result} result
 * @param {string} start
 * @param {string[]} what
 */
export function shiftsFrom(result, start, what) {
  const index = result.rows.findIndex(({ deal }) => deal.id === start);
  return index < 0 ? [] : recount(result, index, what);
}

/**
 * @param {Result} result
 * @param {string} start The id of the first row.
 * @param {string[]} what
 * @param {string} back The `ansicht` to return to.
 */
export function recountView(result, start, what, back) {
  const shifts = shiftsFrom(result, start, what);
  const leave = screenUrl(back ? { ansicht: back } : {});
  if (!shifts.length) {
    const nothing = { why: "", rows: [], lines: [], parts: [], asking: false };
    return { ...nothing, question: t`Hier ist nichts neu zu zählen.`, leave };
  }
  const inOrder = rowNumbers(result);
  const numbers = new Map(result.rows.map(({ deal }, index) => [deal.id, inOrder[index]]));
  const first = result.rows.findIndex(({ deal }) => deal.id === shifts[0].deal);
  const wrong = countedIn(shifts);
  return {
    question: t`${countedWords(wrong)} ab Spiel ${inOrder[first]} neu zählen?`,
    why: why(result, shifts[0], inOrder[first]),
    rows: [...inOrder.slice(0, first + 1).entries()]
      .slice(-ROWS_ABOVE)
      .map(([index, number]) => ({ ...rowView(result, index, number), href: null })),
    lines: [...rowLines(numbers, shifts), ...outcomeLines(result, shifts)].map(
      ([label, words]) => ({ label, words }),
    ),
    parts: (wrong.length > 1 ? wrong : []).map((name) => ({
      words: pgettext("recount", t`Nur ${countedWords([name])}`),
      href: recountUrl({ deal: start, what: [name] }, back),
    })),
    asking: true,
    leave,
  };
}

/** @type {(result: Result, shift: Shift, number: string) => string} */
function why({ list }, { before, after }, number) {
  if ("dealer" in after) {
    const [dealt, due] = [before, after].map(({ dealer }) => list.players[Number(dealer)]);
    return t`In Spiel ${number} gibt ${dealt}, an der Reihe wäre aber ${due}.`;
  }
  if (after.bock) return t`Spiel ${number} zählt einfach, wäre aber ein Bockspiel.`;
  return t`Spiel ${number} zählt als Bock, ohne dass einer fällig wäre.`;
}

/**
 * Each row that would lose its Bock is named, since it may have been called by hand.
 * @param {Numbers} numbers
 * @param {Shift[]} shifts
 */
function rowLines(numbers, shifts) {
  /** @param {(after: Shift["after"]) => boolean} test */
  const named = (test) =>
    shifts.filter(({ after }) => test(after)).map(({ deal }) => String(numbers.get(deal)));
  const dealt = named((after) => "dealer" in after);
  const lines = [];
  if (dealt.length) {
    const rows =
      dealt.length > 1 ? t`Spiele ${dealt[0]} bis ${dealt.at(-1)}` : t`Spiel ${dealt[0]}`;
    lines.push([rows, t`anderer Geber`]);
  }
  for (const bock of [true, false]) {
    const label = bock ? t`Wird Bock` : t`Verliert den Bock`;
    const rows = named((after) => after.bock === bock);
    if (rows.length) lines.push([label, t`Spiel ${listed(rows)}`]);
  }
  return lines;
}

/** @type {(result: Result, shifts: Shift[]) => string[][]} */
function outcomeLines({ list, next, players }, shifts) {
  const after = score({ ...list, deals: shifted(list.deals, shifts) });
  const lines = [];
  if (after.next.dealer !== next.dealer) {
    const dealers = `${list.players[next.dealer]} → ${list.players[after.next.dealer]}`;
    lines.push([t`Nächster Geber`, dealers]);
  }
  const totals = players.flatMap(({ name, total }, index) => {
    const now = after.players[index].total;
    return total === now
      ? []
      : [[pgettext("of a player", t`Punkte ${name}`), `${points(total)} → ${points(now)}`]];
  });
  return [...lines, ...(totals.length ? totals : [[t`Punkte`, t`bleiben gleich`]])];
}
