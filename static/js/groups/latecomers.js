// Offers the group's members where a list's settings ask for a newcomer's name. A name that is
// spelt otherwise would count as a guest's.

import { seated } from "../rules/lists.js";
import { bind, find } from "../ui/bind.js";
import { steadily } from "../ui/taps.js";
import { groupOf } from "./belonging.js";
import { fetchGroup } from "./known.js";

const MOST_KEYS = 8;

/**
 * @param {HTMLFormElement} form
 * @param {import("../screens/screens.js").App} app
 * @returns {() => Promise<void>} To be called when the form is opened.
 */
export function offerLatecomers(form, app) {
  const keys = find(form, "#latecomers");
  const field = () => keys.parentElement?.querySelector("input");
  /** @type {string[]} */
  let names = [];

  /** Of a club's many, those whose name has what is typed. */
  function show() {
    const { list } = app.keeper.result;
    const sitting = seated(list).map((player) => list.players[player].toLowerCase());
    const absent = names.filter((name) => !sitting.includes(name.toLowerCase()));
    const typed = field()?.value.trim().toLowerCase() ?? "";
    const found = absent.filter((name) => typed && name.toLowerCase().includes(typed));
    const offered = absent.length > MOST_KEYS ? found.slice(0, MOST_KEYS) : absent;
    const pressed = (/** @type {string} */ name) => `${name.toLowerCase() === typed}`;
    bind(keys, { latecomers: offered.map((name) => ({ name, pressed: pressed(name) })) });
  }

  /** @param {import("./known.js").Known | undefined} known */
  function take(known) {
    const { members = [], guests = [] } = known ?? {};
    const room = members.length > MOST_KEYS ? guests.length : MOST_KEYS - members.length;
    names = [...members, ...guests.slice(0, room)].map(([name]) => name);
    show();
  }

  keys.addEventListener("click", ({ target }) => {
    const input = field();
    if (!(input && target instanceof HTMLButtonElement)) return;
    input.value = target.value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  form.addEventListener("input", show);

  return async () => {
    const group = groupOf(app.shelf.peek(app.keeper.id)?.copy);
    bind(form, { in_group: !!group });
    take(group?.known);
    const fresh = group && (await fetchGroup(group.view));
    if (fresh && fresh !== "gone") steadily(form, () => take(fresh));
  };
}
