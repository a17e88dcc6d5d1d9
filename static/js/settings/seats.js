// Who sits where, in the settings.

import { t } from "../common/language.js";
import { MAX_PLAYERS, seated } from "../rules/lists.js";

/**
 * The players' fields, as app/web/lists/screens/settings.py writes them.
 * @param {import("../rules/types.js").SkatList} list
 */
export function seatsView(list) {
  const rows = [...list.players, ""].map((_, player) => ({
    name: `name${player + 1}`,
    seat: `seat${player + 1}`,
    label: t`Spieler ${player + 1}`,
    seat_label: t`Platz von Spieler ${player + 1}`,
  }));
  return {
    players: rows.slice(0, -1),
    newcomer: list.players.length < MAX_PLAYERS ? rows.slice(-1) : [],
    places: ["after", "for"].flatMap((how) =>
      seated(list).map((player) => {
        const name = list.players[player];
        const words = how === "after" ? t`links neben ${name}` : t`anstelle von ${name}`;
        return { value: `${how} ${player}`, words };
      }),
    ),
  };
}

/**
 * A player who takes an occupied seat swaps with its holder. If he was away, the others move up.
 * @param {HTMLFormElement} form
 * @param {EventTarget | null} changed
 * @param {URLSearchParams} before The form before the change.
 */
export function makeRoom(form, changed, before) {
  const seats = [
    .../** @type {NodeListOf<HTMLSelectElement>} */ (form.querySelectorAll(".seat select")),
  ];
  const mover = seats.find((select) => select === changed && select.value);
  if (!mover) return;
  const left = before.get(mover.name);
  for (let taker = mover; taker.value; ) {
    const holder = seats.find((select) => select !== taker && select.value === taker.value);
    // Nobody is sent away unasked: a full table gets its message on saving.
    if (!holder || (!left && holder.value === "5")) return;
    holder.value = left || `${Number(holder.value) + 1}`;
    if (left) return;
    taker = holder;
  }
}
