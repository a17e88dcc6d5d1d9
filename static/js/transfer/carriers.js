// A parcel's JSON as the fragment of a link or as a file, and back.
//
// A fragment is a letter, the length of the rest and a dash, and then the bytes in base64url. The
// letter is `z` for gzip, and `j` for plain JSON from a browser that cannot compress. The length
// tells a link that was cut short, and lets words follow it in a pasted message.

import { refuse } from "../rules/errors.js";
import { MOST_BYTES, MOST_MEGABYTES } from "./parcel.js";

// Messengers cut longer messages.
export const LONGEST_FRAGMENT = 30_000;
const TAKE_FILE = "Bitte noch einmal senden oder die Datei nehmen.";

/** @type {{CompressionStream?: any, DecompressionStream?: any}} Safari has them from 16.4 on. */
const { CompressionStream: Packer, DecompressionStream: Unpacker } = globalThis;

/**
 * @param {Blob} content
 * @param {TransformStream} through
 */
async function transformed(content, through) {
  const reader = content.stream().pipeThrough(through).getReader();
  const chunks = [];
  for (let size = 0; size <= MOST_BYTES; size += chunks.at(-1).length) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks);
    chunks.push(value);
  }
  throw new RangeError("Too large");
}

/** @param {unknown} parcel */
export const fileOf = (parcel) => new Blob([JSON.stringify(parcel)], { type: "application/json" });

/**
 * @param {unknown} parcel
 * @returns {Promise<string | null>} Null if it would be too long.
 */
export async function fragmentOf(parcel) {
  const plain = fileOf(parcel);
  if (plain.size > MOST_BYTES) return null;
  const content = Packer ? await transformed(plain, new Packer("gzip")) : plain;
  if (content.size > LONGEST_FRAGMENT) return null;
  const bytes = new Uint8Array(await content.arrayBuffer());
  const letters = btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  const fragment = `${Packer ? "z" : "j"}${letters.length}-${letters}`;
  return fragment.length > LONGEST_FRAGMENT ? null : fragment;
}

/** @param {Blob} content */
const parsed = async (content) =>
  JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await content.arrayBuffer()));

/** @param {string} fragment */
export async function readFragment(fragment) {
  const damaged = () => refuse("", `Link: Er ist beschädigt. ${TAKE_FILE}`);
  const [, form, digits, rest] = fragment.match(/^([zj])(\d+)-(.*)/) ?? damaged();
  const length = Number(digits);
  if (length > LONGEST_FRAGMENT) refuse("", "Link: Er ist zu lang. Bitte die Datei nehmen.");
  if (rest.length < length) refuse("", `Link: Sein Ende fehlt. ${TAKE_FILE}`);
  if (form === "z" && !Unpacker) {
    refuse("", "Link: Dieser Browser ist dafür zu alt. Bitte die Datei nehmen.");
  }
  try {
    const letters = rest.slice(0, length).replaceAll("-", "+").replaceAll("_", "/");
    const content = new Blob([Uint8Array.from(atob(letters), (sign) => sign.charCodeAt(0))]);
    return await parsed(form === "z" ? await transformed(content, new Unpacker("gzip")) : content);
  } catch {
    return damaged();
  }
}

/** @param {Blob} file */
export async function readFile(file) {
  if (file.size > MOST_BYTES) {
    refuse("", `Datei: Sie ist größer als ${MOST_MEGABYTES} MB und damit kein Umzug.`);
  }
  return parsed(file).catch(() =>
    refuse("", "Datei: Sie ist beschädigt oder kein Umzug. Bitte die gespeicherte Datei wählen."),
  );
}
