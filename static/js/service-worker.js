// Answers the app's own pages from the device, so that a network that hangs costs no time.
// The server puts `INSTALLATION` in front of this: see app/web/assets/offline.py.

const worker = /** @type {any} */ (globalThis);
/** @type {{release: string, version: string, pages: string[], ending: string, papers: string[]}} */
const { release, version, pages, ending, papers } = worker.INSTALLATION;
/** @type {string} */
const home = worker.registration.scope;
const PREFIX = `skatliste ${home} `;
const LOOK = ["rahmen", "farbe", "modus"];
// A group's first page, and its `Abend starten`.
const GROUP = /^runde\/[0-9a-f]{32}(\/neu)?$/;
const GROUP_PATIENCE_MS = 3000;

async function install() {
  const cache = await caches.open(PREFIX + version);
  const files = new Set(papers);
  for (const page of pages) {
    const response = await fetch(home + (page || (ending && "index")) + ending, {
      cache: "no-cache",
    });
    const named = (await response.clone().text()).match(/[^"]*\/static\/[^"]+/g) ?? [];
    // A login page, or one of another release, must never be kept as ours.
    if (!response.ok || !named[0]?.includes(release)) throw new Error(`Not ours: ${page}`);
    for (const file of named) files.add(file).add(file.replace(/(\/js\/.*)\.js$/, "$1.later.js"));
    // A copy, since browsers show no stored page that came by a redirect. Some hosts redirect every
    // address that ends in ".html".
    await cache.put(home + page, new Response(await response.blob(), response));
  }
  await Promise.all([...files].map((file) => keepFile(cache, file)));
  await worker.skipWaiting();
}

/** @type {(cache: Cache, file: string) => Promise<void>} */
async function keepFile(cache, file) {
  const response = await fetch(file, { cache: papers.includes(file) ? "no-cache" : "default" });
  // Some hosts answer with a page for a file that has not been uploaded yet.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) {
    throw new Error(`Not ours: ${file}`);
  }
  await cache.put(file, response);
}

async function activate() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== PREFIX + version,
  );
  // Pages of the release before may still be open.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} page */
const stored = (page) =>
  caches.match(home + page, { cacheName: PREFIX + version, ignoreVary: true });

/**
 * The server's page, or if that fails or hangs the one on which an evening starts without it.
 * @param {Request} request
 * @param {boolean} patient Whether to wait for a slow network.
 */
async function groupPage(request, patient) {
  const fetched = fetch(request);
  const late = new Promise((done) => patient || setTimeout(done, GROUP_PATIENCE_MS));
  const response = await Promise.race([fetched, late]).catch(() => null);
  if (response instanceof Response && response.status < 500) return response;
  return (await stored("runde/ohne-netz")) ?? fetched;
}

/** The name under which the page of a path is stored, if it is. @param {string} path */
function pageAt(path) {
  if (ending) return path.replace(ending, "").replace(/^index$/, "");
  return /^liste\/[^/]+$/.test(path) ? "geraet" : path;
}

/** @param {Request} request */
async function navigate(request) {
  const url = new URL(request.url);
  const path = (url.origin + url.pathname).slice(home.length);
  if (GROUP.test(path)) return groupPage(request, url.searchParams.has("warten"));
  const page = pageAt(path);
  // The server writes a frame's look into the page. The serverless app's files are the same for all.
  const styled = !ending && LOOK.some((key) => url.searchParams.has(key));
  const cached = [...pages, ...papers].includes(page) && !styled && (await stored(page));
  return (
    cached ||
    fetch(request).catch(
      async () => (await stored(pages.includes(page) ? page : "kein-netz")) ?? Response.error(),
    )
  );
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  if (request.method !== "GET") return;
  // A list's page that came from the server fetches its further screens from `geraet`.
  const forPage = request.mode === "navigate" || request.url.startsWith(`${home}geraet`);
  const forPaper = papers.includes(request.url.slice(home.length));
  if (forPage || forPaper) event.respondWith(navigate(request));
  else if (request.url.startsWith(`${home}static/`)) {
    event.respondWith(
      caches
        .match(request, { ignoreVary: true, ignoreSearch: true })
        .then((cached) => cached ?? fetch(request)),
    );
  }
});
