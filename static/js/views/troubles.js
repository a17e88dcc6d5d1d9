// A conflict or a refusal in words, with the user's choices.

import { dealWords, settingsWords } from "./changes.js";

/** @import { Result } from "../rules/types.js" */
/** @import { Trouble } from "../sync/types.js" */

const KEEP = "Nur auf diesem Gerät behalten";
const REFUSED = { retry: "Noch einmal senden", discard: "Verwerfen" };
/** @type {Record<Trouble["kind"], Record<string, string>>} */
const WORDS = {
  conflict: {
    words: "Ein anderes Gerät hat etwas anderes eingetragen. Was soll gelten?",
    mine: "Meine Eingabe",
    theirs: "Die andere",
    both: "Beide Spiele",
  },
  refused: { words: "Der Server hat eine Änderung abgelehnt.", ...REFUSED },
  closed: {
    words:
      "Diese Eingabe kam erst nach dem Abschluss der Serie an und zählt dort noch nicht. Sie " +
      "bleibt auf diesem Gerät und geht von selbst hinaus, sobald die Turnierleitung die Serie " +
      "wieder öffnet.",
    ...REFUSED,
  },
  lost: {
    words:
      "Der Server kennt diesen Link nicht mehr: Er wurde ersetzt, oder die Liste wurde " +
      "gelöscht. Auf diesem Gerät ist alles noch da. Mit dem neuen Link geht es weiter.",
    send: "Als neue Liste senden",
    theirs: "Vom Gerät entfernen",
    keep: KEEP,
  },
  rewound: {
    words: "Der Server hat einen älteren Stand der Liste als dieses Gerät.",
    send: "Meinen Stand senden",
    theirs: "Stand des Servers nehmen",
    keep: KEEP,
  },
};

/**
 * @param {Result} result
 * @param {Trouble} trouble
 */
export function troubleView(result, { id, kind, message, change, choices, ...sides }) {
  /** @param {any} side */
  const what = (side) => {
    if (!change) return `${side.deals.length} Spiele`;
    if (change.kind !== "settings") return dealWords(result, side);
    return settingsWords(result.list, side);
  };
  const mine = { whose: "Hier:", what: what(sides.mine) };
  const rival = kind === "conflict" || kind === "rewound";
  return {
    words: `${WORDS[kind].words} ${(kind !== "closed" && message) || ""}`,
    lines: rival ? [mine, { whose: "Dort:", what: what(sides.theirs) }] : [mine],
    choices: choices.map((choice) => ({ id, choice, words: WORDS[kind][choice] })),
  };
}
