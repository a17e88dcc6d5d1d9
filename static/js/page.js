// What every page does.

import { showDeck } from "./ui/deck.js";

document.documentElement.dataset.scripts = "";
showDeck(document);
