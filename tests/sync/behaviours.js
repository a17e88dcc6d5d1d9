// Runs one of the behaviours by its name; without a name, lists them.

import additions from "./additions.js";
import { serve } from "./bridge.js";
import conflicts from "./conflicts.js";
import device from "./device.js";
import editing from "./editing.js";
import holding from "./holding.js";
import parting from "./parting.js";
import sending from "./sending.js";
import transfer from "./transfer.js";

const behaviours = {
  ...editing,
  ...sending,
  ...holding,
  ...conflicts,
  ...parting,
  ...additions,
  ...device,
  ...transfer,
};

if (process.argv[2] === "--list") console.log(Object.keys(behaviours).join("\n"));
else serve((name) => behaviours[name]());
