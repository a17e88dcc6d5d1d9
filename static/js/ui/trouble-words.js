// A conflict or a refusal in words, with the user's choices.

import { t } from "../common/language.js";
import { dealsWords } from "../rules/plurals.js";
import { alike, equal, sameDeal } from "../sync/compare.js";
import { dealWords, settingsWords } from "../views/changes.js";
import { rowNumbers } from "../views/rows.js";

/** @import { Result } from "../rules/types.js" */
/** @import { Trouble } from "../sync/types.js" */

const KEEP = t`Nur auf diesem Gerät behalten`;
const REFUSED = { retry: t`Noch einmal senden`, discard: t`Verwerfen` };
/** @type {Record<Trouble["kind"], Record<string, string>>} */
const WORDS = {
  conflict: {
    words: t`Was soll gelten?`,
    mine: t`Meine Eingabe`,
    theirs: t`Die andere`,
    both: t`Beide Spiele`,
    end: t`Am Ende anfügen`,
  },
  refused: { words: t`Der Server hat eine Änderung abgelehnt.`, ...REFUSED },
  closed: {
    words: t`Diese Eingabe kam erst nach dem Abschluss der Serie an und zählt dort noch nicht. Sie bleibt auf diesem Gerät und geht von selbst hinaus, sobald die Turnierleitung die Serie wieder öffnet.`,
    ...REFUSED,
  },
  lost: {
    words: t`Der Server kennt diesen Link nicht mehr: Er wurde ersetzt, oder die Liste wurde gelöscht. Auf diesem Gerät ist alles noch da. Mit dem neuen Link geht es weiter.`,
    send: t`Als neue Liste senden`,
    theirs: t`Vom Gerät entfernen`,
    keep: KEEP,
  },
  rewound: {
    words: t`Der Server hat einen älteren Stand der Liste als dieses Gerät.`,
    send: t`Meinen Stand senden`,
    theirs: t`Stand des Servers nehmen`,
    keep: KEEP,
  },
};

const UNJOINED = { retry: REFUSED.retry, discard: KEEP };

/** For a deal that two phones may both have entered. @type {Record<string, string>} */
const DOUBLE = { theirs: t`Nur einmal zählen`, both: WORDS.conflict.both };

/**
 * @param {Result} result
 * @param {Trouble} trouble
 */
export function troubleView(result, trouble) {
  const { id, kind, change, mine, theirs } = trouble;
  if (isSecondDeletion(trouble)) return secondDeletionView(result, trouble);
  /** @param {any} side */
  const what = (side) => {
    if (!change) return dealsWords(side.deals.length);
    if (change.kind !== "settings") return dealWords(result, side);
    return settingsWords(result.list, side);
  };
  const lines = [{ whose: t`Hier:`, what: what(mine) }];
  if (kind === "conflict" || kind === "rewound")
    lines.push({ whose: t`Dort:`, what: what(theirs) });
  /** @type {Record<string, string>} */
  const usual = trouble.group ? UNJOINED : WORDS[kind];
  const labels = isDouble(trouble) ? { ...WORDS.conflict, ...DOUBLE } : usual;
  return {
    words: question(result, trouble),
    lines,
    choices: offered(trouble).map((choice) => ({ id, choice, words: labels[choice] })),
  };
}

/** @param {Trouble} trouble */
const isSecondDeletion = ({ kind, change, theirs }) =>
  kind === "conflict" && change?.kind === "delete" && sameDeal(change.before, theirs);

/**
 * @param {Result} result
 * @param {Trouble} trouble
 */
const secondDeletionView = (result, { id, theirs }) => ({
  words: t`Ein anderes Gerät hat schon ein gleiches Spiel gelöscht. Dieses auch?`,
  lines: [{ whose: `${rowWords(result, theirs)}:`, what: dealWords(result, theirs) }],
  choices: [
    { id, choice: "mine", words: t`Auch löschen` },
    { id, choice: "theirs", words: t`Stehen lassen` },
  ],
});

/** @type {(result: Result, deal: {id: string}) => string} */
function rowWords(result, { id }) {
  const index = result.rows.findIndex(({ deal }) => deal.id === id);
  return t`Spiel ${rowNumbers(result)[index] ?? ""}`;
}

/** @param {Trouble} trouble */
const isDouble = ({ choices, mine, theirs }) =>
  choices.includes("both") && !!mine && alike(mine, theirs);

/**
 * The choices to show. Of two like deals, ours is offered only if it adds a detail.
 * @param {Trouble} trouble
 */
function offered(trouble) {
  const { choices, mine, theirs } = trouble;
  if (!isDouble(trouble)) return choices;
  const adds = ["bid", "augen", "note", "starts_bock"].some(
    (key) => mine[key] != null && !equal(mine[key], theirs[key]),
  );
  return choices.filter((choice) => choice !== "mine" || adds);
}

/**
 * @param {Result} result
 * @param {Trouble} trouble
 */
function question(result, trouble) {
  const { kind, message } = trouble;
  const { words } = WORDS[kind];
  if (trouble.group) {
    return t`Diese Liste ist noch nicht in der Runde. ${message} Auf diesem Gerät ist alles da. Hat die Runde einen neuen Link, öffnen Sie ihn hier: Dann kommt die Liste von selbst hinein.`;
  }
  if (kind !== "conflict") return `${words} ${(kind !== "closed" && message) || ""}`;
  return `${conflictWords(result, trouble)} ${words}`;
}

/**
 * @param {Result} result
 * @param {Trouble} trouble
 */
function conflictWords(result, trouble) {
  const { change, theirs } = trouble;
  if (change?.kind === "settings") return t`Ein anderes Gerät hat das anders eingestellt.`;
  if (!theirs) return t`Ein anderes Gerät hat dieses Spiel gelöscht.`;
  const row = rowWords(result, theirs);
  if (isDouble(trouble)) return t`Ein anderes Gerät hat das schon als ${row} eingetragen.`;
  return t`${row} kam von zwei Geräten.`;
}
