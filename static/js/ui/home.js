// Where our pages are: on a server, or as files in one folder of any web space.

/** Whether this is the app that is exported as static files. See docs/webspace.md. */
export const isServerless = () => "serverless" in document.documentElement.dataset;

/** @param {string} name A page's path from the start page, which itself has none. */
export const pageUrl = (name) =>
  document.documentElement.dataset.home + (isServerless() ? `${name || "index"}.html` : name);
