// Sends one of the cash book's forms.

import { t } from "../common/language.js";
import { fetchAnswer } from "../organiser/asking.js";

// The request may have arrived although its answer did not.
const UNCONFIRMED = t`Keine Verbindung, die Buchung ist nicht bestätigt. Bitte noch einmal tippen: Doppelt gebucht wird nichts.`;

/**
 * The page that answers, or else why there is none.
 * @param {string} address
 * @param {URLSearchParams} body
 * @returns {Promise<{response: Response, page: Document} | string>}
 */
export async function post(address, body) {
  const answer = await fetchAnswer(address, { method: "POST", body });
  if (!answer) return UNCONFIRMED;
  const usable = answer.response.ok || answer.page.querySelector("#booking");
  return usable ? answer : (answer.page.querySelector("main p")?.textContent ?? UNCONFIRMED);
}
