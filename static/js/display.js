// The large view keeps the screen on, since nobody touches it all evening.

import { stayAwake } from "./ui/awake.js";
import { offerFullscreen } from "./ui/fullscreen.js";

stayAwake(true);
offerFullscreen(document);
