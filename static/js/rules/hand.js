// Help with bidding: what a hand of cards is worth in each game. The twin of app/rules/hand.py.

import { t } from "../common/language.js";
import { hasRepeats, refuse } from "./errors.js";
import {
  baseValue,
  checkBid,
  declaredName,
  gameName,
  levelToReach,
  nullValue,
  TRUMP_GAMES,
} from "./games.js";
import { givenUpValue } from "./value.js";
import { points } from "./words.js";

/** @import {Game, HouseRules, TrumpGame} from "./types.js" */
/** @typedef {Pick<HouseRules, "jacks_only" | "grand_base">} Rules */
/** @typedef {{card: string, value: number}} SkatRisk */
/** @typedef {ReturnType<typeof handGame>} HandGame */

/** @type {Record<string, TrumpGame>} */
const SUITS = { C: "kreuz", S: "pik", H: "herz", D: "karo" };
const JACKS = Object.keys(SUITS).map((suit) => `${suit}J`);
export const DEALT = 10;
export const WITH_SKAT = 12;
export const IN_SKAT = 2;

// The easiest way to gain one, two … levels: after picking up the Skat, and on top of Hand.
const IN_PLAY = [t`Schneider`, t`Schwarz`];
const ANNOUNCED = [
  t`Schneider`,
  t`Schneider angesagt`,
  t`Schneider angesagt und Schwarz`,
  t`Schwarz angesagt`,
  t`ouvert`,
];

/**
 * The cards that count as Spitzen, from the top.
 * @type {(game: TrumpGame, rules: Rules) => string[]}
 */
export const trumps = (game, rules) => [
  ...JACKS,
  ...Object.keys(SUITS)
    .filter((suit) => SUITS[suit] === game && !rules.jacks_only)
    .flatMap((suit) => [..."ATKQ987"].map((rank) => suit + rank)),
];

/**
 * The run of top trumps held or lacked. Any card that is not named counts as lacked.
 * @type {(cards: string[], game: TrumpGame, rules: Rules) => {spitzen: number, ohne: boolean}}
 */
const spitzenOf = (cards, game, rules) => {
  const held = trumps(game, rules).map((card) => cards.includes(card));
  const ohne = !held[0];
  return { spitzen: [...held, ohne].indexOf(ohne), ohne };
};

/** @param {string[]} cards */
const checkCards = (cards) => {
  if (cards.length > WITH_SKAT) {
    refuse("cards", t`Karten: Mit dem Skat sind es höchstens ${WITH_SKAT}.`);
  }
  if (!cards.every((card) => /^[CSHD][ATKQJ987]$/.test(card))) {
    refuse("cards", t`Karten: Erwartet wird die Farbe (C S H D), dann der Rang (A T K Q J 9 8 7).`);
  }
  if (hasRepeats(cards)) refuse("cards", t`Karten: Eine Karte ist doppelt genannt.`);
};

/** @type {(asHand: boolean[], bid: number) => {label: string, value: number}[]} */
const nullGames = (asHand, bid) =>
  [false, true]
    .flatMap((ouvert) =>
      asHand.map((hand) => ({
        label: declaredName("null", hand, ouvert),
        value: nullValue(hand, ouvert),
      })),
    )
    .filter(({ value }) => value >= bid);

/**
 * Says which cards in the Skat would lower the value. The two black jacks are named together, since
 * either one leaves a single Spitze.
 * @param {SkatRisk[]} risks
 */
const warning = (risks) => {
  if (!risks.length) return "";
  const red = risks
    .slice(2, JACKS.length)
    .map(({ card, value }) => t`mit ${gameName(SUITS[card[0]])}-Bube ${value}`);
  const lower = risks[JACKS.length];
  const trump = lower ? [t`mit einem hohen Trumpf ab ${lower.value}`] : [];
  const values = [risks[0].value, ...red, ...trump].join(", ");
  return t`Mit Kreuz- oder Pik-Bube im Skat nur ${values}.`;
};

