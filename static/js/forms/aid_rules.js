// The house rules that change what the calculator and the help with bidding say.
// The twin of app/web/site/forms/aid_rules.py.

import { DEFAULT_RULES } from "../rules/house.js";

/** @import { Agreed } from "./house_rules.js" */

/** @type {(typed: URLSearchParams) => Agreed} */
export const readAgreed = (typed) => ({
  scoring: typed.has("single_loss") ? "bierlachs" : "plain",
  rules: {
    ...DEFAULT_RULES,
    jacks_only: typed.has("jacks_only"),
    grand_base: typed.has("old_grand") ? 20 : 24,
    bierlachs_double_loss: !typed.has("single_loss"),
    kontra: typed.has("with_kontra"),
    bock_rounds: typed.has("with_bock"),
  },
});
