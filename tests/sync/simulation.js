// Plays seeded evenings, and counts what happened in them.

import { serve } from "./bridge.js";
import { BusyEvening } from "./busy-evening.js";
import { Evening } from "./evening.js";

serve(async ({ busy, seeds }) => {
  const tally = {};
  for (const seed of seeds) {
    await new (busy ? BusyEvening : Evening)(seed, tally).play().catch((error) => {
      throw new Error(`Seed ${seed}: ${error.stack}`);
    });
  }
  return tally;
});
