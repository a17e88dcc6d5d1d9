// Files that are made or fetched by a script.

const LONGEST_NAME = 60;
// Safari reads the file only after it has asked the user.
const KEPT_MS = 600_000;

/**
 * Saves `content` under the list's name, as `file_name` in app/web/printing.py makes it.
 * @param {Blob} content
 * @param {{title?: string | null, date?: string | null}} list
 * @param {string} ending
 */
export function download(content, { title, date }, ending) {
  const letters = [...(title ?? "").replace(/[\s\\/:*?"<>|]+/g, " ")].slice(0, LONGEST_NAME);
  const name = letters.join("").replace(/^[ .]+|[ .]+$/g, "") || "Skatliste";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = `${[name, date].filter(Boolean).join(" ")}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
