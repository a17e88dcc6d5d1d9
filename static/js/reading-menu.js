// The menu of a reading link offers the settings that this device keeps.

import { mountDevice } from "./settings/device.js";

mountDevice(document);
