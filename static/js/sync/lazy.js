/** Modules that the first tap doesn't need. */

export const NO_CONNECTION = "Keine Verbindung zum Server. Bitte später noch einmal versuchen.";

const unreachable = () => {
  throw new Error(NO_CONNECTION);
};

export const loadCourier = () => import("./courier.js").catch(unreachable);

export const loadChoices = () => import("./choices.js").catch(unreachable);
