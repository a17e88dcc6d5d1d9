// The browser's statistics of a list document, for test_statistics.py.

import { score } from "../../static/js/rules/result.js";
import { statisticsView } from "../../static/js/views/statistics.js";

export const statistics = (list) => statisticsView(score(list));
