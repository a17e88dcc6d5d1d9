// A list's links, its copies on paper and in a file, and its deletion.

import { bind, find } from "../ui/bind.js";
import { offerCopying } from "../ui/copy.js";
import { download } from "../ui/download.js";
import { screenUrl } from "../views/addresses.js";
import { evictionWords, shareView } from "../views/share.js";

/** @import { App, Screen } from "./screens.js" */

const PDF_TIMEOUT_MS = 60_000;
const NO_PDF = "Der Server ist nicht erreichbar. „Drucken“ geht auch ohne Netz.";
const NOTHING_TO_TELL = { error: "", new_view: false, new_edit: false };

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  const home = document.documentElement.dataset.home;

  /** @type {Record<string, () => Promise<object | undefined>>} What each does, and then tells. */
  const actions = {
    view: () => app.keeper.replaceLink("view").then(() => ({ new_view: true })),
    edit: () => app.keeper.replaceLink("edit").then(() => ({ new_edit: true })),
    share: () => app.keeper.share(app.createUrl).then(() => ({})),
    async delete() {
      await app.keeper.destroy();
      location.replace(home + screenUrl().replace(/^\?$/, ""));
      return undefined;
    },
    async pdf() {
      const { list } = app.keeper.result;
      download(await fetchPdf(`${home}api/v1/sheet.pdf`, list), list, "pdf");
      return undefined;
    },
  };

  function update() {
    const view = { ...shareView(app.keeper), sendable: "share" in navigator };
    bind(root, view);
    if (view.shared) retryPictures(root);
  }

  root.addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    bind(root, NOTHING_TO_TELL);
    button.disabled = true;
    const told = await actions[button.value]().catch((error) => ({ error: error.message }));
    button.disabled = false;
    if (!told) return;
    if (!("error" in told)) button.closest("details")?.removeAttribute("open");
    bind(root, told);
    update();
    root.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  for (const button of root.querySelectorAll("[name=send]")) {
    button.addEventListener("click", () => {
      const url = find(root, `#${button.getAttribute("value")}-link`).getAttribute("value") ?? "";
      // It also rejects when the user closes the sheet.
      navigator.share({ title: document.title, url }).catch(() => {});
    });
  }
  find(root, "[data-save]").addEventListener("click", (event) => {
    event.preventDefault();
    const { list } = app.keeper.result;
    download(new Blob([JSON.stringify(list, null, 2)], { type: "application/json" }), list, "json");
  });
  find(root, "[name=print]").addEventListener("click", () => {
    app.go(screenUrl({ ansicht: "liste" }));
    print();
  });
  offerCopying(root);
  // Fetched now, since the network may be gone by the time that the screen shows.
  document.head.append(find(root, "link").cloneNode());

  return {
    async enter() {
      bind(root, { ...NOTHING_TO_TELL, eviction: evictionWords(app.shelf.durable, false) });
      const persisted = await navigator.storage?.persisted().catch(() => false);
      bind(root, { eviction: evictionWords(app.shelf.durable, Boolean(persisted)) });
    },
    update,
  };
}

/**
 * A QR code that was asked for without a network is asked for again.
 * @param {HTMLElement} root
 */
function retryPictures(root) {
  for (const picture of root.querySelectorAll("img")) {
    if (picture.complete && !picture.naturalWidth) picture.setAttribute("src", picture.src);
  }
}

/**
 * @param {string} url
 * @param {object} list
 */
async function fetchPdf(url, list) {
  const abort = new AbortController();
  const limit = setTimeout(() => abort.abort(), PDF_TIMEOUT_MS);
  let message = NO_PDF;
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(list),
      redirect: "error",
      signal: abort.signal,
    });
    if (response.headers.get("Content-Type") === "application/pdf") return await response.blob();
    message = (await response.json()).error.message ?? NO_PDF;
  } catch {
    // No network, a time-out, or a Wi-Fi login page.
  } finally {
    clearTimeout(limit);
  }
  throw new Error(message);
}
