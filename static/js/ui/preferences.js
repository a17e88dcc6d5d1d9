// The device's settings that stylesheets follow, by attributes of the root element.

import { recall } from "./device.js";

export function showPreferences() {
  const { dataset } = document.documentElement;
  for (const name of ["size", "keys"]) {
    const value = recall(name);
    if (value) dataset[name] = value;
    else delete dataset[name];
  }
}
