// A parcel's JSON as the fragment of a link or as a file, and back.

import { t } from "../common/language.js";
import { refuse } from "../rules/errors.js";
import * as fragments from "../ui/fragment.js";
import { MOST_BYTES, MOST_MEGABYTES } from "./parcel.js";

/** @param {unknown} parcel */
export const fragmentOf = (parcel) => fragments.fragmentOf(parcel, MOST_BYTES);

/** @param {string} fragment */
export const readFragment = (fragment) => fragments.readFragment(fragment, MOST_BYTES);

/** @param {unknown} parcel */
export const fileOf = (parcel) => new Blob([JSON.stringify(parcel)], { type: "application/json" });

/** @param {Blob} file */
export async function readFile(file) {
  if (file.size > MOST_BYTES) {
    refuse("", t`Datei: Sie ist größer als ${MOST_MEGABYTES} MB und damit kein Umzug.`);
  }
  return fragments
    .parsedJson(file)
    .catch(() =>
      refuse(
        "",
        t`Datei: Sie ist beschädigt oder kein Umzug. Bitte die gespeicherte Datei wählen.`,
      ),
    );
}
