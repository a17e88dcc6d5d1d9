// A list's links, its copies on paper and in a file, and its deletion.

import { t } from "../common/language.js";
import { lookQuery } from "../common/look.js";
import { mountPassing } from "../serverless/passing.js";
import { printSheet } from "../sheets/printing.js";
import { handOver } from "../start/deleted.js";
import { bind, find } from "../ui/bind.js";
import { offerCopying } from "../ui/copy.js";
import { download, downloadList, fetchFile } from "../ui/download.js";
import { pageUrl } from "../ui/home.js";
import { languageQuery } from "../ui/language.js";
import { onDevicePaper } from "../ui/paper-size.js";
import { offerSending } from "../ui/send.js";
import { evictionWords, shareView } from "./share-view.js";

/** @import { App, Screen } from "./screens.js" */

const PDF_TIMEOUT_MS = 60_000;
const NO_PDF = t`Der Server ist nicht erreichbar. „Drucken“ geht auch ohne Netz.`;
const NOTHING_TO_TELL = { error: "", new_view: false, new_edit: false };

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  const library = root.querySelector("[data-library]")?.getAttribute("data-library");
  const showListLink = library ? mountPassing(root, library) : null;

  /**
   * @type {Record<string, () => Promise<object | undefined>>} What each button does, and the view
   *   that reports it.
   */
  const actions = {
    view: () => app.keeper.replaceLink("view").then(() => ({ new_view: true })),
    edit: () => app.keeper.replaceLink("edit").then(() => ({ new_edit: true })),
    share: () => app.keeper.share(app.createUrl).then(() => ({})),
    async delete() {
      const { result, deviceOnly } = app.keeper;
      await app.keeper.destroy();
      handOver({ list: result.list, deviceOnly });
      location.replace(pageUrl("") + lookQuery());
      return undefined;
    },
    async pdf() {
      const { list } = app.keeper.result;
      const url = onDevicePaper(pageUrl("api/v1/sheet.pdf") + languageQuery());
      download(await fetchPdf(url, list), list, "pdf");
      return undefined;
    },
  };

  function markUnusable() {
    for (const anchor of root.querySelectorAll("a[role=link]")) {
      anchor.setAttribute("aria-disabled", String(!anchor.hasAttribute("href")));
    }
  }

  function update() {
    const view = shareView(app.keeper);
    bind(root, view);
    showListLink?.(app.keeper.result.list).then(markUnusable);
    markUnusable();
    for (const picture of root.querySelectorAll("img")) {
      // A QR code that failed to load without a network is fetched again.
      if (markBroken(picture) && view.shared) picture.setAttribute("src", picture.src);
    }
  }

  for (const picture of root.querySelectorAll("img")) {
    picture.addEventListener("error", () => markBroken(picture));
    picture.addEventListener("load", () => picture.parentElement?.classList.remove("broken"));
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
  find(root, "[data-save]").addEventListener("click", (event) => {
    event.preventDefault();
    downloadList(app.keeper.result.list);
  });
  find(root, "[name=print]").addEventListener("click", () => printSheet(app.keeper.result));
  offerCopying(root);
  offerSending(root);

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
 * Puts words in the place of a QR code that has not come.
 * @param {HTMLImageElement} picture
 * @returns {boolean} Whether it has not.
 */
function markBroken(picture) {
  const broken = picture.complete && !picture.naturalWidth;
  if (broken) picture.parentElement?.classList.add("broken");
  return broken;
}

/**
 * @param {string} url
 * @param {object} list
 */
function fetchPdf(url, list) {
  return fetchFile(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(list),
    redirect: "error",
    timeout: PDF_TIMEOUT_MS,
    unreachable: NO_PDF,
  });
}
