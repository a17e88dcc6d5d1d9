// Ramsch: who takes the most Augen loses them. The twin of app/rules/ramsch.py.

import { pgettext, t } from "../common/language.js";
import { checkRange, hasRepeats, refuse } from "./errors.js";
import { doubled, doublingNames, explained, PASSED, phrase } from "./outcome.js";
import { ALL_AUGEN, MOST_IN_SKAT } from "./verdict.js";
import { listed } from "./words.js";

/** @import {Deal, HouseRules, Outcome} from "./types.js" */

/** The Ramsch without what does not apply to it. @type {(deal: Deal) => Deal} */
export const checkedRamsch = (deal) => {
  const { players = [], augen } = deal;
  if (!players.length) refuse("players", t`Ramsch: Wer hat die meisten Augen?`);
  if (hasRepeats(players)) refuse("players", t`Ramsch: Ein Spieler ist doppelt genannt.`);
  checkRange("pushes", t`Geschoben`, deal.pushes ?? 0, 0, 3);
  if (deal.durchmarsch) {
    if (players.length > 1) refuse("players", t`Durchmarsch: Nur einer kann alle Stiche machen.`);
    return { ...deal, augen: null, skat_augen: 0, jungfrau: false };
  }
  if (augen == null) refuse("augen", t`Augen: Wie viele hat der Verlierer?`);
  checkRange("augen", t`Augen`, augen, 0, ALL_AUGEN);
  checkRange("skat_augen", t`Augen im Skat`, deal.skat_augen ?? 0, 0, MOST_IN_SKAT);
  return deal;
};

/**
 * Refuses a Ramsch whose Augen cannot add up to 120. Only the entry form asks this.
 * @param {Deal} deal
 */
export const checkPossible = ({ players = [], augen, skat_augen, jungfrau, durchmarsch }) => {
  const skat = skat_augen ?? 0;
  const losers = players.length;
  if (!losers || augen == null || durchmarsch) return;
  checkRange("skat_augen", t`Augen im Skat`, skat, 0, MOST_IN_SKAT);
  if ([1, 9, 16, 17, 18, 19].includes(skat)) {
    refuse("skat_augen", t`Augen im Skat: Zwei Karten ergeben nie ${skat}.`);
  }
  const withTricks = jungfrau ? 2 : 3;
  if (losers > withTricks) {
    refuse("jungfrau", t`Jungfrau: Wer keinen Stich hat, hat nicht die meisten Augen.`);
  }
  // A Skat that is not entered may hold anything, or be part of the loser's Augen.
  const fewest = Math.ceil((ALL_AUGEN - (skat_augen ?? MOST_IN_SKAT)) / withTricks);
  const most = Math.floor((ALL_AUGEN - skat) / losers);
  const beside = listed(
    [jungfrau ? t`Jungfrau` : "", skat_augen == null ? "" : t`${skat} im Skat`].filter(Boolean),
  );
  const label = beside ? t`Augen des Verlierers bei ${beside}` : t`Augen des Verlierers`;
  if (fewest > most) refuse("ramsch_augen", t`${label}: Ein Gleichstand geht nicht auf.`);
  checkRange("ramsch_augen", label, augen, fewest, most);
  if (losers * augen + skat === ALL_AUGEN - 1) {
    refuse("ramsch_augen", t`${label}: Bei ${augen} bliebe ein einzelnes Auge übrig.`);
  }
};

/** @type {(deal: Deal, rules: HouseRules) => Outcome} */
export const ramschOutcome = (deal, { ramsch_skat: skatRule, ramsch_cap: cap }) => {
  const { skat_augen: skat = 0, pushes = 0, durchmarsch } = deal;
  const augen = deal.augen ?? ALL_AUGEN;
  const called = doublingNames(deal);
  const subtracted = skatRule === "subtracted";
  const value = Math.max(0, subtracted ? augen - skat : augen + skat);
  const withSkat = skat ? ` ${subtracted ? "−" : "+"} Skat ${skat} = ${value}` : "";
  const jungfrau = deal.jungfrau ? [t`Jungfrau`] : [];
  const name = durchmarsch ? t`Durchmarsch` : t`Ramsch, ${value} Augen`;
  let [worth, spoken] = doubled(
    value,
    durchmarsch ? `${name} ${value}` : t`Ramsch ${augen} Augen` + withSkat,
    [...jungfrau, ...Array(pushes).fill(t`geschoben`), ...called],
  );
  if (!durchmarsch && cap && worth > cap) {
    worth = cap;
    spoken = pgettext("sum", t`${spoken}, höchstens ${cap}`);
  }
  // 0 - worth, because -worth can be a negative zero.
  const entry = durchmarsch ? worth : 0 - worth;
  const label = phrase(name, ...jungfrau, pushes && t`${pushes}× geschoben`, ...called);
  return { ...PASSED, value, entry, label, spoken, text: explained(spoken, entry) };
};
