// The browser's large view of a list document, for test_display.py.

import { score } from "../../static/js/rules/result.js";
import { displayView } from "../../static/js/views/display.js";

export const display = (list) => displayView(score(list));
