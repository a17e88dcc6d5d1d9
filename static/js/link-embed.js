// The scoreboard of a list link, for a frame on a club's website.

import { linkedList, listLink } from "./serverless/list-link.js";
import { bind, find } from "./ui/bind.js";
import { displayView } from "./views/display.js";

const { result, refusal } = await linkedList();
bind(find(document, "main"), { refusal, opened: !!result, ...(result && displayView(result)) });
find(document, "[data-own-window]").setAttribute(
  "href",
  listLink("ansehen", location.hash.slice(1)),
);