/** @type {(bid: number, missing: number, hand: boolean, addHand: boolean) => string} */
const advice = (bid, missing, hand, addHand) => {
  if (missing <= 0) return t`Reicht für ${bid}.`;
  const ladders = [hand ? ANNOUNCED : IN_PLAY];
  if (addHand) ladders.push([t`Hand`, ...ANNOUNCED.map((way) => t`Hand plus ${way}`)]);
  const ways = ladders.flatMap((ladder) => ladder[missing - 1] ?? []);
  if (!ways.length) return t`Reicht nicht für ${bid}.`;
  if (ways.length === 1) return t`Reicht für ${bid} nur mit ${ways[0]}.`;
  return t`Reicht für ${bid} nur mit ${ways[0]} oder mit ${ways[1]}.`;
};

/**
 * @param {string[]} cards
 * @param {TrumpGame} game
 * @param {number | null} bid
 * @param {Rules} rules
 * @param {boolean} hand
 * @param {number} seen How many cards of the Skat are known. With one or more, Hand is not
 *   possible.
 */
const handGame = (cards, game, bid, rules, hand, seen) => {
  const base = baseValue(game, rules.grand_base);
  const valueWith = (/** @type {string[]} */ ...found) =>
    base * (spitzenOf([...cards, ...found], game, rules).spitzen + (hand ? 2 : 1));
  const value = valueWith();
  const risks = (seen < IN_SKAT ? trumps(game, rules) : [])
    .map((card) => ({ card, value: valueWith(card) }))
    .filter((risk) => risk.value < value);
  const addHand = !(hand || seen);
  return {
    game,
    ...spitzenOf(cards, game, rules),
    value,
    with_hand: addHand ? value + base : null,
    with_schneider: value + base,
    with_both: addHand ? value + 2 * base : null,
    skat_risks: risks,
    warning: warning(risks),
    advice: bid ? advice(bid, levelToReach(bid, base) - value / base, hand, addHand) : "",
  };
};

/** @type {(games: HandGame[], bid: number, rules: Rules, hand: boolean, times: number) => {entry: number, games: Game[], text: string}} */
const cheapestLoss = (games, bid, rules, hand, times) => {
  /** @type {{game: Game, label: string, value: number}[]} */
  const costs = games.map((each) => ({
    game: each.game,
    label: gameName(each.game),
    value: givenUpValue(each, bid, rules.grand_base, hand),
  }));
  for (const each of nullGames([hand], bid)) costs.push({ game: "null", ...each });
  const least = Math.min(...costs.map(({ value }) => value));
  const cheapest = costs.filter(({ value }) => value === least);
  const names = cheapest.map(({ label }) => label).reduce((one, other) => t`${one} oder ${other}`);
  return {
    entry: -times * least,
    games: cheapest.map(({ game }) => game),
    text: t`Aufgeben kostet am wenigsten als ${names}: ${points(-times * least)}.`,
  };
};

/**
 * For any of a player's cards, and those that he has seen of the Skat.
 * @param {string[]} held More than ten include the Skat too.
 * @param {number | null} bid
 * @param {Rules} rules
 * @param {boolean} hand
 * @param {string[]} skat
 * @param {boolean} singleLoss A lost game counts only once.
 */
export const biddingHelp = (held, bid, rules, hand, skat = [], singleLoss = false) => {
  if (skat.length > IN_SKAT) {
    refuse("skat", t`Skat: Dort liegen nur ${IN_SKAT} Karten. Bitte eine abwählen.`);
  }
  const cards = [...held, ...skat];
  checkCards(cards);
  checkBid(bid);
  const seen = Math.max(skat.length, cards.length - DEALT);
  const games = TRUMP_GAMES.map((game) => handGame(cards, game, bid, rules, hand, seen));
  return {
    games,
    null_games: nullGames(hand || seen ? [hand] : [false, true], bid ?? 0),
    cheapest_loss: cheapestLoss(games, bid ?? 18, rules, hand, singleLoss ? 1 : 2),
  };
};
