// A link as a QR code, by the library in static/lean-qr.

// What the largest QR code holds, at the lowest level of error correction.
const MOST_BYTES = 2953;
const QUIET_ZONE = 4;

/**
 * @param {string} link
 * @param {string} library The address of the library.
 * @returns {Promise<{box: string, path: string} | null>} An SVG's `viewBox` and its dark modules.
 *   Null if the link is too long.
 */
export async function qrCode(link, library) {
  // An address is ASCII, so each character is one byte.
  if (link.length > MOST_BYTES) return null;
  const { generate } = await import(new URL(library, location.href).href);
  /** @type {{size: number, get: (x: number, y: number) => boolean}} */
  const code = generate(link);
  let path = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) path += `M${x} ${y}h1v1h-1z`;
  }
  const side = code.size + 2 * QUIET_ZONE;
  return { box: `-${QUIET_ZONE} -${QUIET_ZONE} ${side} ${side}`, path };
}
