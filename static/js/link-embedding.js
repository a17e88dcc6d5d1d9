// Writes the serverless app's snippet and its preview, as app/web/site/frames.py does on a server.

import { t } from "./common/language.js";
import { shownTitle } from "./rules/words.js";
import { linkedList } from "./serverless/list-link.js";
import { bind, find } from "./ui/bind.js";
import { offerCopying } from "./ui/copy.js";
import { element } from "./ui/element.js";
import { fillForm, readForm } from "./ui/forms.js";
import { pageUrl } from "./ui/home.js";

/** @typedef {{title: string, width: number, height: number}} Size */

/** @type {{calculator: Size, around_scoreboard: number, per_player: number}} */
const sizes = JSON.parse(find(document, "#frames").textContent ?? "");
/** @type {HTMLFormElement} */
const form = find(document, "#choices");
const ourGreen = readForm(form).get("akzent");
const linked = await linkedList();

/** @param {URLSearchParams} typed */
function chosenFrame(typed) {
  const list = typed.get("inhalt") === "stand" && linked.result?.list;
  const address = new URL(pageUrl(list ? "stand" : "rechner"), location.href);
  const [colour, ground] = [typed.get("akzent") ?? "", typed.get("grund") ?? ""];
  if (list) address.hash = location.hash;
  else address.searchParams.set("rahmen", "1");
  if (colour !== ourGreen) address.searchParams.set("farbe", colour.slice(1));
  if (ground !== "geraet") address.searchParams.set("modus", ground);
  const { title, width, height } = sizes.calculator;
  return element("iframe", {
    src: address.href,
    title: list ? t`Spielstand: ${shownTitle(list.title)}` : title,
    width: `${width}`,
    height: `${list ? sizes.around_scoreboard + sizes.per_player * list.players.length : height}`,
  });
}

/** @type {(id: string, value: string) => void} */
function write(id, value) {
  /** @type {HTMLTextAreaElement} */ (find(document, `#${id}`)).value = value;
}

function show() {
  const frame = chosenFrame(readForm(form));
  // As text, since this page's policy refuses a `style` attribute.
  write("snippet", frame.outerHTML.replace(/(?=><\/iframe>$)/, ' style="max-width:100%;border:0"'));
  write("address", frame.src);
  frame.title = t`Vorschau: ${frame.title}`;
  document.querySelector(".preview iframe")?.remove();
  find(document, ".preview").append(frame);
}

const listChoice = /** @type {HTMLInputElement} */ (find(form, "[value=stand]"));
if (linked.result) listChoice.checked = true;
else listChoice.closest("label")?.remove();
// The tab's history keeps the choices over a reload and Back.
if (history.state) fillForm(form, new URLSearchParams(history.state));
bind(document.body, {
  refusal: location.hash && linked.refusal,
  listless: !linked.result,
  insecure: location.protocol === "http:",
});
write("fitting", `<script src="${new URL("einbetten.js", location.href)}" async></script>`);
form.addEventListener("change", () => {
  history.replaceState(`${readForm(form)}`, "");
  show();
});
form.addEventListener("submit", (event) => event.preventDefault());
offerCopying(document.body);
show();
