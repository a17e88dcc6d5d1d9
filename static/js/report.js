// The report for the paper: keeps the edited text, tells when the results have overtaken it, and
// sends it.

import { t } from "./common/language.js";
import { mailUrl } from "./common/mail.js";
import { find } from "./ui/bind.js";
import { sendableMail, shareInstead } from "./ui/send.js";
import { TypedWork } from "./ui/typed.js";

const PURPOSE = t`Bericht für die Zeitung`;
const PASTE_HERE = t`(Bitte den Bericht mit „Text kopieren“ holen und hier einfügen.)`;

/** @type {HTMLFormElement} */
const form = find(document, "#report");
/** @type {HTMLTextAreaElement} */
const text = find(form, "#text");
/** @type {HTMLInputElement} Names the server's text that the edits began with. */
const editedFrom = find(form, "[name=revision]");
/** @type {HTMLAnchorElement} */
const mail = find(form, "#mail");
const overtaken = find(form, "#overtaken");
const { title = "", revision } = form.dataset;

function showText() {
  const body = text.value.replace(/\n/g, "\r\n");
  mail.href = sendableMail(body, PURPOSE, title) ?? mailUrl(PASTE_HERE, PURPOSE, title);
}

function showDraft() {
  overtaken.hidden = editedFrom.value === revision;
  showText();
}

mail.addEventListener("click", (event) => {
  shareInstead(event, mail, { title: `${title}: ${PURPOSE}`, text: text.value });
});
// The draft's own button discards the edits, and then offers to bring them back.
find(overtaken, "button").addEventListener("click", () => find(form, ".restored button").click());
text.addEventListener("input", showText);
new TypedWork(form, { whole: true, filled: showDraft }).open();
showDraft();
