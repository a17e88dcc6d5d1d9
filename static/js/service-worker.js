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
// The language in the name of a stored page, or of one of the serverless app's files.
const LANGUAGE = /\.([a-z]{2,3})$/;

/**
 * The name under which a page is stored. Without a language, it is what its bare address gives.
 * @type {(page: string, language?: string | null) => string}
 */
const nameOf = (page, language) => (language ? `${page}.${language}` : page);

/** @type {(page: string, language: string) => string} */
const addressOf = (page, language) =>
  ending ? nameOf(page || "index", language) + ending : page + (language && `?lang=${language}`);

/** @param {string} name */
const languageOf = (name) => name.replace(/\.pdf$/, "").match(LANGUAGE)?.[1] ?? "";

/** Stores all pages in one language, with their files. @param {string} language */
async function keep(language) {
  const cache = await caches.open(PREFIX + version);
  const files = new Set(papers.filter((paper) => languageOf(paper) === language));
  /** @type {[name: string, page: Response][]} */
  const fetched = [];
  for (const page of pages) {
    const response = await fetch(home + addressOf(page, language), { cache: "no-cache" });
    const named = (await response.clone().text()).match(/[^"]*\/static\/[^"]+/g) ?? [];
    // A login page, or one of another release, must never be kept as ours.
    if (!response.ok || !named[0]?.includes(release)) throw new Error(`Not ours: ${page}`);
    for (const file of named) files.add(file).add(file.replace(/(\/js\/.*)\.js$/, "$1.later.js"));
    // A copy, since browsers show no stored page that came by a redirect. Some hosts redirect every
    // address that ends in ".html".
    fetched.unshift([nameOf(page, language), new Response(await response.blob(), response)]);
  }
  await Promise.all([...files].map((file) => keepFile(cache, file)));
  // The start page comes last, and so says that a language is complete.
  for (const [name, page] of fetched) await cache.put(home + name, page);
}

/** Adds a language that a page is shown in. The next page tries again. @param {string} language */
async function learn(language) {
  const isBare = !language || (ending && language === "de");
  if (!isBare && !(await stored(nameOf("", language)))) await keep(language).catch(() => null);
}

/** A new release keeps the languages that this device has used. */
async function install() {
  await keep("");
  for (const name of await ownCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) {
      if (url.startsWith(`${home}.`)) await learn(languageOf(url));
    }
  }
  await worker.skipWaiting();
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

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
  const older = (await ownCaches()).filter((name) => name !== PREFIX + version);
  // Pages of the release before may still be open.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} page */
const stored = (page) =>
  caches.match(home + page, { cacheName: PREFIX + version, ignoreVary: true });

/**
 * For want of a network: in its language if that is stored, and else in the one that is.
 * @type {(page: string, language: string | null) => Promise<Response | undefined>}
 */
const storedAnyhow = async (page, language) =>
  (await stored(nameOf(page, language))) ?? stored(page);

/**
 * The server's page, or if that fails or hangs the one on which an evening starts without it.
 * @param {Request} request
 * @param {URLSearchParams} query With `warten`, it waits for a slow network.
 */
async function groupPage(request, query) {
  const patient = query.has("warten");
  const fetched = fetch(request);
  const late = new Promise((done) => patient || setTimeout(done, GROUP_PATIENCE_MS));
  const response = await Promise.race([fetched, late]).catch(() => null);
  if (response instanceof Response && response.status < 500) return response;
  return (await storedAnyhow("runde/ohne-netz", query.get("lang"))) ?? fetched;
}

/** @type {(path: string, query: URLSearchParams) => [page: string, language: string | null]} */
function pageAt(path, query) {
  if (!ending) return [/^liste\/[^/]+$/.test(path) ? "geraet" : path, query.get("lang")];
  if (papers.includes(path)) return [path, null];
  const name = path.replace(ending, "");
  return [name.replace(LANGUAGE, "").replace(/^index$/, ""), languageOf(name)];
}

/** @param {Request} request */
async function navigate(request) {
  const url = new URL(request.url);
  const path = (url.origin + url.pathname).slice(home.length);
  if (GROUP.test(path)) return groupPage(request, url.searchParams);
  const [page, language] = pageAt(path, url.searchParams);
  // The server writes a frame's look into the page. The serverless app's files are the same for all.
  const styled = !ending && LOOK.some((key) => url.searchParams.has(key));
  const kept = [...pages, ...papers].includes(page) && !styled;
  const standIn = pages.includes(page) ? page : "kein-netz";
  return (
    (kept && (await stored(nameOf(page, language)))) ||
    fetch(request).catch(async () => (await storedAnyhow(standIn, language)) ?? Response.error())
  );
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", (/** @type {any} */ event) =>
  event.waitUntil(learn(new URLSearchParams(event.data).get("lang") ?? "")),
);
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
