// Files that are made or fetched by a script.

import { t } from "../common/language.js";
import { offerFile, save } from "./file-dialog.js";
import { onHomeScreen } from "./framed.js";
import { inTime } from "./in-time.js";

const LONGEST_NAME = 60;
// The sheets of a whole hall take minutes.
const TIMEOUT_MS = 300_000;
const NO_SERVER = t`Der Server ist nicht erreichbar. Bitte später noch einmal versuchen.`;

/**
 * `content` under the list's name, as `file_name` in app/web/common/downloads.py makes it.
 * @param {Blob} content
 * @param {{title?: string | null, date?: string | null}} list
 * @param {string} ending
 */
export function fileOf(content, { title, date }, ending) {
  const letters = [...(title ?? "").replace(/[\s\\/:*?"<>|]+/g, " ")].slice(0, LONGEST_NAME);
  const name = letters.join("").replace(/^[ .]+|[ .]+$/g, "") || "Skatliste";
  const whole = `${[name, date].filter(Boolean).join(" ")}.${ending}`;
  return new File([content], whole, { type: content.type });
}

/** Saves the `fileOf` these arguments. @type {(...named: Parameters<typeof fileOf>) => void} */
export function download(content, list, ending) {
  const file = fileOf(content, list, ending);
  if (onHomeScreen()) offerFile(Promise.resolve(file));
  else save(file);
}

/** Saves a list as the file that the start page opens. @param {Parameters<typeof fileOf>[1]} list */
export const downloadList = (list) =>
  download(new Blob([JSON.stringify(list, null, 2)], { type: "application/json" }), list, "json");

/**
 * One of the server's files, under the name that the server gives it. Rejects with words to show.
 * @param {string} url
 * @param {RequestInit & {timeout?: number, unreachable?: string}} [options]
 */
export async function fetchFile(url, options = {}) {
  const { timeout = TIMEOUT_MS, unreachable = NO_SERVER, ...request } = options;
  // Null for no network, a time-out, or a Wi-Fi's login page.
  const answer = await inTime(timeout, async (signal) => {
    const response = await fetch(url, { ...request, signal });
    const name = nameOf(response);
    if (!response.ok || !name) return refusalIn(response);
    const content = await response.blob();
    return new File([content], name, { type: content.type.split(";")[0] });
  }).catch(() => null);
  if (answer instanceof File) return answer;
  throw new Error(answer ?? unreachable);
}

/** None for a page that has come in place of the file. @param {Response} response */
function nameOf({ headers, url }) {
  const disposition = headers.get("Content-Disposition");
  // Plain web space does not name its files.
  if (!disposition) return headers.get("Content-Type")?.includes("pdf") && url.split("/").pop();
  const encoded = disposition.match(/filename\*=UTF-8''([^;]+)/)?.[1];
  return encoded ? decodeURIComponent(encoded) : disposition.match(/filename="?([^"]+)/)?.[1];
}

/**
 * From the API's answer, a form's message at its field, or an error page.
 * @param {Response} response
 * @returns {Promise<string | undefined>}
 */
async function refusalIn(response) {
  if (response.headers.get("Content-Type") === "application/json") {
    return (await response.json()).error.message;
  }
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.documentElement.dataset.home) return undefined;
  const told = page.querySelector(".error:not([hidden])") ?? page.querySelector("main > p");
  return told?.textContent ?? undefined;
}
