/**
 * IndexedDB, as the two operations that the shelf needs. Each fails rather than hangs.
 *
 * A copy's confirmed state is stored apart, under a key that is new whenever it changes. Every
 * access clones what it touches, and the state is nearly all of a copy, so a poll or a tap
 * clones only the small rest.
 *
 * From the moment that a copy uses an addition, it has a row of format 2 under another id. Older
 * scripts pass that over, and go on with the row that they know.
 */

/** @import {Copy, State} from "./types.js" */
import { caughtUp, leaving, usesAdditions } from "./additions.js";
import { randomId } from "./ids.js";

/**
 * @typedef {object} Database
 * @property {() => Promise<Copy[]>} all
 * @property {(id: string, edit: Rewrite) => Promise<void>} change One transaction, across tabs.
 *
 * @typedef {(stored: Copy | undefined) => Copy | null | undefined} Rewrite
 *   Null deletes the copy; undefined leaves it.
 *
 * @typedef {Copy & {stateKey?: string}} Stored With a `stateKey`, it lacks `confirmed`.
 * @typedef {(lists: IDBObjectStore, states: IDBObjectStore) => void} Work
 */

const STORES = ["lists", "states"];
const PATIENCE_MS = 3000;
// Ends the id of such a row. No list's id has it.
const APART = "+";

/** @type {(scope: Window) => Promise<IDBDatabase>} */
const connect = (scope) =>
  new Promise((resolve, reject) => {
    const request = scope.indexedDB.open("skatliste", 2);
    request.onupgradeneeded = ({ oldVersion }) => {
      if (!oldVersion) request.result.createObjectStore("lists", { keyPath: "id" });
      request.result.createObjectStore("states");
    };
    request.onerror = reject;
    request.onsuccess = () => {
      // A later release must be able to upgrade while this tab is open.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });

/**
 * Goes on inside the request's transaction, which a throw aborts.
 * @param {IDBRequest} request
 * @param {(result: any) => void} next
 */
function after(request, next) {
  request.onsuccess = () => {
    try {
      next(request.result);
    } catch {
      request.transaction?.abort();
    }
  };
}

/**
 * A list's copy, from its usual row and the one that stands apart.
 * @type {(usual?: Copy, apart?: Copy) => Copy | undefined}
 */
function copyOf(usual, apart) {
  if (!apart) return usual;
  const format = /** @type {1} */ (apart.format - 1);
  const copy = { ...apart, id: apart.id.slice(0, -1), format };
  return usual && format === 1 ? caughtUp(copy, usual) : copy;
}

/** @returns {Database} */
export function browserDatabase() {
  /** @type {Promise<IDBDatabase> | undefined} */
  let connection;
  /** @type {Map<string, {key: string, state: State}>} By list, the last one read or written. */
  const cached = new Map();
  /** @type {HTMLIFrameElement | undefined} */
  let frame;
  /** @type {Set<IDBTransaction>} */
  const running = new Set();
  /** @type {Promise<unknown> | undefined} Settles when a page that was left shows again. */
  let back;

  // Aborts what runs when the page is left. WebKit freezes the page for Back, and a transaction
  // frozen with it would block all others.
  addEventListener("pagehide", () => {
    back = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
    for (const transaction of running) {
      try {
        transaction.abort();
      } catch {
        // It is committing, and needs the page no more.
      }
    }
  });

  /**
   * iOS ends WebKit's network process in the background. From then on a document cannot open the
   * database again, but a new one can, even a blank frame.
   */
  function connectAfresh() {
    frame?.remove();
    frame = document.head.appendChild(document.createElement("iframe"));
    return connect(/** @type {Window} */ (frame.contentWindow));
  }

  /** @type {(mode: IDBTransactionMode, work: Work, again?: boolean) => Promise<void>} */
  async function attempt(mode, work, again = !!connection) {
    await back;
    connection ??= connect(window).catch(connectAfresh);
    const used = connection;
    let late = false;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        late = true;
        reject(new Error("IndexedDB hangs"));
      }, PATIENCE_MS);
      used
        .then(async (database) => {
          // The page may have been left while it was connecting.
          await back;
          if (late) return;
          const transaction = database.transaction(STORES, mode, { durability: "strict" });
          running.add(transaction);
          transaction.onabort = transaction.oncomplete = (event) => {
            running.delete(transaction);
            clearTimeout(timer);
            (event.type === "abort" ? reject : resolve)(event);
          };
          work(transaction.objectStore("lists"), transaction.objectStore("states"));
        })
        .catch(reject);
    }).catch((error) => {
      used.then((database) => database.close()).catch(() => {});
      if (connection === used) connection = undefined;
      // Safari drops the connection of a tab in the background; a new one works.
      if (again && !late) return attempt(mode, work, false);
      throw error;
    });
  }

  /** @type {(row: Stored, states: IDBObjectStore, next: (copy: Copy) => void) => void} */
  function joined({ stateKey: key, ...copy }, states, next) {
    const known = cached.get(copy.id);
    if (!key) next(copy);
    else if (known?.key === key) next({ ...copy, confirmed: known.state });
    else {
      after(states.get(key), (state) => {
        cached.set(copy.id, { key, state });
        next({ ...copy, confirmed: state });
      });
    }
  }

  /**
   * The copy as the store `lists` takes it. Its state is stored anew, unless `key` is where it lies
   * already.
   * @type {(copy: Copy, states: IDBObjectStore, key?: string) => Omit<Stored, "confirmed">}
   */
  function split({ confirmed: state, ...rest }, states, key) {
    if (!key) {
      key = randomId();
      states.put(state, key);
      cached.set(rest.id, { key, state });
    }
    return { ...rest, stateKey: key };
  }

  /**
   * Reads a row's copy, and gives `next` the way to replace or delete it.
   * @param {IDBObjectStore} lists
   * @param {IDBObjectStore} states
   * @param {string} id
   * @param {(stored: Copy | undefined, write: (copy: Copy | null) => void) => void} next
   */
  function openRow(lists, states, id, next) {
    after(lists.get(id), (/** @type {Stored | undefined} */ row) => {
      /** @param {Copy} [stored] */
      const read = (stored) =>
        next(stored, (copy) => {
          const key = row?.stateKey;
          const sameState = copy?.confirmed === stored?.confirmed;
          if (key && !sameState) states.delete(key);
          if (copy) lists.put(split(copy, states, sameState ? key : undefined));
          else lists.delete(id);
        });
      if (row) joined(row, states, read);
      else read();
    });
  }

  return {
    async all() {
      /** @type {Map<string, Copy>} */
      const found = new Map();
      await attempt("readonly", (lists, states) =>
        after(lists.getAll(), (rows) => {
          found.clear();
          for (const row of rows) joined(row, states, (copy) => found.set(copy.id, copy));
        }),
      );
      const ids = new Set([...found.keys()].map((id) => id.replace(APART, "")));
      return [...ids].flatMap((id) => copyOf(found.get(id), found.get(id + APART)) ?? []);
    },

    change: (id, edit) =>
      attempt("readwrite", (lists, states) =>
        openRow(lists, states, id, (usual, write) =>
          openRow(lists, states, id + APART, (apart, writeApart) => {
            const copy = edit(copyOf(usual, apart));
            if (copy === null) for (const remove of [write, writeApart]) remove(null);
            else if (copy && (apart || usesAdditions(copy))) {
              const own = usual && !apart ? leaving(copy, usual) : copy;
              writeApart({ ...own, id: id + APART, format: /** @type {1} */ (2) });
            } else if (copy) write(copy);
          }),
        ),
      ),
  };
}
