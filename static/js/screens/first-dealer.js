// Asks who dealt first after row 1 is deleted, since no recount changes the first dealer.

import { t } from "../common/language.js";
import { playing } from "../rules/table.js";
import { recall, remember } from "../ui/device.js";
import { tell } from "../ui/troubles.js";

/** @import { App } from "./screens.js" */

/**
 * Shows the question for as long as it is open.
 * @param {App} app
 * @param {string} key Under which the device stores the new first row's id and the old dealer.
 */
export function askAboutFirstDealer(app, key) {
  const { keeper } = app;
  const { rows, list } = keeper.result;
  const first = rows.find(({ deal }) => !deal.extra);
  /** @type {[string, number] | []} */
  const [deal, dealer = -1] = JSON.parse(recall(key) ?? "[]");
  const close = () => remember(key, null);
  const open =
    first?.table.includes(dealer) &&
    first.deal.id === deal &&
    first.dealer !== dealer &&
    first.scorers.every((player) => playing(first.table, dealer).includes(player));
  if (!(first && open)) {
    close();
    return tell(app, "dealer", null);
  }
  const [before, now] = [dealer, first.dealer].map((player) => list.players[player]);
  tell(app, "dealer", {
    words: t`In Spiel 1 gibt jetzt ${now}. Wer hat zuerst gegeben?`,
    choices: [
      [t`${before} gab`, () => keeper.correct({ ...first.deal, dealer }, first.deal)],
      [t`${now} gab`, close],
    ],
  });
}
