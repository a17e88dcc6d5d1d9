// On to the next list: the one that another phone has begun, or a new one with the same players.

import { groupOf, joining, redirect } from "../groups/belonging.js";
import { nextList } from "../rules/lists.js";
import { successorOf } from "../sync/successors.js";
import { eveningDay, today } from "../ui/today.js";
import { screenUrl } from "../views/addresses.js";

/** @import { App } from "./screens.js" */

let starting = false;

/** @param {App} app */
export async function startAgain(app) {
  if (starting) return;
  starting = true;
  try {
    const { list, next } = app.keeper.result;
    const before = app.shelf.peek(app.keeper.id)?.copy;
    const group = groupOf(before);
    const following = nextList(list, next.dealer, group ? eveningDay() : today());
    const successor = await successorOf(app.keeper, following, app);
    if (group && !groupOf(app.shelf.peek(successor.id)?.copy)) {
      await redirect(app.shelf, successor.id, joining(following.players, group, before));
    }
    app.switchTo(successor, screenUrl());
  } finally {
    starting = false;
  }
}
