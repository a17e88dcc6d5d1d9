// On to the next list: the one that another phone has begun, or a new one with the same players.

import { nextList } from "../rules/lists.js";
import { successorOf } from "../sync/successors.js";
import { today } from "../ui/today.js";
import { screenUrl } from "../views/addresses.js";

/** @import { App } from "./screens.js" */

let starting = false;

/** @param {App} app */
export async function startAgain(app) {
  if (starting) return;
  starting = true;
  try {
    const { list, next } = app.keeper.result;
    const successor = await successorOf(app.keeper, nextList(list, next.dealer, today()), app);
    app.switchTo(successor, screenUrl());
  } finally {
    starting = false;
  }
}
