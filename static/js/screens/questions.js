// Questions that arise only once the server has answered, so that their code can come later.

import { t } from "../common/language.js";
import { recount } from "../rules/recount.js";
import { listed } from "../rules/words.js";
import { tell } from "../ui/troubles.js";
import { screenUrl } from "../views/addresses.js";
import { changeWords } from "../views/rows.js";

/** @import { Misstep } from "../rules/recount.js" */
/** @import { Keeper } from "../sync/keeper.js" */
/** @import { Change } from "../sync/types.js" */
/** @import { App } from "./screens.js" */

const MET = t`Nach Änderungen auf zwei Geräten stimmen Geber oder Bock nicht mehr.`;

/** @type {Set<string>} The lists whose question the user has put off. */
const putOff = new Set();

/**
 * Points to a list that is not open and needs an answer, if there is one.
 * @param {App} app
 * @param {Keeper[]} unsent
 */
export function pointToStuck(app, unsent) {
  const stuck = unsent.find(({ id, status }) => status.troubles.length && !putOff.has(id));
  if (!stuck) return tell(app, "other", null);
  const { title, players } = stuck.result.list;
  const name = title || listed(players);
  tell(app, "other", {
    words: t`In der früheren Liste „${name}“ wartet eine Frage auf Antwort.`,
    choices: [
      [t`Liste öffnen`, () => app.switchTo(stuck, screenUrl())],
      [t`Später`, () => putOff.add(stuck.id)],
    ],
  });
}

/**
 * Points to rows that two devices have put out of step together, if they still are. The notice
 * stays until its question is answered, also after Back.
 * @param {App} app
 * @param {(wrong: Misstep) => void} ask Shows that question.
 */
export function pointToMisstep(app, ask) {
  const { keeper } = app;
  const wrong = keeper.missteps.find(({ deal, what }) =>
    recount(keeper.result, 0, what, false).some((shift) => shift.deal === deal),
  );
  if (!wrong) return tell(app, "misstep", null);
  const look = () => {
    ask(wrong);
    pointToMisstep(app, ask);
  };
  tell(app, "misstep", {
    words: MET,
    choices: [
      [t`Neu zählen …`, look],
      [t`So lassen`, () => keeper.forgetMissteps()],
    ],
  });
}

/**
 * @param {App} app
 * @param {Change} last What another phone has just mended.
 * @param {Change} mine What the user is about to take back.
 * @param {() => void} takeBack
 */
export function askBeforeUndo(app, last, mine, takeBack) {
  const { result } = app.keeper;
  const [theirs, own] = [last, mine].map((change) => changeWords(result, change));
  const [words, answer] =
    mine.id === last.id
      ? [t`Gerade auf einem anderen Gerät: ${theirs}. Das zurücknehmen?`, t`Zurücknehmen`]
      : [
          t`Gerade auf einem anderen Gerät: ${theirs}. Auch „${own}“ zurücknehmen?`,
          t`Auch zurücknehmen`,
        ];
  tell(app, "undo", { words, choices: [[answer, takeBack], [t`So lassen`]] });
}
