/** Modules that the first tap doesn't need. */

import * as courier from "./courier.js";
import { NO_CONNECTION } from "./wire.js";

const unreachable = () => {
  throw new Error(NO_CONNECTION);
};

export const loadCourier = async () => courier;

export const loadChoices = () => import("./choices.js").catch(unreachable);
