// The whole list. `zeile` in the query is the id of a deal to show in place of the newest.

import { t } from "../common/language.js";
import { bind, find } from "../ui/bind.js";
import { keepingPlace } from "../ui/scrolled.js";
import { screenUrl } from "../views/addresses.js";
import { tableView } from "../views/whole_list.js";

/** @import { App, Screen } from "./screens.js" */

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  const leaf = find(root, ".leaf");
  /** @type {string | null} The deal that is marked. */
  let chosen = null;
  let arriving = false;
  /** Where the list stood at the last tap on a row. Leaving the page makes it forget that. */
  let left = 0;

  function show() {
    const { result } = app.keeper;
    const view = tableView(result);
    const isChosen = (/** @type {number} */ index) => result.rows[index].deal.id === chosen;
    bind(root, { ...view, rows: view.rows.map((row, at) => ({ ...row, chosen: isChosen(at) })) });
  }

  function arrive() {
    const line = /** @type {HTMLElement | null} */ (root.querySelector("[autofocus]"));
    leaf.scrollTop = line ? left : 0;
    line?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === root) line?.focus({ preventScroll: true });
  }

  root.addEventListener("click", ({ target }) => {
    const link = /** @type {Element} */ (target).closest("a");
    const zeile = link && new URL(link.href).searchParams.get("spiel");
    if (!zeile) return;
    left = leaf.scrollTop;
    if (!location.search.includes("ansicht=liste")) return;
    // So the browser's Back leads to this row too.
    const here = screenUrl({ ansicht: "liste", zeile }) + location.hash;
    history.replaceState(history.state, "", here);
  });

  return {
    enter(query) {
      // Beside the keys, the row that is being corrected is marked.
      chosen = query.get("zeile") ?? query.get("spiel");
      arriving = true;
    },
    update() {
      keepingPlace(root, show);
      if (arriving) arrive();
      arriving = false;
      // Beside the keys, the page's head has the totals too, and stays the one region of that name.
      const totals = find(root, ".totals");
      if (root.matches(".screen-entry ~ *")) totals.removeAttribute("aria-label");
      else totals.setAttribute("aria-label", t`Spielstand`);
    },
    idle: () => true,
  };
}
