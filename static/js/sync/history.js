/** Where a deleted deal returns to. The twin of app/store/lists/history.py. */

/**
 * The index among the present `ids` that keeps the order in which the deals once stood.
 * @param {(string | null)[]} ids
 * @param {import("./types.js").Change[]} log
 * @param {string | null} id
 */
export function placeOnReturn(ids, log, id) {
  let order = [...ids];
  for (const { kind, deal, row } of [...log].reverse()) {
    if (kind === "delete") order.splice(Number(row) - 1, 0, deal);
    if (kind === "add") order = order.filter((other) => other !== deal);
  }
  const gone = new Set();
  for (const { kind, deal, follows } of log) {
    if (kind === "delete") gone.add(deal);
    if (kind === "add" && !gone.delete(deal)) {
      let index = order.indexOf(follows) + 1;
      while (gone.has(order[index])) index++;
      order.splice(index, 0, deal);
    }
  }
  const above = new Set(order.slice(0, order.indexOf(id)));
  return ids.findLastIndex((present) => above.has(present)) + 1;
}
