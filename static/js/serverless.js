// Runs first on every page of the serverless app. No server has seen the address, so this gives the
// page the look that its query asks for, as app/web/common/look.py does on a server.

import { forDarkPages, forLightPages } from "./common/colours.js";
import { lookQuery } from "./common/look.js";
import { findLanguage } from "./serverless/language.js";
import { inFrame } from "./ui/framed.js";

const THEMES = new Map(
  Object.entries({ hell: "light", light: "light", dunkel: "dark", dark: "dark" }),
);

/** @param {string} name */
const chosen = (name) => new URLSearchParams(location.search).get(name)?.trim().toLowerCase() ?? "";

function showLook() {
  const { dataset, style } = document.documentElement;
  const theme = THEMES.get(chosen("modus"));
  const digits = chosen("farbe").match(/^#?([0-9a-f]{6}|[0-9a-f]{3})$/)?.[1];
  if (inFrame()) dataset.framed = "";
  if (theme) dataset.theme = theme;
  if (!digits) return;
  const six = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  style.setProperty("--deep", `#${forLightPages(six)}`);
  style.setProperty("--bright", `#${forDarkPages(six)}`);
}

/** The links that stay in the frame keep its look. */
function carryLook() {
  for (const link of document.querySelectorAll('a[href^="./"][href$=".html"]:not([target])')) {
    link.setAttribute("href", link.getAttribute("href") + lookQuery());
  }
}

// While the page leaves for another language, none of its scripts may start.
if (findLanguage()) await new Promise(() => null);
showLook();
carryLook();
