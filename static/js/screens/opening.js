// Finds the list that the address names: in the page, on the device, or on the server.

import { t } from "../common/language.js";
import { Keeper } from "../sync/keeper.js";

const ELSEWHERE = t`Diese Liste liegt nicht auf diesem Gerät. Wer sie führt, kann sie unter „Teilen“ weitergeben.`;

/**
 * @param {import("../sync/shelf.js").Shelf} shelf
 * @returns {Promise<Keeper | string>} the list, or why there is none
 */
export async function openList(shelf) {
  const { home } = document.documentElement.dataset;
  const state = document.getElementById("state")?.textContent;
  const token = location.pathname.split(`${home}liste/`)[1];
  const named = token ? { edit: location.href } : { id: location.hash.slice(1) };
  const known = await Keeper.open(shelf, state ? JSON.parse(state) : named);
  if (known || !token) return known ?? ELSEWHERE;
  return (await import("./fetching.js")).fetchList(shelf);
}
