// Where our pages are: on a server, or as files in one folder of any web space.

/** Whether this is the app that is exported as static files. See docs/webspace.md. */
export const isServerless = () => "serverless" in document.documentElement.dataset;

/**
 * @param {string} name A page's path from the start page, which itself has none.
 * @param {string} [ending] Of the serverless app's files, where it names their language.
 */
export const pageUrl = (name, ending = document.documentElement.dataset.serverless) =>
  document.documentElement.dataset.home + (ending ? (name || "index") + ending : name);
