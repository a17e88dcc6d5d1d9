// What the browser makes of a stored list's state, for test_stored.py.

import { undoable } from "../../static/js/screens/undoing.js";
import { Keeper } from "../../static/js/sync/keeper.js";
import { openShelf } from "../../static/js/sync/shelf.js";
import { termsView } from "../../static/js/views/table_terms.js";

const EMPTY = { all: async () => [], change: async () => {} };

const opened = async (state) => Keeper.open(await openShelf(EMPTY), { state });

export const takenBack = async (state) => undoable(await opened(state));

export const terms = async (state) => termsView(await opened(state));
