// A group's `Abend starten`: on the server's page, or on the one that stands in without a network.

import { pgettext, t } from "./common/language.js";
import { EveningForm } from "./groups/evening-form.js";
import { fetchGroup, groupInPage, knownGroups, ownUrl, writes } from "./groups/known.js";
import { tonightOf } from "./groups/tonight.js";
import { openShelf } from "./sync/shelf.js";
import { bind, find } from "./ui/bind.js";
import { languageQuery } from "./ui/language.js";
import { steadily } from "./ui/taps.js";

/** @import { Known } from "./groups/known.js" */

// Often enough that two phones at one table hear of each other's list.
const ASKING_MS = 3000;

/**
 * @param {Known} first
 * @param {boolean} served Whether the server has filled the form.
 */
function offerEvening(first, served) {
  let known = first;
  const shelved = openShelf();
  /** @type {HTMLFormElement} */
  const element = find(document, "#starting");
  const form = new EveningForm(element, shelved, known);
  let shown = "";
  // Back shows the page as it was before the list that was started from it.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  let stale = !served || arrival?.type === "back_forward";

  async function showNews() {
    const tonight = tonightOf(known, await (await shelved).copies(), stale);
    const news = JSON.stringify([known, tonight]);
    if (news !== shown) steadily(element, () => form.offer(known, tonight));
    shown = news;
  }

  async function ask() {
    const answer = !document.hidden && (await fetchGroup(known.token));
    if (answer) {
      known = answer === "gone" ? { ...known, gone: true } : answer;
      stale = false;
      await showNews();
    }
    setTimeout(ask, ASKING_MS);
  }

  form.offer(known, tonightOf(known, []));
  form.open(served);
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    stale = true;
    form.open();
    showNews();
  });
  showNews().then(() => setTimeout(ask, stale ? 0 : ASKING_MS));
}

async function standIn() {
  const [, token, starting] = location.href.match(/[/#]([0-9a-f]{32})(\/neu)?/) ?? [];
  const known = knownGroups().find((one) => one.token === token || one.view === token);
  const mayStart = known?.token === token && writes(known);
  const patient = new URLSearchParams(location.search).has("warten");
  // The device has nothing to offer, so a slow network is worth waiting for.
  if (token && !mayStart && !patient && !location.hash) {
    const address = new URL(location.href);
    address.searchParams.set("warten", "1");
    return location.replace(address);
  }
  const form = mayStart && !!(starting || location.hash);
  bind(document.body, {
    title: known?.title ?? pgettext("group", t`Runde`),
    landing: !form,
    starting: form,
    start: mayStart ? ownUrl(`runde/ohne-netz${languageQuery()}#${token}`) : null,
    again: token ? ownUrl(`runde/${token}?warten=1${languageQuery().replace("?", "&")}`) : null,
  });
  if (form) return offerEvening(known, false);
  if (!mayStart) return;
  const running_here = tonightOf(known, await (await openShelf()).copies(), true);
  steadily(document.body, () => bind(document.body, { running_here }));
}

const served = groupInPage();
if (served) offerEvening(served, true);
else standIn();
