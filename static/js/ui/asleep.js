// Says that the screen may go dark although it should stay on. See awake.js.

import { t } from "../common/language.js";
import { newToast } from "./toast.js";

/** @type {Record<string, string>} */
const WORDS = {
  untapped: t`Einmal tippen, dann bleibt der Bildschirm an.`,
  refused: t`Der Browser kann den Bildschirm nicht anlassen.`,
};
// A refusal shows only this long: no tap mends it, and it covers the title.
const REFUSAL_MS = 10_000;
// Unless the page keeps a place for it, the sign lies over the title below any tabs, where no control
// is.
const STYLE = {
  left: "4px",
  maxWidth: "max(13.5rem, 50%)",
  borderRadius: "8px",
  fontSize: "0.9rem",
  lineHeight: "1.2",
};

const sign = newToast("asleep", STYLE);
sign.setAttribute("role", "status");
const place = document.querySelector("#asleep") ?? sign;
let timer = 0;

/** @param {string} cause A key of `WORDS`, or empty once there is nothing to say. */
export function showAsleep(cause) {
  if (!place.isConnected) document.body.append(sign);
  sign.style.top = `${(document.querySelector(".tabs")?.clientHeight ?? 0) + 2}px`;
  place.textContent = WORDS[cause] ?? "";
  sign.style.padding = cause ? "4px 8px" : "0";
  clearTimeout(timer);
  if (cause === "refused") timer = window.setTimeout(showAsleep, REFUSAL_MS, "");
}
