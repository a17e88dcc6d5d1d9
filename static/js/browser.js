// Runs before every page's own script, and adds what the browser's kind of window lacks.

import { inFrame } from "./ui/framed.js";

if (inFrame()) import("./ui/own-link.js").then(({ offerOwnLink }) => offerOwnLink());
