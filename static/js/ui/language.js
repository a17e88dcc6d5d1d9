// What a link or a request needs to stay in this page's language.

import { LOCALE } from "../common/locale.js";

/** With its "?". It is empty on a page that is German unasked. */
export const languageQuery = () =>
  LOCALE !== "de" || /[?&]lang=/.test(location.search) ? `?lang=${LOCALE}` : "";
