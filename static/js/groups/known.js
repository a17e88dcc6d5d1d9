// The groups that this device has opened, the last one first.

import { lookQuery } from "../common/look.js";
import { recall, remember } from "../ui/device.js";
import { inFrame } from "../ui/framed.js";
import { inTime } from "../ui/in-time.js";
import { languageQuery } from "../ui/language.js";

/**
 * @typedef {[name: string, id: string]} Person
 * @typedef {{id: string, date: string, players: string[], token: string}} Running
 *
 * @typedef {object} Known What app/web/groups/views/known.py writes.
 * @property {string} id A reading link is not told the group's id, and has its token in that place.
 * @property {string} title
 * @property {string} token That of the link which was opened.
 * @property {string} view The reading link's token.
 * @property {Person[]} members
 * @property {Person[]} guests
 * @property {string} fields The usual scoring and rules, as a form's query.
 * @property {Running[]} running
 * @property {boolean} [gone] The server no longer knows the link.
 */

const TIMEOUT_MS = 8000;

/** @returns {Known[]} */
export const knownGroups = () => JSON.parse(recall("groups") ?? "[]");

/** @param {Known[]} groups */
export const storeGroups = (groups) => remember("groups", JSON.stringify(groups));

/** @param {{token: string, view: string}} known */
export const writes = ({ token, view }) => token !== view;

/** @type {(one: Known, other: Known) => boolean} */
export const isSameGroup = (one, other) => one.id === other.id || one.view === other.view;

/** An address on our server, as a whole URL. @param {string} path */
export const ownUrl = (path) =>
  new URL(document.documentElement.dataset.home + path, location.href).href;

/** @type {(token: string, page?: string) => string} */
export const groupUrl = (token, page = "") => ownUrl(`runde/${token}${page}${lookQuery()}`);

/** The group that the server has written into the page. @returns {Known | null} */
export const groupInPage = () =>
  JSON.parse(document.getElementById("known-group")?.dataset.json ?? "null");

/** A reading link never takes the place of a writing link that works. @param {Known} known */
export function keepGroup(known) {
  if (inFrame()) return;
  const all = knownGroups();
  const better = all.find((old) => isSameGroup(old, known) && writes(old) && !old.gone);
  const kept = (!writes(known) && better) || known;
  storeGroups([kept, ...all.filter((old) => !isSameGroup(old, known))]);
}

/** @param {string} id */
export const forgetGroup = (id) => storeGroups(knownGroups().filter((known) => known.id !== id));

/** Rejects if the answer does not come, or is a redirect. @param {string} url */
export function fetchInTime(url) {
  return inTime(TIMEOUT_MS, async (signal) => {
    const response = await fetch(url, { redirect: "error", signal });
    return { status: response.status, text: await response.text() };
  });
}

/**
 * Asks the server for a group, and brings what the device keeps under that link up to date.
 * @param {string} token
 * @returns {Promise<Known | "gone" | null>} Null without an answer.
 */
export async function fetchGroup(token) {
  /** @param {(old: Known) => Known} change */
  const update = (change) =>
    storeGroups(knownGroups().map((old) => (old.token === token ? change(old) : old)));
  try {
    const { status, text } = await fetchInTime(
      ownUrl(`runde/${token}/geraet.json${languageQuery()}`),
    );
    // A Wi-Fi's login page may answer 404 too.
    if (status === 404 && text.includes("data-home")) {
      update((old) => ({ ...old, running: [], gone: true }));
      return "gone";
    }
    const fresh = JSON.parse(text);
    if (fresh.token !== token) return null;
    update(() => fresh);
    // A new reading link may have been opened here before the device knew whose it is.
    if (writes(fresh) && knownGroups().some(({ id }) => id === fresh.id)) forgetGroup(fresh.view);
    return fresh;
  } catch {
    return null;
  }
}
