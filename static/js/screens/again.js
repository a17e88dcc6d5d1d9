// A new list with the same players.

import { nextList } from "../rules/lists.js";
import { Keeper } from "../sync/keeper.js";
import { today } from "../ui/today.js";
import { screenUrl } from "../views/addresses.js";

let starting = false;

/** @param {import("./screens.js").App} app */
export async function startAgain(app) {
  if (starting) return;
  starting = true;
  const { result, deviceOnly } = app.keeper;
  const list = nextList(result.list, result.next.dealer, today());
  app.switchTo(await Keeper.create(app.shelf, list, { ...app, deviceOnly }), screenUrl());
  starting = false;
}
