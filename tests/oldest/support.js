// The oldest browsers that Skatliste serves, and what they lack by MDN's compatibility data.

import { createRequire } from "node:module";

export const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST = {
  safari_ios: "15.4",
  safari: "15.4",
  chrome_android: "108",
  chrome: "108",
  firefox: "121",
};

const upTo = (version, oldest) =>
  typeof version === "string" &&
  version !== "preview" &&
  version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/** The oldest browsers that lack a feature of the data, or have it only under another name. */
export function lacking(feature) {
  const lacks = ([browser, oldest]) =>
    ![feature.__compat.support[browser] ?? []]
      .flat()
      .filter((span) => !span.flags && !span.prefix && !span.alternative_name)
      .some((span) => upTo(span.version_added, oldest) && !upTo(span.version_removed, oldest));
  const browsers = feature?.__compat ? Object.entries(OLDEST).filter(lacks) : [];
  return browsers.map((pair) => pair.join(" "));
}
