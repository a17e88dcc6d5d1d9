// What a link to another of our pages takes along, to keep the look of a frame.
// The twin of app/web/common/look.py.

import { screenUrl } from "../views/addresses.js";

/** With its "?", or empty. */
export const lookQuery = () => screenUrl().replace(/^\?$/, "");
