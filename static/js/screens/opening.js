// Finds the list that the address names: in the page, on the device, or on the server.

import { Keeper } from "../sync/keeper.js";
import { ask } from "../sync/wire.js";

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
  if (known || !token) return known ?? "Diese Liste liegt nicht auf diesem Gerät.";
  // The service worker answers every writing link with the bare page, also one that is new here.
  const { body, error } = await ask(globalThis, "GET", `${home}api/v1/lists/${token}`);
  if (body.links && !body.links.edit) location.replace(body.links.view);
  const fetched = body.links?.edit && (await Keeper.open(shelf, { state: body }));
  const offline = "Diese Liste war noch nie auf diesem Gerät offen. Dafür braucht es einmal Netz.";
  return fetched || (error?.message ?? offline);
}
