// The writing page: opens its list, and keeps the scoreboard and the screen in step with it.

import { shownTitle } from "./rules/words.js";
import { watchMissteps } from "./screens/missteps.js";
import { openList } from "./screens/opening.js";
import { Others } from "./screens/others.js";
import { Screens } from "./screens/screens.js";
import { watchSuccessors } from "./screens/successors.js";
import { openShelf } from "./sync/shelf.js";
import { bind, find } from "./ui/bind.js";
import { recall, remember } from "./ui/device.js";
import { pageUrl } from "./ui/home.js";
import { reloadOnNewRelease } from "./ui/release.js";
import { atRisk, savedView, savedWords } from "./ui/saved.js";
import { forgetNotices, showTroubles, watchTroubles } from "./ui/troubles.js";
import { screenUrl } from "./views/addresses.js";
import { scoreboardView } from "./views/scoreboard.js";

/** @import { Keeper } from "./sync/keeper.js" */
/** @import { Act } from "./sync/types.js" */
/** @import { App } from "./screens/screens.js" */

const shelf = await openShelf();
const opened = await openList(shelf);
if (typeof opened !== "string") run(opened);
else {
  bind(document.body, { title: "Skatliste", missing: opened });
  for (const tab of document.querySelectorAll("[data-to]")) tab.remove();
}

/** @param {Keeper} first */
function run(first) {
  /** @type {App} */
  const app = {
    keeper: first,
    shelf,
    createUrl: new URL(pageUrl("api/v1/lists"), location.href).href,
    go(query, replace = false) {
      history[replace ? "replaceState" : "pushState"](app.keeper.id, "", address(query));
      screens.enter();
    },
    refresh: () => screens.update(true),
    switchTo(keeper, query, unasked = false) {
      const left = app.keeper;
      unsubscribe();
      left.stop();
      app.keeper = keeper;
      others.adopt(left);
      forgetNotices();
      app.go(query, unasked);
      unsubscribe = follow();
    },
  };
  const screens = new Screens(app);
  const others = new Others(app, update);

  /** A list's address is its writing link, as soon as it has one. @param {string} query */
  function address(query) {
    const { links, id } = app.keeper;
    const search = query === "?" ? "" : query;
    return links ? new URL(links.edit).pathname + search : `${pageUrl("geraet")}${search}#${id}`;
  }

  /** @param {Act} [act] */
  function update(act) {
    const { keeper } = app;
    const saved = savedView(savedWords(keeper, shelf.durable, others.waiting));
    bind(find(document, "#top"), { ...scoreboardView(keeper.result), ...saved });
    // For unsent.js.
    remember("unsent", others.waiting || keeper.status.waiting ? "yes" : null);
    document.title = [...new Set([shownTitle(keeper.result.list.title), "Skatliste"])].join(" – ");
    showTroubles(app);
    if (keeper.competition?.clock) {
      import("./clock/at-table.js").then(
        (it) => it.showAtTable(app),
        () => null,
      );
    }
    screens.update(!!act);
    const wanted = new URL(address(location.search), location.href).href;
    if (wanted !== location.href || history.state !== keeper.id) {
      history.replaceState(keeper.id, "", wanted);
    }
  }

  function follow() {
    const { keeper } = app;
    const askAboutMissteps = watchMissteps(app);
    const followTheTable = watchSuccessors(app, () => screens.idle);
    /** @param {Act} [act] */
    function heard(act) {
      update(act);
      askAboutMissteps(act);
      followTheTable(act);
    }
    keeper.start();
    heard();
    return keeper.subscribe(heard);
  }

  screens.enter();
  let unsubscribe = follow();
  watchTroubles(app);
  const awake = () =>
    import("./ui/awake.js").then(
      (it) => it.stayAwake(!!recall("awake")),
      () => null,
    );
  addEventListener("skatliste:awake", awake);
  if (recall("awake")) awake();
  reloadOnNewRelease(() => app.keeper.status.stored && screens.idle);

  find(document, ".tabs").classList.remove("unopened");
  document.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest('a[href^="?"]');
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // The serverless app's markup cannot know the address's look and language.
    app.go(screenUrl(Object.fromEntries(new URLSearchParams(link.getAttribute("href") ?? ""))));
  });
  addEventListener("popstate", () => {
    if (history.state === app.keeper.id) screens.enter();
    else location.reload();
  });
  addEventListener("beforeunload", (event) => {
    if (atRisk(app.keeper)) event.preventDefault();
  });
  // Printing shows the reading link as the address, which browsers put on the paper. The writing
  // link must not end up on the club's wall.
  addEventListener("beforeprint", () => {
    const view = app.keeper.links?.view;
    if (view) history.replaceState(history.state, "", new URL(view).pathname + location.search);
  });
  addEventListener("afterprint", () => update());
}
