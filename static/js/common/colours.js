// Makes a club's colour legible. The twin of app/web/common/colours.py.

const LEAST_CONTRAST = 5.5;
const STEPS = 20;
const [WHITE_LUMINANCE, DARK_PAGE_LUMINANCE] = [1, 0.02];

/** @param {string} digits Six hex digits. */
export const forLightPages = (digits) => legible(digits, 0, WHITE_LUMINANCE);

/** @param {string} digits */
export const forDarkPages = (digits) => legible(digits, 255, DARK_PAGE_LUMINANCE);

/** @type {(digits: string, toward: number, against: number) => string} */
function legible(digits, toward, against) {
  const colour = [0, 2, 4].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
  let mixed = colour;
  for (let step = 0; step <= STEPS; step++) {
    mixed = colour.map((part) => roundedToEven(part + ((toward - part) * step) / STEPS));
    const [darker, lighter] = [luminance(mixed), against].sort((a, b) => a - b);
    if ((lighter + 0.05) / (darker + 0.05) >= LEAST_CONTRAST) break;
  }
  return mixed.map((part) => part.toString(16).padStart(2, "0")).join("");
}

/** As Python's `round`. @param {number} number */
const roundedToEven = (number) =>
  number % 1 === 0.5 ? 2 * Math.round(number / 2) : Math.round(number);

/** @param {number[]} colour */
function luminance(colour) {
  const [red, green, blue] = colour.map((part) =>
    part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
