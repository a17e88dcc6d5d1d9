/** IndexedDB, as the two operations that the shelf needs. Each fails rather than hangs. */

/** @import {Entry} from "./types.js" */

/**
 * @typedef {object} Database
 * @property {() => Promise<Entry[]>} all
 * @property {(id: string, edit: Rewrite) => Promise<void>} change One transaction, across tabs.
 *
 * @typedef {(stored: Entry | undefined) => Entry | null | undefined} Rewrite
 *   Null deletes the entry; undefined leaves it.
 */

const STORE = "lists";
const PATIENCE_MS = 3000;

/** @returns {Database} */
export function browserDatabase() {
  /** @type {Promise<IDBDatabase> | undefined} */
  let connection;

  /** @returns {Promise<IDBDatabase>} */
  const connect = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open("skatliste", 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
      request.onerror = reject;
      request.onsuccess = () => {
        // A later release must be able to upgrade while this tab is open.
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
    });

  /**
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest} work
   * @returns {Promise<any>}
   */
  function attempt(mode, work) {
    return new Promise((resolve, reject) => {
      let late = false;
      const timer = setTimeout(() => {
        late = true;
        reject(new Error("IndexedDB hangs"));
      }, PATIENCE_MS);
      connection ??= connect();
      connection
        .then((database) => {
          if (late) return;
          const transaction = database.transaction(STORE, mode, { durability: "strict" });
          const request = work(transaction.objectStore(STORE));
          transaction.onabort = reject;
          transaction.oncomplete = () => {
            clearTimeout(timer);
            resolve(request.result);
          };
        })
        .catch(reject);
    }).catch((error) => {
      // Safari drops the connection of a tab in the background; a new one works.
      connection?.then((database) => database.close()).catch(() => {});
      connection = undefined;
      throw error;
    });
  }

  return {
    all: () => attempt("readonly", (store) => store.getAll()),
    change: (id, edit) =>
      attempt("readwrite", (store) => {
        const request = store.get(id);
        request.onsuccess = () => {
          try {
            const entry = edit(request.result);
            if (entry) store.put(entry);
            if (entry === null) store.delete(id);
          } catch {
            store.transaction.abort();
          }
        };
        return request;
      }),
  };
}
