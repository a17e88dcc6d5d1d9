// Fetches the list of a link that is new on this device. The service worker answers every address
// under /liste with the page without a list, so the server has not seen the link yet.

import { t } from "../common/language.js";
import { fetchAnswer } from "../organiser/asking.js";
import { Keeper } from "../sync/keeper.js";
import { languageQuery } from "../ui/language.js";

const UNANSWERED = t`Der Server ist nicht erreichbar, und zu diesem Link liegt keine Liste auf diesem Gerät. Sobald er antwortet, geht es von selbst weiter.`;
const PAUSE_MS = 5000;

/**
 * This reaches the server: the service worker answers only navigations to a list. By `Accept` the
 * server tells us from older scripts.
 */
const askServer = () =>
  fetchAnswer(location.pathname + languageQuery(), { headers: { Accept: "text/html" } });

/**
 * @param {import("../sync/shelf.js").Shelf} shelf
 * @returns {Promise<Keeper | string>} The list, or why there is none.
 */
export async function fetchList(shelf) {
  const answer = await askServer();
  if (!answer || answer.response.status >= 500) {
    reloadOnceAnswered();
    return UNANSWERED;
  }
  const { response, page } = answer;
  if (response.redirected) {
    location.replace(response.url);
    return t`Dieser Link ist zum Mitlesen. Die Liste wird geöffnet.`;
  }
  const state = page.getElementById("state")?.textContent;
  const keeper = state && (await Keeper.open(shelf, JSON.parse(state)));
  return keeper || (page.querySelector("main > p")?.textContent ?? UNANSWERED);
}

function reloadOnceAnswered() {
  setTimeout(async () => {
    const answer = await askServer();
    if (answer && answer.response.status < 500) location.reload();
    else reloadOnceAnswered();
  }, PAUSE_MS);
}
