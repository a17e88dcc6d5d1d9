// JSON as the fragment of a link, and back. No browser sends a fragment to a server.
//
// A fragment is a letter, the length of the rest and a dash, and then the bytes in base64url. The
// letter is `z` for gzip, and `j` for plain JSON from a browser that cannot compress. The length
// tells a link that was cut short, and lets words follow it in a pasted message.

import { t } from "../common/language.js";
import { refuse } from "../rules/errors.js";

// Messengers cut longer messages.
const LONGEST_FRAGMENT = 30_000;
const TOO_LONG = t`Link: Er ist zu lang. Bitte die Datei nehmen.`;
export const DAMAGED = t`Link: Er ist beschädigt. Bitte noch einmal senden oder die Datei nehmen.`;

/** @type {{CompressionStream?: any, DecompressionStream?: any}} Safari has them from 16.4 on. */
const { CompressionStream: Packer, DecompressionStream: Unpacker } = globalThis;

/**
 * @param {Blob} content
 * @param {TransformStream} through
 * @param {number} mostBytes
 * @returns {Promise<Blob | null>} Null as soon as there is more than that.
 */
async function transformed(content, through, mostBytes) {
  const reader = content.stream().pipeThrough(through).getReader();
  const chunks = [];
  for (let size = 0; size <= mostBytes; size += chunks.at(-1).length) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks);
    chunks.push(value);
  }
  return null;
}

/**
 * @param {unknown} value
 * @param {number} mostBytes The largest JSON that its reader takes.
 * @returns {Promise<string | null>} Null if it would be too long.
 */
export async function fragmentOf(value, mostBytes) {
  const plain = new Blob([JSON.stringify(value)]);
  if (plain.size > mostBytes) return null;
  const content = Packer ? await transformed(plain, new Packer("gzip"), LONGEST_FRAGMENT) : plain;
  if (!content || content.size > LONGEST_FRAGMENT) return null;
  const bytes = new Uint8Array(await content.arrayBuffer());
  const letters = btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  const fragment = `${Packer ? "z" : "j"}${letters.length}-${letters}`;
  return fragment.length > LONGEST_FRAGMENT ? null : fragment;
}

/** Rejects unless it is JSON in UTF-8. @param {Blob} content */
export const parsedJson = async (content) =>
  JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await content.arrayBuffer()));

/**
 * Without what mail programs and messengers put into a long link: escapes, line breaks, the marks
 * of a quotation, and invisible characters.
 * @param {string} text
 */
const untangled = (text) =>
  text
    .replace(/(%[0-9a-f]{2})+/gi, (escaped) => new URLSearchParams(`_=${escaped}`).get("_") ?? "")
    .replace(/[\s>\p{Cf}]/gu, "");

/**
 * @param {string} fragment
 * @param {number} mostBytes
 */
export async function readFragment(fragment, mostBytes) {
  const damaged = () => refuse("", DAMAGED);
  const [, form, digits, rest] = untangled(fragment).match(/^([zj])(\d+)-(.*)/) ?? damaged();
  const length = Number(digits);
  if (length > LONGEST_FRAGMENT) refuse("", TOO_LONG);
  if (rest.length < length) {
    refuse("", t`Link: Sein Ende fehlt. Bitte noch einmal senden oder die Datei nehmen.`);
  }
  if (form === "z" && !Unpacker) {
    refuse("", t`Link: Dieser Browser ist dafür zu alt. Bitte die Datei nehmen.`);
  }
  const unpacked = async () => {
    const letters = rest.slice(0, length).replaceAll("-", "+").replaceAll("_", "/");
    const content = new Blob([Uint8Array.from(atob(letters), (sign) => sign.charCodeAt(0))]);
    return form === "z" ? transformed(content, new Unpacker("gzip"), mostBytes) : content;
  };
  const content = (await unpacked().catch(damaged)) ?? refuse("", TOO_LONG);
  return parsedJson(content).catch(damaged);
}

/**
 * The fragment of a link to one of our pages in a pasted message, with all that follows it.
 * @param {string} message
 * @param {string} page
 */
export const fragmentIn = (message, page) =>
  untangled(message).match(`${page}(?:\\.html)?(?:\\?[^#]*)?#([\\w-]+)`)?.[1];
