// `score`: the one function whose result every screen shows. The twin of app/rules/result.py.

import { checkedHead, seated } from "./lists.js";
import { fees, payments, winnings } from "./money.js";
import { playedRows } from "./rows.js";
import { DEFENCE_BONUS, GAME_BONUS, rowPoints } from "./scorings.js";

/** @import {ListDocument, PlayedRow, Result, Running, SkatList, Standing, Totals} from "./types.js" */
/** @import {RowPoints} from "./scorings.js" */
/** One player's deals, summed up. @typedef {Totals & {others_lost: number, passed: number}} Tally */

/** @type {<T>(items: T[], amount: (item: T) => number | boolean) => number} */
const sum = (items, amount) => items.reduce((total, item) => total + Number(amount(item)), 0);

/** @type {(head: SkatList, rows: PlayedRow[]) => [Tally[], RowPoints[]]} */
const tallyRows = (head, rows) => {
  const lines = head.players.map(() => ({
    game_points: 0,
    won: 0,
    lost: 0,
    others_lost: 0,
    passed: 0,
  }));
  for (const { table, scorers, outcome } of rows) {
    for (const player of table) {
      const line = lines[player];
      if (scorers.includes(player)) {
        line.game_points += outcome.entry;
        if (outcome.won) line.won++;
        else if (outcome.won === false) line.lost++;
      } else if (outcome.won === false) line.others_lost++;
      else if (!scorers.length) line.passed++;
    }
  }
  return [lines, rows.map((row) => rowPoints(row, head))];
};

/** @type {(head: SkatList, totals: Totals[], passed: number) => [Tally[], RowPoints[]]} */
const tallyPaper = (head, totals, passed) => {
  const allLost = sum(totals, (line) => line.lost);
  const table = seated(head);
  /** @type {RowPoints} */
  const gains = [];
  const lines = totals.map((line, player) => {
    if (!table.includes(player)) return { ...line, others_lost: 0, passed: 0 };
    const others_lost = allLost - line.lost;
    gains[player] = line.game_points;
    if (head.scoring === "seeger_fabian") {
      gains[player] +=
        GAME_BONUS * (line.won - line.lost) + (DEFENCE_BONUS / table.length) * others_lost;
    }
    return { ...line, others_lost, passed };
  });
  return [lines, [gains]];
};

/** Whether he sat through none of the deals that there are. @type {(gains: RowPoints[], player: number) => boolean} */
const absent = (gains, player) => gains.length > 0 && !gains.some((row) => player in row);

/** @type {(head: SkatList, lines: Tally[], gains: RowPoints[]) => Standing[]} */
const standings = ({ players, scoring, rules }, lines, gains) => {
  const bonuses = scoring === "seeger_fabian";
  const totals = lines.map((_, player) => sum(gains, (row) => row[player] ?? 0));
  const everyone = [...players.keys()];
  const money = winnings(gains, players.length, rules.stake_cents);
  return lines.map((line, player) => {
    const { game_points, won, lost, others_lost } = line;
    const total = totals[player];
    const game_bonus = bonuses ? GAME_BONUS * (won - lost) : 0;
    // Only Seeger-Fabian breaks ties.
    const lead = (/** @type {number} */ other) =>
      Number(absent(gains, player)) - Number(absent(gains, other)) ||
      totals[other] - total ||
      (bonuses ? lines[other].won - won || lost - lines[other].lost : 0);
    return {
      name: players[player],
      game_points,
      won,
      lost,
      game_bonus,
      others_lost,
      defence_bonus: bonuses ? total - game_points - game_bonus : 0,
      total,
      rank: 1 + sum(everyone, (other) => lead(other) > 0),
      money_cents: money[player],
      fee_cents: fees(rules, lost, line.passed),
    };
  });
};

/** @type {(head: SkatList, rows: PlayedRow[], gains: RowPoints[]) => Running[][]} */
const running = (head, rows, gains) => {
  const bierlachs = head.scoring === "bierlachs";
  let columns = head.players.map(() => ({ points: 0, won: 0, lost: 0, written: false }));
  return rows.map(({ scorers, outcome }, index) => {
    columns = columns.map(({ points, won, lost }, player) => {
      const scored = scorers.includes(player);
      const gained = bierlachs ? gains[index][player] : outcome.entry;
      const written = bierlachs ? Boolean(gained) : scored;
      return {
        points: written ? points + gained : points,
        won: won + Number(scored && outcome.won === true),
        lost: lost + Number(scored && outcome.won === false),
        written,
      };
    });
    return columns;
  });
};

/**
 * Check the whole list and work it out. Throws RuleError for one that cannot be.
 * Fields that it does not know stay in the list, its rules and its deals.
 * @type {(document: ListDocument) => Result}
 */
export const score = (document) => {
  const head = checkedHead(document);
  const { totals, length } = head;
  const [rows, next] = playedRows(head);
  const games = sum(totals ?? [], (line) => line.won + line.lost);
  const played = totals ? Math.max(games, length ?? 0) : sum(rows, (row) => row.counts);
  const passed = totals ? played - games : sum(rows, (row) => !row.scorers.length);
  const [lines, gains] = totals ? tallyPaper(head, totals, passed) : tallyRows(head, rows);
  const players = standings(head, lines, gains);
  const lowest = Math.min(...players.map((player) => player.total));
  const bierlachs = head.scoring === "bierlachs";
  const finished =
    Boolean(totals) ||
    played >= (length ?? Infinity) ||
    (bierlachs && -lowest >= head.rules.bierlachs_limit);
  /** @type {Running[][] | undefined} */
  let columns;
  return {
    list: { ...head, deals: rows.map((row) => row.deal) },
    rows,
    // Worked out on first use: a tap shows only the scoreboard, and need not wait for these.
    get running() {
      columns ??= running(head, rows, gains);
      return columns;
    },
    players,
    next,
    played,
    passed,
    finished,
    losers: [...players.keys()].filter(
      (player) =>
        finished && bierlachs && players[player].total === lowest && !absent(gains, player),
    ),
    payments: payments(players.map((player) => player.money_cents)),
    kitty_cents: sum(players, (player) => player.fee_cents),
  };
};
