// The width from which the stylesheets give a page its layout for tablets and desktops.

export const WIDE = matchMedia("screen and (min-width: 48rem)");
