// A link as an e-mail. The twin of app/web/common/mail.py.

/** @type {(text: string) => string} As Python's `quote`: UTF-8 has no half characters. */
const quoted = (text) =>
  encodeURIComponent(text.replace(/\p{Surrogate}/gu, "")).replace(
    /[!'()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );

/**
 * The address of a new e-mail that holds the link.
 * @param {string} link
 * @param {string} purpose Such as "Link zum Mitlesen".
 * @param {string} title Of the list or competition.
 */
export function mailUrl(link, purpose, title) {
  const subject = `${title || "Skatliste"}: ${purpose}`;
  return `mailto:?subject=${quoted(subject)}&body=${quoted(link)}`;
}

// Mail programs take no longer text from a page.
const LONGEST_MAIL = 1900;

/**
 * For a link that may be long: null if it can go neither by a share sheet nor by e-mail.
 * @type {(...named: Parameters<typeof mailUrl>) => string | null}
 */
export function sendableMail(link, purpose, title) {
  const mail = mailUrl(link, purpose, title);
  return mail.length <= LONGEST_MAIL || "share" in navigator ? mail : null;
}
