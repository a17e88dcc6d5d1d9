// On the page that follows the deletion of a group: the device forgets that group.

import { forgetGroup } from "./groups/known.js";

forgetGroup(new URLSearchParams(location.search).get("geloescht") ?? "");
