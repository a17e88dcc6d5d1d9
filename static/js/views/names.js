// Names cut to fit side by side on a phone, so that no two of them look alike.
// The twin of app/web/lists/views/names.py.

/** @type {Record<number, number>} */
const LETTERS = { 3: 11, 4: 8, 5: 6 };

/**
 * @param {string} name
 * @param {number} start
 * @param {number} [end]
 */
const letters = (name, start, end) => [...name].slice(start, end).join("");

/** @param {string} name */
const lastLetters = (name) => letters(name, -2);

/** @param {string} name */
const surname = (name) =>
  name.includes(" ") ? letters(name.slice(name.lastIndexOf(" ") + 1), 0, 2) : lastLetters(name);

/**
 * @param {string[]} names
 * @param {number} columns
 */
export function shortNames(names, columns) {
  const width = LETTERS[columns] ?? 5;
  return names.map((name, index) => {
    if ([...name].length <= width) return name;
    const others = names.filter((other) => other !== name).map((other) => other.toLowerCase());
    /** @param {string} start */
    const alike = (start) => others.filter((other) => other.startsWith(start.toLowerCase()));
    const most = letters(name, 0, width - 1).trimEnd();
    if (!alike(most).length) return `${most}…`;
    const stem = letters(name, 0, width - 3).trimEnd();
    const taken = alike(stem).flatMap((other) => [surname(other), lastLetters(other)]);
    const end = [surname(name), lastLetters(name)].find((it) => !taken.includes(it.toLowerCase()));
    return end ? `${stem}…${end}` : `${stem}(${index + 1})`;
  });
}
