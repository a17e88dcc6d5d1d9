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
