// Rückgängig: which change it takes back, and its question when two phones mend the same slip.

import { isByGroup } from "../sync/outbox.js";
import { tell } from "../ui/troubles.js";

/**
 * The change that Rückgängig takes back, as `undoable` in app/web/lists/screens/entry.py finds it.
 * In a competition, settings are mostly the organiser's, and not for a table to undo.
 * @param {import("../sync/keeper.js").Keeper} keeper
 */
export const undoable = ({ competition, undoable: last }) =>
  competition && last?.kind === "settings" && !last.after.agreed_length ? null : last;

/**
 * Takes a change back. Asks first if another phone has just mended something.
 * @param {import("./screens.js").App} app
 * @param {string} id The change.
 * @param {() => void} takeBack
 */
export function undoAsking(app, id, takeBack) {
  const { news, changes } = app.keeper;
  const [last, mine] = [news.at(-1), changes.find((change) => change.id === id)];
  const mended = last?.id === changes.at(-1)?.id && (last?.undoes || last?.kind !== "add");
  tell(app, "undo", null);
  if (!last || !mine || !mended || isByGroup(last)) return takeBack();
  import("./questions.js").then((it) => it.askBeforeUndo(app, last, mine, takeBack), takeBack);
}
