// `score`: the one function whose result every screen shows. The twin of app/rules/result.py.

import { checkedHead, seated } from "./lists.js";
import { atStake, kittyDue, lead, payments, winnings } from "./money.js";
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
  for (const { table, scorers, outcome, deal } of rows) {
    for (const player of table) {
      const line = lines[player];
      line.game_points += deal.points?.[player] ?? 0;
      if (scorers.includes(player)) {
        line.game_points += outcome.entry;
        if (outcome.won) line.won++;
        else if (outcome.won === false) line.lost++;
      } else if (outcome.won === false) line.others_lost++;
      else if (deal.kind === "passed") line.passed++;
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

/**
 * Who sat through a deal. A paper footer counts as that, and an extra row does not.
 * @type {(result: Pick<Result, "list" | "rows">) => Set<number>}
 */
export const tookPart = ({ list, rows }) =>
  new Set(list.totals ? seated(list) : rows.flatMap((row) => (row.deal.extra ? [] : row.table)));

/** Whether he sat through none of the deals that there are. @type {(present: Set<number>, player: number) => boolean} */
export const absent = (present, player) => present.size > 0 && !present.has(player);

/** @type {(head: SkatList, lines: Tally[], gains: RowPoints[], present: Set<number>) => Standing[]} */
const standings = ({ players, scoring, rules }, lines, gains, present) => {
  const bonuses = scoring === "seeger_fabian";
  const totals = lines.map((_, player) => sum(gains, (row) => row[player] ?? 0));
  const everyone = [...players.keys()];
  const ranks = lines.map(({ won, lost }, player) => {
    // Only Seeger-Fabian breaks ties.
    const ahead = (/** @type {number} */ other) =>
      Number(present.has(other)) - Number(present.has(player)) ||
      totals[other] - totals[player] ||
      (bonuses ? lines[other].won - won || lost - lines[other].lost : 0);
    return 1 + sum(everyone, (other) => ahead(other) > 0);
  });
  const toKitty = rules.stake_mode === "to_kitty" ? rules.stake_cents : 0;
  const money = winnings(gains, players.length, rules.stake_cents - toKitty, present);
  return lines.map((line, player) => {
    const { game_points, won, lost, others_lost } = line;
    const [total, rank] = [totals[player], ranks[player]];
    const game_bonus = bonuses ? GAME_BONUS * (won - lost) : 0;
    const gap = toKitty && atStake(lead(gains, ranks.indexOf(1), player), toKitty);
    return {
      name: players[player],
      game_points,
      won,
      lost,
      game_bonus,
      others_lost,
      defence_bonus: bonuses ? total - game_points - game_bonus : 0,
      total,
      rank,
      money_cents: money[player],
      fee_cents: present.has(player) ? kittyDue(rules, line, rank, gap) : 0,
    };
  });
};

/** @type {(head: SkatList, rows: PlayedRow[], gains: RowPoints[]) => Running[][]} */
const running = (head, rows, gains) => {
  const bierlachs = head.scoring === "bierlachs";
  let columns = head.players.map(() => ({ points: 0, won: 0, lost: 0, written: false }));
  return rows.map(({ scorers, outcome, deal }, index) => {
    const asGained = bierlachs || deal.points;
    columns = columns.map(({ points, won, lost }, player) => {
      const scored = scorers.includes(player);
      const gained = asGained ? gains[index][player] : outcome.entry;
      const written = asGained ? Boolean(gained) : scored;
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
  const passed = totals ? played - games : sum(rows, (row) => row.deal.kind === "passed");
  const [lines, gains] = totals ? tallyPaper(head, totals, passed) : tallyRows(head, rows);
  const present = tookPart({ list: head, rows });
  const players = standings(head, lines, gains, present);
  const mayLose = [...players.keys()].filter((player) => !absent(present, player));
  const lowest = Math.min(...mayLose.map((player) => players[player].total));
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
    losers: mayLose.filter((player) => finished && bierlachs && players[player].total === lowest),
    payments: payments(players.map((player) => player.money_cents)),
    kitty_cents: sum(players, (player) => player.fee_cents),
  };
};
