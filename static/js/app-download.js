// A download leaves the page as it is, so a refusal must go once its field is corrected.

import { withdrawRefusals } from "./settings/fields.js";
import { find } from "./ui/bind.js";

withdrawRefusals(find(document, "#webspace"));
