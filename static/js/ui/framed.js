// Whether the page is part of another site. Storage there may work, and yet last only until the
// browser closes, so a frame keeps no list by itself.

/** Asks the window too, since a site may frame an address that has no `rahmen`. */
export const inFrame = () =>
  globalThis.parent !== globalThis.window || /[?&]rahmen\b/.test(globalThis.location?.search);

/** An app on the home screen of an iPhone or iPad has neither an address bar nor a Back button. */
export const onHomeScreen = () => /** @type {{standalone?: boolean}} */ (navigator).standalone;
