"""Copies a browser's IndexedDB and localStorage to JSON and back, without any of the app's code."""

_HELPERS = """
const result = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});
"""
_DUMP = """
const databases = {};
for (const { name, version } of await indexedDB.databases()) {
  const database = await result(indexedDB.open(name));
  const stores = {};
  for (const storeName of database.objectStoreNames) {
    const store = database.transaction(storeName).objectStore(storeName);
    if (store.indexNames.length || store.autoIncrement) throw new Error(`Cannot copy ${storeName}`);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    stores[storeName] = { keyPath: store.keyPath, rows: keys.map((key, n) => [key, values[n]]) };
  }
  databases[name] = { version, stores };
  database.close();
}
return JSON.parse(JSON.stringify({ indexedDB: databases, localStorage: { ...localStorage } }));
"""
_LOAD = """
Object.assign(localStorage, stored.localStorage);
for (const [name, { version, stores }] of Object.entries(stored.indexedDB)) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [storeName, { keyPath, rows }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(storeName, { keyPath });
      for (const [key, value] of rows) store.add(value, keyPath ? undefined : key);
    }
  };
  (await result(request)).close();
}
"""


def dump(page):
    return page.evaluate(f"async () => {{ {_HELPERS} {_DUMP} }}")


def load(page, stored):
    """Into a browser that has not yet opened any of the app's pages."""
    page.goto("/healthz")
    page.evaluate(f"async (stored) => {{ {_HELPERS} {_LOAD} }}", stored)
