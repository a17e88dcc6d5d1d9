// The screens that entering a deal doesn't need. Every other screen of app/web/lists/screens must
// be named here.

import { takeShortcuts } from "../pad/shortcuts.js";
import * as display from "./display.js";
import * as end from "./end.js";
import * as log from "./log.js";
import * as menu from "./menu.js";
import * as points from "./points.js";
import * as recount from "./recount.js";
import * as settings from "./settings.js";
import * as share from "./share.js";
import * as statistics from "./statistics.js";
import * as whole_list from "./whole_list.js";

// A laptop's screen is wide, and so fetches this file at once.
takeShortcuts();

export const SCRIPTS = {
  display,
  end,
  log,
  menu,
  points,
  recount,
  settings,
  share,
  statistics,
  whole_list,
};
