// The writing page: opens its list, and keeps the head and the screen in step with it.

import { openList } from "./screens/opening.js";
import { Screens } from "./screens/screens.js";
import { openShelf } from "./sync/shelf.js";
import { stayAwake } from "./ui/awake.js";
import { bind, find } from "./ui/bind.js";
import { recall } from "./ui/device.js";
import { reloadOnNewRelease } from "./ui/release.js";
import { showTroubles, watchTroubles } from "./ui/troubles.js";
import { savedWords } from "./views/saved.js";
import { standingsView } from "./views/standings.js";

/** @import { Keeper } from "./sync/keeper.js" */
/** @import { App } from "./screens/screens.js" */

const home = document.documentElement.dataset.home;
const shelf = await openShelf();
const opened = await openList(shelf);
if (typeof opened !== "string") run(opened);
else {
  bind(document.body, { title: "Skatliste", missing: opened });
  const start = Object.assign(document.createElement("a"), { href: home, text: "Startseite" });
  find(document, "#head nav").replaceChildren(start);
}

/** @param {Keeper} first */
function run(first) {
  /** @type {App} */
  const app = {
    keeper: first,
    shelf,
    createUrl: new URL(`${home}api/v1/lists`, location.href).href,
    go(query, replace = false) {
      history[replace ? "replaceState" : "pushState"](app.keeper.id, "", address(query));
      screens.enter();
    },
    refresh: () => screens.update(),
    switchTo(keeper, query) {
      unsubscribe();
      app.keeper.stop();
      app.keeper = keeper;
      app.go(query);
      unsubscribe = follow();
    },
  };
  const screens = new Screens(app);

  /** A list's address is its writing link, as soon as it has one. @param {string} query */
  function address(query) {
    const { links, id } = app.keeper;
    const search = query === "?" ? "" : query;
    return links ? new URL(links.edit).pathname + search : `${home}geraet${search}#${id}`;
  }

  function update() {
    const { keeper } = app;
    const head = standingsView(keeper.result);
    bind(find(document, "#head"), { ...head, saved: savedWords(keeper, shelf.durable) });
    document.title = [keeper.result.list.title, "Skatliste"].filter(Boolean).join(" – ");
    showTroubles(app);
    screens.update();
    const wanted = new URL(address(location.search), location.href).href;
    if (wanted !== location.href || history.state !== keeper.id) {
      history.replaceState(keeper.id, "", wanted);
    }
  }

  function follow() {
    app.keeper.start();
    update();
    return app.keeper.subscribe(update);
  }

  screens.enter();
  let unsubscribe = follow();
  watchTroubles(app);
  const awake = () => stayAwake(!!recall("awake"));
  addEventListener("skatliste:awake", awake);
  awake();
  reloadOnNewRelease(() => app.keeper.status.stored && screens.idle);

  document.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest('a[href^="?"]');
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    app.go(link.getAttribute("href") ?? "");
  });
  addEventListener("popstate", () => {
    if (history.state === app.keeper.id) screens.enter();
    else location.reload();
  });
  addEventListener("beforeunload", (event) => {
    if (!app.keeper.status.stored && app.keeper.status.offline) event.preventDefault();
  });
  // Browsers print the address, and the writing link must not end up on the club's wall.
  addEventListener("beforeprint", () => {
    const view = app.keeper.links?.view;
    if (view) history.replaceState(history.state, "", new URL(view).pathname + location.search);
  });
  addEventListener("afterprint", update);
}
