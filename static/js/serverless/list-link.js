// A list link carries a whole list in its fragment: the list document, without its deals' ids.

import { t } from "../common/language.js";
import { RuleError, refuse } from "../rules/errors.js";
import { score } from "../rules/result.js";
import { LIST, MOST_LIST_BYTES } from "../start/document.js";
import { DAMAGED, fragmentOf, readFragment } from "../ui/fragment.js";
import { pageUrl } from "../ui/home.js";
import { languageQuery } from "../ui/language.js";

/** @import { Result, SkatList } from "../rules/types.js" */

/** The ids are random, and would double the link's length. @param {SkatList} list */
export const withoutIds = (list) => ({ ...list, deals: list.deals.map(({ id, ...deal }) => deal) });

/** Null if it would be too long. @param {SkatList} list */
export const listFragment = (list) => fragmentOf(withoutIds(list), MOST_LIST_BYTES);

/**
 * The whole address of a page that shows it, in this page's language unless it gets an `ending`.
 * @type {(page: string, fragment: string, ending?: string) => string}
 */
export const listLink = (page, fragment, ending) =>
  new URL(`${pageUrl(page, ending)}${ending ? "" : languageQuery()}#${fragment}`, location.href)
    .href;

/** @type {(fragment: string) => Promise<Result>} */
export async function scoredList(fragment) {
  if (!fragment)
    refuse("", t`Link: Sein Ende fehlt, und damit die Liste. Bitte noch einmal senden.`);
  const parsed = await readFragment(fragment, MOST_LIST_BYTES);
  if (parsed?.format > 1) refuse("", t`Link: Die Liste stammt aus einer neueren Skatliste.`);
  try {
    LIST(parsed, "");
    return score(parsed);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return refuse("", DAMAGED);
  }
}

/**
 * Hands over the list in the page's address, or why there is none. Another list link that is
 * opened in the same tab differs only in its fragment, so the page is loaded anew for it.
 * @returns {Promise<{result: Result, refusal: ""} | {result: null, refusal: string}>}
 */
export async function linkedList() {
  addEventListener("hashchange", () => location.reload());
  try {
    return { result: await scoredList(location.hash.slice(1)), refusal: "" };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { result: null, refusal: error.message };
  }
}
