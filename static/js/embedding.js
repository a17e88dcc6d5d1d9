// The preview and the snippet follow the choices. The server writes both, as it does without scripts.

import { find } from "./ui/bind.js";
import { offerCopying } from "./ui/copy.js";
import { readForm } from "./ui/forms.js";

const form = /** @type {HTMLFormElement} */ (find(document, "#choices"));
let latest = "";

form.addEventListener("change", async () => {
  const address = `?${readForm(form)}`;
  // After a refused address there is no preview to renew.
  if (!document.querySelector("[data-chosen]")) return location.assign(address);
  latest = address;
  const html = await fetch(address)
    .then((response) => response.text())
    .catch(() => "");
  if (address !== latest) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  const parts = [...page.querySelectorAll("[data-chosen]")];
  find(document, "#unheard").hidden = parts.length > 0;
  if (!parts.length) return;
  for (const [index, part] of document.querySelectorAll("[data-chosen]").entries()) {
    part.replaceWith(parts[index]);
    offerCopying(parts[index]);
  }
  history.replaceState(null, "", address);
});
offerCopying(document.body);
