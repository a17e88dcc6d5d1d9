// The start page's control that opens a list from a file.

import { lookQuery } from "../common/look.js";
import { handFileOver } from "../transfer/handing.js";
import { find } from "../ui/bind.js";
import { inFrame } from "../ui/framed.js";
import { pageUrl } from "../ui/home.js";
import { attempt, create } from "./creating.js";
import { readDocument } from "./document.js";

/** @param {Promise<import("../sync/shelf.js").Shelf>} shelved */
export function mountOpening(shelved) {
  /** @type {HTMLFormElement} */
  const form = find(document, "#opening");

  /** @param {File} file */
  async function open(file) {
    if (await handFileOver(file)) {
      return pageUrl("umzug") + lookQuery();
    }
    return create(shelved, await readDocument(file), !inFrame());
  }

  form.addEventListener("change", async () => {
    const [file] = /** @type {HTMLInputElement} */ (find(form, "input")).files ?? [];
    if (file) await attempt(form, () => open(file));
    form.reset();
  });
  form.hidden = false;
}
