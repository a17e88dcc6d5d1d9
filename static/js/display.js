// The large view stands on a shelf all evening, and nobody touches it.

import { stayAwake } from "./ui/awake.js";
import { offerFullscreen } from "./ui/fullscreen.js";

stayAwake(true);
offerFullscreen(document);
