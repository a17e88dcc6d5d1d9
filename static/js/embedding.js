// The preview and the snippet follow the choices. The server writes both, as it does without scripts.

import { fromAddress, keepInAddress } from "./ui/addressed.js";
import { find } from "./ui/bind.js";
import { offerCopying } from "./ui/copy.js";
import { fillForm, readForm } from "./ui/forms.js";
import { steadily } from "./ui/taps.js";

const form = /** @type {HTMLFormElement} */ (find(document, "#choices"));
let latest = "";

async function changed() {
  const address = `?${readForm(form)}`;
  // After a refused address there is no preview to renew.
  if (!document.querySelector("[data-chosen]")) return location.assign(address);
  latest = address;
  keepInAddress(readForm(form));
  const html = await fetch(address)
    .then((response) => response.text())
    .catch(() => "");
  if (address === latest) steadily(document.body, () => show(html));
}

/** @param {string} html The page for the latest choices, or nothing without a network. */
function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const parts = [...page.querySelectorAll("[data-chosen]")];
  find(document, "#unheard").hidden = parts.length > 0;
  if (!parts.length) return;
  for (const [index, part] of document.querySelectorAll("[data-chosen]").entries()) {
    part.replaceWith(parts[index]);
    offerCopying(parts[index]);
  }
}

/** After a detour, the page has come with its usual choices. */
function takeUpChoices() {
  const typed = fromAddress();
  // The same path offers other contents for another day of a competition.
  const offered = [...form.querySelectorAll("input")].some(
    ({ name, value }) => name === "inhalt" && value === typed.get("inhalt"),
  );
  if (!offered || `${typed}` === `${new URLSearchParams(location.search)}`) return;
  fillForm(form, typed);
  changed();
}

form.addEventListener("change", changed);
takeUpChoices();
offerCopying(document.body);
