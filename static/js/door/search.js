// Narrows the door's rows as a name is typed. The server does the same without scripts, in
// app/web/competitions/forms/searching.py, and gives each row its words.

// One letter can match 1,000 rows, and laying those out would delay the next.
const MOST_MATCHES = 50;

/** Müller, Mueller and MULLER give the same word. @param {string} text */
const plainWords = (text) =>
  text
    .toLowerCase()
    .replace(/ß/g, "ss")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/([aou])e/g, "$1")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Hides the rows that lack one of the typed words. A number must match whole: 7 is not 17.
 * @param {Element} list
 * @param {string} typed
 * @returns {{none: boolean, more: boolean}} `more` if not all matches are shown.
 */
export function narrow(list, typed) {
  const wanted = plainWords(typed).map((word) =>
    /^\d+$/.test(word) ? ` ${word.replace(/^0+/, "")} ` : word,
  );
  const most = wanted.length ? MOST_MATCHES : Number.POSITIVE_INFINITY;
  let matches = 0;
  for (const row of list.children) {
    const words = ` ${row.getAttribute("data-words")} `;
    const found = wanted.every((word) => words.includes(word));
    if (found) matches += 1;
    row.toggleAttribute("hidden", !found || matches > most);
  }
  return { none: !matches, more: matches > most };
}
