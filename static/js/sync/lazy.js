/** Modules that the first tap doesn't need. They are fetched as soon as a list is open. */

/**
 * Browsers remember an import that failed, so each new attempt takes another address. For the
 * same reason such a module may only import what the page has loaded already.
 * @param {string} path
 * @returns {() => Promise<any>}
 */
function lazily(path) {
  /** @type {Promise<unknown> | undefined} */
  let loading;
  let attempts = 0;
  return () => {
    loading ??= import(attempts++ ? `${path}?${attempts}` : path).catch(() => {
      loading = undefined;
      throw new Error(NO_CONNECTION);
    });
    return loading;
  };
}

export const NO_CONNECTION = "Keine Verbindung zum Server. Bitte später noch einmal versuchen.";

/** @type {() => Promise<typeof import("./courier.js")>} */
export const loadCourier = lazily("./courier.js");

/** @type {() => Promise<typeof import("./choices.js")>} */
export const loadChoices = lazily("./choices.js");
